package dolduk.app.cli;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.cli.command.CommandParser;
import dolduk.app.cli.command.Subcommand;
import dolduk.app.cli.output.Exit;
import dolduk.app.cli.output.OutOfMemory;
import dolduk.app.cli.output.Streams;
import dolduk.diagnostic.UserError;
import dolduk.game.ProgramException;
import dolduk.game.RunException;
import dolduk.runtime.engine.DeepThread;
import dolduk.runtime.engine.HeapReserve;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Optional;

/** This is the {@code dolduk} command. It chooses a subcommand, runs it, and reports whatever goes wrong. */
public final class Main implements Runnable {
    private final List<String> commandLine;
    private final Streams streams;
    private int exitCode = Exit.RUN_TIME;

    private Main(List<String> commandLine, Streams streams) {
        this.commandLine = commandLine;
        this.streams = streams;
    }

    public static void main(String[] arguments) throws InterruptedException {
        System.exit(execute(List.of(arguments), Streams.ofProcess()));
    }

    /** Runs a command line to its end, on a thread with the stack that programs need, and returns the exit code. */
    static int execute(List<String> arguments, Streams streams) throws InterruptedException {
        // Without this property, picocli would load about a hundred classes at each start, to convert types such as
        // dates and JDBC drivers that no flag takes.
        System.setProperty("picocli.converters.excludes", "java\\.(time|sql)\\..*");
        Main main = new Main(arguments, streams);
        Thread thread = new DeepThread(main);
        thread.start();
        thread.join();
        return main.exitCode;
    }

    @Override
    public void run() {
        try {
            exitCode = runCommand();
            streams.finish();
        } catch (Streams.OutputLost lost) {
            boolean readerLeft = lost.isClosedPipe();
            exitCode = readerLeft ? Exit.CLOSED_PIPE : Exit.RUN_TIME;
            if (!readerLeft) {
                UserError error = new UserError(tr("cannot write the output: {0}", lost.getMessage()), "");
                try {
                    streams.tellWithoutFlushing(streams.rendered(error) + "\n");
                } catch (Streams.OutputLost nobodyListens) {
                    // Stderr is lost too, so only the exit code can report the error.
                }
            }
        }
    }

    private int runCommand() {
        HeapReserve.setAside();
        try {
            List<String> arguments = LanguageChoice.apply(commandLine, streams);
            Optional<Subcommand> command = CommandParser.parse(arguments, streams);
            return command.isEmpty() ? Exit.FINE : command.get().run(streams);
        } catch (UserError error) {
            return report(error);
        } catch (ProgramException e) {
            streams.tellDiagnostics(e.diagnostics());
            return Exit.BAD_INPUT;
        } catch (RunException e) {
            streams.tell(e.diagnostic());
            return Exit.RUN_TIME;
        } catch (OutOfMemoryError e) {
            HeapReserve.release();
            return report(new UserError(UserError.Kind.FAILED, OutOfMemory.message(), OutOfMemory.hint()));
        } catch (Streams.OutputLost lost) {
            throw lost;
        } catch (RuntimeException | StackOverflowError e) {
            StringWriter trace = new StringWriter();
            e.printStackTrace(new PrintWriter(trace));
            streams.prompt(trace.toString());
            return report(new UserError(
                    UserError.Kind.FAILED,
                    tr("this is a fault in Dolduk"),
                    tr("please report it with the lines above")));
        }
    }

    private int report(UserError error) {
        streams.tell(error);
        return Exit.of(error);
    }
}
