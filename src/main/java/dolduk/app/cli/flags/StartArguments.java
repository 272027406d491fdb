package dolduk.app.cli.flags;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Parameters;

/** Declares the arguments {@code PROGRAM [INPUT]}, which say where a search under one program starts. */
public final class StartArguments {
    public static final String INPUT_HELP = "A record, grid or move list to start from. Default: the empty board.";

    @Parameters(index = "0", paramLabel = "PROGRAM", description = ProgramFlags.PROGRAM_HELP)
    String program = "";

    @Parameters(index = "1", arity = "0..1", paramLabel = "INPUT", description = INPUT_HELP)
    @Nullable
    String input;

    public @Nullable String input() {
        return input;
    }

    public String program() {
        return program;
    }

    /** Returns the names of the files that the command reads. */
    public List<String> files() {
        return input == null ? List.of(program) : List.of(program, input);
    }
}
