package dolduk.app.report;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.Digits;
import dolduk.diagnostic.Plural;
import dolduk.diagnostic.TerminalText;
import dolduk.diagnostic.TextStyle;
import dolduk.search.Sweep;
import dolduk.search.diff.Comparison;
import dolduk.search.diff.DiffTally;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** This class describes how two programs compare on recorded games, with the differing games grouped by reason. */
public final class DiffTallyText {
    private final Map<String, List<String>> gamesByReason = new LinkedHashMap<>();

    /** Adds a game in which the programs differ. Only its description is kept, so that many games fit in memory. */
    public void add(String name, Comparison game) {
        DisagreementText text = new DisagreementText(game);
        gamesByReason
                .computeIfAbsent(text.reason(), reason -> new ArrayList<>())
                .add(TerminalText.printable("  " + name + ": " + text.place()));
    }

    /** Returns the games under their reasons, the commonest reason first, and then a line of totals. */
    public List<String> lines(DiffTally tally, Sweep.Totals totals, TextStyle style) {
        List<Map.Entry<String, List<String>>> groups = new ArrayList<>(gamesByReason.entrySet());
        groups.sort(Comparator.comparingInt(group -> -group.getValue().size()));
        List<String> lines = new ArrayList<>();
        for (Map.Entry<String, List<String>> group : groups) {
            lines.add(style.bold(Plural.grouped(group.getValue().size(), "game") + ": " + group.getKey()));
            lines.addAll(group.getValue());
        }
        lines.add(summary(tally, totals));
        return lines;
    }

    private static String summary(DiffTally tally, Sweep.Totals totals) {
        String all = Plural.grouped(totals.answered(), "game");
        List<String> parts = new ArrayList<>();
        parts.add(
                tally.differing() == 0
                        ? tr("they differ in none of {0}", all)
                        : tr("they differ in {0} of {1}", Digits.grouped(tally.differing()), all));
        if (tally.filteredOut() > 0) {
            parts.add(tr(
                    "in {0} they differ in a way that was not asked for", Plural.grouped(tally.filteredOut(), "game")));
        }
        if (tally.bothRefuse() > 0) {
            parts.add(tr("in {0} both refuse the same move", Plural.grouped(tally.bothRefuse(), "game")));
        }
        if (totals.errors() > 0) {
            parts.add(tr("{0} could not be compared", Plural.grouped(totals.errors(), "other")));
        }
        return String.join("; ", parts);
    }
}
