package dolduk.app.cli.command;

import dolduk.app.cli.flags.ProgramFlags;
import dolduk.app.cli.flags.ShellFlags;
import dolduk.app.cli.output.Streams;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "debug",
        header = "Step through a program, forwards and backwards.",
        description =
                "Opens the shell before the first statement, with the input's moves queued. There, help lists the commands.",
        footer = {
            "",
            "Examples:",
            "  dolduk debug yeoul game.sgf",
            "  dolduk debug go --size 9 --moves \"E5 E4\"",
            "  dolduk debug omok board.txt"
        })
final class DebugCommand implements Subcommand {
    @Parameters(index = "0", paramLabel = "PROGRAM", description = ProgramFlags.PROGRAM_HELP)
    String programName = "";

    @Parameters(index = "1", arity = "0..1", paramLabel = "INPUT", description = ShellFlags.INPUT_HELP)
    @Nullable
    String inputName;

    @Mixin
    ShellFlags flags = new ShellFlags();

    @Override
    public int run(Streams streams) {
        return flags.open(programName, inputName, true, streams);
    }
}
