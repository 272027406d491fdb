package dolduk.app.cli.flags;

import dolduk.app.cli.input.Opener;
import dolduk.game.Program;
import dolduk.game.ProgramFiles;
import dolduk.game.ProgramPair;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** Declares the flags that set an option for just one of two programs that are compared. */
public final class PairFlags {

    @Option(
            names = "--set-a",
            paramLabel = "NAME=VALUE",
            description = "Change an option of the first program alone. --set changes it in each program that has it.")
    List<String> settingsA = new ArrayList<>();

    @Option(names = "--set-b", paramLabel = "NAME=VALUE", description = "Change an option of the second program alone.")
    List<String> settingsB = new ArrayList<>();

    public boolean isUsed() {
        return !settingsA.isEmpty() || !settingsB.isEmpty();
    }

    /** Loads two programs. Either both must take moves, or both must only assess a position. */
    public ProgramPair load(String nameA, String nameB, Opener opener) {
        Program a = opener.loadAsDeclared(nameA, new ProgramFiles());
        Program b = nameA.equals(nameB) ? a : opener.loadAsDeclared(nameB, new ProgramFiles());
        if (a.takesMoves() || b.takesMoves()) {
            SearchFlags.searchable(a);
            SearchFlags.searchable(b);
        }
        return ProgramPair.of(
                a, ProgramFlags.options(settingsA), b, ProgramFlags.options(settingsB), opener.settings());
    }
}
