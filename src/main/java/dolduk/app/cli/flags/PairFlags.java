package dolduk.app.cli.flags;

import dolduk.app.cli.input.InputGame;
import dolduk.app.cli.output.Streams;
import dolduk.app.load.Options;
import dolduk.diagnostic.Problem;
import dolduk.game.Program;
import dolduk.record.OptionSetting;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The flags that tell apart two programs that are compared. */
public final class PairFlags {
    /** Both take moves, or both are judges. */
    public record Pair(Program a, Program b) {
        /** Both on the board that the record names, where no flag says otherwise. Warnings are printed. */
        public Pair onBoardOf(InputGame entry, ProgramFlags loading, Streams streams) {
            List<Problem> warnings = new ArrayList<>();
            Pair placed = new Pair(loading.onBoardOf(entry, a, warnings), loading.onBoardOf(entry, b, warnings));
            streams.tellProblems(warnings);
            return placed;
        }
    }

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

    public Pair load(String nameA, String nameB, ProgramFlags loading, Streams streams) {
        Program a = loading.loadWithDefaults(nameA, streams);
        Program b = nameA.equals(nameB) ? a : loading.loadWithDefaults(nameB, streams);
        if (a.takesMoves() || b.takesMoves()) {
            SearchFlags.searchable(a);
            SearchFlags.searchable(b);
        }
        return new Pair(configured(a, b, loading, settingsA), configured(b, a, loading, settingsB));
    }

    /** A {@code --set} that only the other program knows is left out; one that neither knows is an error. */
    private static Program configured(Program program, Program other, ProgramFlags loading, List<String> own) {
        List<OptionSetting> settings = new ArrayList<>();
        for (OptionSetting setting : loading.settings()) {
            if (program.options().containsKey(setting.name())
                    || !other.options().containsKey(setting.name())) {
                settings.add(setting);
            }
        }
        settings.addAll(Options.parseAll(own));
        return Options.applyAll(program, settings);
    }
}
