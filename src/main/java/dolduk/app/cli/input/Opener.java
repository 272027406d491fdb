package dolduk.app.cli.input;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.cli.output.Streams;
import dolduk.app.report.RefusalText;
import dolduk.app.report.ReplayText;
import dolduk.diagnostic.Diagnostic;
import dolduk.diagnostic.Diagnostic.Severity;
import dolduk.diagnostic.Plural;
import dolduk.diagnostic.Source;
import dolduk.diagnostic.UserError;
import dolduk.game.Program;
import dolduk.game.ProgramException;
import dolduk.game.ProgramFiles;
import dolduk.game.ProgramPair;
import dolduk.game.Refusal;
import dolduk.game.Replay;
import dolduk.game.Session;
import dolduk.game.Settings;
import dolduk.record.input.InputGame;
import dolduk.record.input.InputGames;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns the names on a command line into programs and sessions, and prints their warnings. Errors are thrown, for
 * {@code Main} to print.
 *
 * @param strict whether a program's warnings count as errors
 */
public record Opener(Settings settings, boolean strict, Streams streams) {
    /** Reads a file or a shipped program, without printing anything. */
    public static Program read(String name, ProgramFiles files, Settings settings) {
        files.setEncoding(settings.encoding());
        try {
            Source source = files.find(name);
            try {
                return Program.of(source, files);
            } catch (ProgramException wrong) {
                NoProgram.refuse(source);
                throw wrong;
            }
        } catch (IOException e) {
            throw new UserError(String.valueOf(e.getMessage()), "");
        }
    }

    /** Loads a program with the board and options that the user chose. */
    public Program load(String name) {
        return settings.configure(loadAsDeclared(name, new ProgramFiles()));
    }

    /**
     * Loads a program with the board and options that it declares. The files that it reads are noted in {@code files}.
     */
    public Program loadAsDeclared(String name, ProgramFiles files) {
        return loadAsDeclared(name, files, false);
    }

    /**
     * Loads a program with the board and options that it declares. If {@code quiet} is true, only the number of its
     * warnings is printed, unless warnings count as errors.
     */
    public Program loadAsDeclared(String name, ProgramFiles files, boolean quiet) {
        Program program = read(name, files, settings);
        List<Diagnostic> diagnostics = underStrict(program.warnings(), strict);
        long warnings = diagnostics.stream()
                .filter(each -> each.severity() == Severity.WARNING)
                .count();
        if (!quiet || strict) {
            streams.tellDiagnostics(diagnostics);
        } else if (warnings > 0) {
            streams.note(tr("{0}: {1}; dolduk check lists them", name, Plural.of(warnings, "warning")));
        }
        if (diagnostics.stream().anyMatch(each -> each.severity() == Severity.ERROR)) {
            throw new UserError(tr("{0} has warnings, which --strict makes errors", program.name()), "");
        }
        return program;
    }

    /** Returns the diagnostics, with each warning made an error if {@code --strict} was given. */
    public static List<Diagnostic> underStrict(List<Diagnostic> diagnostics, boolean strict) {
        return diagnostics.stream()
                .map(each -> strict && each.severity() == Severity.WARNING
                        ? Diagnostic.error(each.span(), each.message(), each.mend())
                        : each)
                .toList();
    }

    /** Returns the program if it takes moves, and otherwise fails with the given message and hint. */
    public static Program requireMoves(Program program, String complaint, String hint) {
        if (!program.takesMoves()) {
            throw new UserError(complaint, hint);
        }
        return program;
    }

    /** Returns every game of the inputs, read with the program's board and move syntax. */
    public InputGames games(List<String> inputs, Program program) {
        return new InputGames(inputs, streams.in(), settings.readOptions(program)).only(settings.game());
    }

    /** Returns the input's first game, or an empty board if there is no input. */
    public InputGame first(@Nullable String input, Program program) {
        return input == null
                ? Session.emptyInput(program, settings)
                : games(List.of(input), program).first();
    }

    /** Starts a session on the input's first game, or on an empty board if the input is null. */
    public Session open(Program program, @Nullable String input) {
        return open(program, first(input, program));
    }

    public Session open(Program program, InputGame input) {
        Session session = Session.open(program, input, settings);
        streams.tellProblems(session.warnings());
        return session;
    }

    public ProgramPair.Opened open(ProgramPair programs, InputGame input) {
        ProgramPair.Opened opened = programs.open(input);
        streams.tellProblems(opened.session().warnings());
        return opened;
    }

    /**
     * Plays a session's record, so that a command can continue from the end of the game. It throws if a move is refused
     * or causes a run-time error.
     */
    public Session played(Session session) {
        Replay replay = session.replay().orThrow();
        streams.tellProblems(ReplayText.warnings(session.name(), replay));
        Refusal refusal = replay.refusal();
        if (refusal != null) {
            throw new UserError(UserError.Kind.REFUSED, RefusalText.brief(refusal, session.setup()), "");
        }
        return session;
    }
}
