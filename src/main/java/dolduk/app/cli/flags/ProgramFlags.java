package dolduk.app.cli.flags;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.cli.input.InputGame;
import dolduk.app.cli.output.Streams;
import dolduk.app.load.Options;
import dolduk.app.load.RecordLoading;
import dolduk.board.Shape;
import dolduk.diagnostic.Diagnostic;
import dolduk.diagnostic.Diagnostic.Severity;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.UserError;
import dolduk.game.Program;
import dolduk.game.ProgramFiles;
import dolduk.record.OptionSetting;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say how a program is loaded. */
public final class ProgramFlags {
    public static final String PROGRAM_HELP = "A file, or a shipped program: {programs}.";

    @Option(names = "--set", paramLabel = "NAME=VALUE", description = "Change one of the program's options.")
    private List<String> settings = new ArrayList<>();

    @Option(
            names = "--board",
            paramLabel = "BOARD",
            description = "Replace the program's board, as in \"9 by 9 torus\", \"11 by 11 hex\" or \"hexagon 5\".")
    private @Nullable String board;

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            converter = FlagValues.Encoding.class,
            description = "The encoding of programs and records, such as cp949 or shift_jis. Default: detected.")
    @Nullable
    Charset encoding;

    @Option(names = "--strict", description = "Treat the program's warnings as errors.")
    private boolean strict;

    /** Loads a program, prints its warnings and sets its options. Its errors are thrown, for {@code Main} to print. */
    public Program load(String name, Streams streams) {
        return load(name, new ProgramFiles(), streams);
    }

    /** The same, for a caller that will ask which files were read. */
    public Program load(String name, ProgramFiles files, Streams streams) {
        return Options.applyAll(admitted(read(name, files), streams), settings());
    }

    /** The same without {@code --set}. */
    public Program loadWithDefaults(String name, Streams streams) {
        return admitted(read(name), streams);
    }

    private Program admitted(Program program, Streams streams) {
        List<Diagnostic> diagnostics = underStrict(program.warnings());
        streams.tellDiagnostics(diagnostics);
        if (count(diagnostics, Severity.ERROR) > 0) {
            throw new UserError(tr("{0} has warnings, which --strict makes errors", program.name()), "");
        }
        return onBoard(program);
    }

    /** The program on the board of {@code --board}, if that was given. */
    public Program onBoard(Program program) {
        if (board == null) {
            return program;
        }
        try {
            return program.withShape(Shape.parse(board));
        } catch (UserError wrong) {
            throw new UserError(
                    "--board", wrong.problem().message(), wrong.problem().hint());
        }
    }

    /** The program with the board and the options that a record names, where no flag says otherwise. */
    public Program under(InputGame entry, Program program, List<Problem> warnings) {
        Program adapted = onBoardOf(entry, program, warnings);
        Map<String, String> options =
                new LinkedHashMap<>(entry.orThrow().settings().options());
        for (OptionSetting given : settings()) {
            options.remove(given.name());
        }
        return Options.applyFitting(adapted, options, entry.name(), warnings);
    }

    /** The same for the board alone. */
    public Program onBoardOf(InputGame entry, Program program, List<Problem> warnings) {
        return board != null ? program : RecordLoading.onBoardOf(entry.name(), entry.orThrow(), program, warnings);
    }

    public boolean changesProgram() {
        return board != null || !settings.isEmpty();
    }

    public List<OptionSetting> settings() {
        return Options.parseAll(settings);
    }

    /** Fails for a program that judges a position, saying what follows from that for this command. */
    public static Program requireMoves(Program program, String complaint, String hint) {
        if (!program.takesMoves()) {
            throw new UserError(complaint, hint);
        }
        return program;
    }

    public Program read(String name) {
        return read(name, new ProgramFiles());
    }

    private Program read(String name, ProgramFiles files) {
        files.setEncoding(encoding);
        try {
            return Program.of(files.find(name), files);
        } catch (IOException e) {
            throw new UserError(String.valueOf(e.getMessage()), "");
        }
    }

    /** The diagnostics, with warnings as errors under {@code --strict}. */
    public List<Diagnostic> underStrict(List<Diagnostic> diagnostics) {
        List<Diagnostic> judged = new ArrayList<>();
        for (Diagnostic each : diagnostics) {
            boolean promoted = strict && each.severity() == Severity.WARNING;
            judged.add(promoted ? Diagnostic.error(each.span(), each.message(), each.mend()) : each);
        }
        return judged;
    }

    public static int count(List<Diagnostic> diagnostics, Severity severity) {
        int count = 0;
        for (Diagnostic diagnostic : diagnostics) {
            count += diagnostic.severity() == severity ? 1 : 0;
        }
        return count;
    }
}
