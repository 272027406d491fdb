package dolduk.diagnostic;

import static dolduk.diagnostic.text.Messages.tr;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.List;

/** What a user asked for cannot be done, and nothing has changed. The message is one line, safe to print. */
public final class UserError extends RuntimeException {
    private static final long serialVersionUID = 1;

    public enum Kind {
        /** The request, a program or an input is wrong. */
        BAD_INPUT,
        /** The rules refuse a move that the request starts from. */
        REFUSED,
        /** The request was sound, but the machine or a limit stood in its way. */
        FAILED
    }

    private final Kind kind;
    private final transient List<Problem> problems;

    /** @param problems at least one, the chief first */
    public UserError(Kind kind, List<Problem> problems) {
        super(problems.get(0).summary(), null, false, false);
        this.kind = kind;
        this.problems = problems;
    }

    public UserError(Problem problem) {
        this(Kind.BAD_INPUT, List.of(problem));
    }

    /** @param hint how to put it right; empty when there is nothing to suggest */
    public UserError(String message, String hint) {
        this(Kind.BAD_INPUT, message, hint);
    }

    public UserError(Kind kind, String message, String hint) {
        this(kind, List.of(Problem.error("", message, hint)));
    }

    /** A fault at a place in a record. */
    public UserError(Span span, String message, String hint) {
        this(Problem.error(span, message, hint));
    }

    /** A fault of a file as a whole. */
    public UserError(String file, String message, String hint) {
        this(Problem.error(file, message, hint));
    }

    /** Faults in text of the language. */
    public static UserError of(List<Diagnostic> diagnostics) {
        return new UserError(
                Kind.BAD_INPUT, diagnostics.stream().map(Problem::of).toList());
    }

    /**
     * What the operating system refused, in its words rather than Java's.
     *
     * @param failure such as "cannot read it"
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

    /** The chief problem. */
    public Problem problem() {
        return problems.get(0);
    }

    public List<Problem> problems() {
        return problems;
    }
}
