package dolduk.app.cli.command;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.cli.cases.CaseFlags;
import dolduk.app.cli.cases.FileWatch;
import dolduk.app.cli.cases.TestRun;
import dolduk.app.cli.flags.ProgramFlags;
import dolduk.app.cli.output.Streams;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "test",
        header = "Run the cases in NAME.test against NAME.rule.",
        footer = {
            "",
            "Exits with 1 if a case fails. A case's own lines win over the flags. A case looks like this:",
            "",
            "  case A stone needs a liberty",
            "    size 3",
            "    play B1 C3 A2",
            "    refused A1 \"suicide\"",
            "",
            "Examples:",
            "  dolduk test go --coverage",
            "  dolduk test mine.rule --watch",
            "  dolduk test my-go.rule --cases go"
        })
final class TestCommand implements Subcommand {
    @Parameters(
            arity = "1..*",
            paramLabel = "PROGRAM",
            description = ProgramFlags.PROGRAM_HELP + " A folder stands for its programs that have cases.")
    List<String> programs = new ArrayList<>();

    @Option(names = "--watch", description = "Run again whenever a file that was read is saved, until Ctrl-C.")
    boolean watching;

    @Mixin
    CaseFlags flags = new CaseFlags();

    @Override
    public int run(Streams streams) {
        while (true) {
            FileWatch watch = new FileWatch(watching);
            int exitCode = new TestRun(flags, watch, streams).run(programs);
            if (!watching) {
                return exitCode;
            }
            streams.note(tr("Waiting for a file to be saved. Ctrl-C ends this."));
            try {
                streams.note(tr("---- {0} has changed ----", watch.awaitChange()));
            } catch (InterruptedException ended) {
                return exitCode;
            }
        }
    }
}
