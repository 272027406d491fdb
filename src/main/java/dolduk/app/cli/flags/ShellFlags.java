package dolduk.app.cli.flags;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.cli.input.InputFiles;
import dolduk.app.cli.output.Exit;
import dolduk.app.cli.output.Streams;
import dolduk.app.shell.Host;
import dolduk.app.shell.Shell;
import dolduk.board.Shape;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.TextStyle;
import dolduk.diagnostic.UserError;
import dolduk.game.Program;
import dolduk.record.GameRecord;
import dolduk.record.OptionSetting;
import dolduk.search.StartingPoint;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;

/** The flags of {@code repl} and {@code debug}, which open the same shell. */
public final class ShellFlags {
    public static final String INPUT_HELP = "A record, grid or move list.";

    @Mixin
    InputFlags input = new InputFlags();

    @Mixin
    ProgramFlags loading = new ProgramFlags();

    @Mixin
    GameFlags game = new GameFlags();

    public int open(@Nullable String programName, @Nullable String inputName, boolean debugging, Streams streams) {
        InputStream script = streams.terminals().in() && streams.terminals().out() ? null : streams.in();
        open(programName, inputName, debugging, streams, (host, start) -> new Shell(host, start, script))
                .run();
        return Exit.FINE;
    }

    /** Loads the program and the input, and makes a shell of them. */
    public <T> T open(
            @Nullable String programName,
            @Nullable String inputName,
            boolean debugging,
            Streams streams,
            BiFunction<Host, Shell.Start, T> shell) {
        if (InputFiles.STDIN.equals(inputName)) {
            throw new UserError(
                    tr("the shell reads its commands from stdin, so INPUT cannot be -"),
                    tr("name a file, or use --moves"));
        }
        Program program = loading.load(programName == null ? "free-board" : programName, streams);
        InputFlags.Opening opening = input.open(inputName, program, loading, game, streams);
        Map<String, String> settings = new LinkedHashMap<>(opening.program().options());
        settings.entrySet().removeAll(program.options().entrySet());
        for (OptionSetting setting : loading.settings()) {
            settings.put(setting.name(), setting.value());
        }

        Shape board = opening.program().shape();
        Shell.Start start = new Shell.Start(
                opening.program(),
                programName,
                settings,
                opening.record(),
                board.equals(program.shape()) ? null : board,
                debugging);

        return shell.apply(new CommandLineHost(streams), start);
    }

    private final class CommandLineHost implements Host {
        private final Streams streams;

        CommandLineHost(Streams streams) {
            this.streams = streams;
        }

        @Override
        public void print(String line) {
            streams.println(line);
        }

        @Override
        public void tell(String line) {
            streams.tell(line);
        }

        @Override
        public void flush() {
            streams.flush();
        }

        @Override
        public TextStyle style() {
            return streams.terminals().err() ? streams.outStyle() : TextStyle.PLAIN;
        }

        @Override
        public Program program(String name) {
            return loading.loadWithDefaults(name, streams);
        }

        @Override
        public Input input(String file, Program program) {
            if (file.equals(InputFiles.STDIN)) {
                throw new UserError(tr("load cannot read stdin"), tr("name a file"));
            }
            InputFlags.Opening opening = new InputFlags().open(file, program, loading, game, streams);
            return new Input(opening.program(), opening.record());
        }

        @Override
        public GameRecord emptyRecord(Program program) {
            return game.applyTo(game.emptyRecord(program));
        }

        @Override
        public StartingPoint start(Program program, GameRecord record) {
            List<Problem> warnings = new ArrayList<>();
            StartingPoint start = game.whole(tr("the input"), program, record, warnings);
            streams.tellProblems(warnings);
            return start;
        }
    }
}
