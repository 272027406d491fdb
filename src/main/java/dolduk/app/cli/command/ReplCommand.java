package dolduk.app.cli.command;

import dolduk.app.cli.flags.ProgramFlags;
import dolduk.app.cli.flags.ShellFlags;
import dolduk.app.cli.output.Streams;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "repl",
        header = "Explore a position: play moves, ask why, and type Dolduk.",
        description =
                "Opens the shell after the input has been played, or just before its refused move. There, help lists the commands.",
        footer = {
            "",
            "Examples:",
            "  dolduk repl",
            "  dolduk repl go game.sgf",
            "  echo why | dolduk repl yeoul game.sgf"
        })
final class ReplCommand implements Subcommand {
    @Parameters(index = "0", arity = "0..1", paramLabel = "PROGRAM", description = ProgramFlags.PROGRAM_HELP)
    @Nullable
    String programName;

    @Parameters(index = "1", arity = "0..1", paramLabel = "INPUT", description = ShellFlags.INPUT_HELP)
    @Nullable
    String inputName;

    @Mixin
    ShellFlags flags = new ShellFlags();

    @Override
    public int run(Streams streams) {
        return flags.open(programName, inputName, false, streams);
    }
}
