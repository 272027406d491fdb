package dolduk.diagnostic;

import static dolduk.diagnostic.text.Messages.tr;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.List;

/**
 * Signals that a user's request cannot be carried out, and that nothing has changed. The message is one line with no
 * control characters.
 */
public final class UserError extends RuntimeException {
    private static final long serialVersionUID = 1;

    public enum Kind {
        /** The request, a program or an input is wrong. */
        BAD_INPUT,
        /** The rules refuse one of the moves that lead to the request's starting position. */
        REFUSED,
        /** The request was valid, but a limit or the operating system stopped it. */
        FAILED
    }

    private final Kind kind;
    private final transient List<Problem> problems;

    /** Makes an error from one or more problems, the most important first. */
    public UserError(Kind kind, List<Problem> problems) {
        super(problems.get(0).summary(), null, false, false);
        this.kind = kind;
        this.problems = problems;
    }

    public UserError(Problem problem) {
        this(Kind.BAD_INPUT, List.of(problem));
    }

    /** Makes an error that concerns no file. The hint says how to correct it, and may be empty. */
    public UserError(String message, String hint) {
        this(Kind.BAD_INPUT, message, hint);
    }

    public UserError(Kind kind, String message, String hint) {
        this(kind, List.of(Problem.error("", message, hint)));
    }

    /** Makes an error at a place in a game record. */
    public UserError(Span span, String message, String hint) {
        this(Problem.error(span, message, hint));
    }

    /** Makes an error about a file as a whole. */
    public UserError(String file, String message, String hint) {
        this(Problem.error(file, message, hint));
    }

    /** Makes an error from the diagnostics of a rule program. */
    public static UserError of(List<Diagnostic> diagnostics) {
        return new UserError(
                Kind.BAD_INPUT, diagnostics.stream().map(Problem::of).toList());
    }

    /**
     * Makes an error from a failed file operation, with the operating system's reason and no Java class name.
     *
     * @param failure what could not be done, such as "cannot read it"
     */
    public static UserError ofIo(String file, String failure, IOException cause) {
        String reason = cause instanceof FileSystemException fault ? fault.getReason() : cause.getMessage();
        if (cause instanceof NoSuchFileException) {
            reason = tr("no such file or folder");
        } else if (cause instanceof AccessDeniedException) {
            reason = tr("permission denied");
        }
        return new UserError(file, reason == null ? failure : failure + ": " + reason, "");
    }

    public Kind kind() {
        return kind;
    }

    /** Returns the most important problem. */
    public Problem problem() {
        return problems.get(0);
    }

    public List<Problem> problems() {
        return problems;
    }
}
