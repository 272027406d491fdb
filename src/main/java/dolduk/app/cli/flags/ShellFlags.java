package dolduk.app.cli.flags;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.cli.input.Opener;
import dolduk.app.cli.output.Exit;
import dolduk.app.cli.output.Streams;
import dolduk.app.shell.Host;
import dolduk.app.shell.Shell;
import dolduk.app.shell.ShellTerminal;
import dolduk.diagnostic.TextStyle;
import dolduk.diagnostic.UserError;
import dolduk.game.Program;
import dolduk.game.ProgramFiles;
import dolduk.record.input.InputFiles;
import java.io.InputStream;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags of {@code repl} and {@code debug}, which open the same shell. */
public final class ShellFlags {
    public static final String INPUT_HELP = "A record, grid or move list.";

    /**
     * A script keeps running after its output is closed, because it may still save a file. So that an endless script
     * does stop, it ends once this many bytes of output have been dropped.
     */
    private static final long SCRIPT_OUTPUT = 1 << 18;

    @Mixin
    SessionFlags session = new SessionFlags();

    @Option(
            names = {"-q", "--quiet"},
            description = "Only count the program's warnings.")
    boolean quiet;

    public int open(@Nullable String programName, @Nullable String inputName, boolean debugging, Streams streams) {
        InputStream script = streams.terminals().in() && streams.terminals().out() ? null : streams.in();
        streams.outlastReaders(script == null ? 0 : SCRIPT_OUTPUT);
        BiFunction<Host, Shell.Start, Shell> shell;
        if (script == null) {
            ShellTerminal terminal = ShellTerminal.open();
            streams.wrapAt(terminal::width);
            shell = (host, start) -> new Shell(host, start, terminal);
        } else {
            shell = (host, start) -> new Shell(host, start, script);
        }
        open(programName, inputName, debugging, streams, shell).run();
        return Exit.FINE;
    }

    /** Loads the program, and passes it with the input's name and the settings to {@code shell}, which creates the shell. */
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
        Opener opener = session.opener(streams);
        Program program =
                opener.loadAsDeclared(programName == null ? "free-board" : programName, new ProgramFiles(), quiet);
        return shell.apply(
                new CommandLineHost(opener),
                new Shell.Start(program, programName, inputName, opener.settings(), debugging));
    }

    private final class CommandLineHost implements Host {
        private final Opener opener;
        private final Streams streams;

        CommandLineHost(Opener opener) {
            this.opener = opener;
            this.streams = opener.streams();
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
            return opener.loadAsDeclared(name, new ProgramFiles(), quiet);
        }
    }
}
