package dolduk.app.report;

import static dolduk.diagnostic.Digits.grouped;
import static dolduk.diagnostic.Digits.rounded;
import static dolduk.diagnostic.text.Messages.tr;
import static dolduk.diagnostic.text.Messages.trn;
import static java.util.Locale.ROOT;

import dolduk.board.Colour;
import dolduk.diagnostic.Plural;
import dolduk.diagnostic.TerminalText;
import dolduk.lang.ir.Look;
import dolduk.search.playout.Tally;
import dolduk.search.playout.Tally.Interval;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;

/** This class describes the results of random games: who won how often, and a histogram of their lengths. */
public final class TallyText {
    private static final int MOST_BARS = 12;
    private static final int LONGEST_BAR = 40;

    private TallyText() {}

    /** Returns a phrase such as {@code 12 of 1,000 games}. */
    public static String played(Tally tally, long wanted) {
        return trn(wanted, "{0} of {1} game", "{0} of {1} games", grouped(tally.games()), grouped(wanted));
    }

    /**
     * Returns the report on the games, or an empty list if none was played. {@code limit} is the number of moves after
     * which an unfinished game was cut off.
     */
    public static List<String> lines(Look look, Tally tally, long seed, int limit, Duration took) {
        if (tally.games() == 0) {
            return List.of();
        }
        double seconds = took.toNanos() / 1e9;
        List<String> lines = new ArrayList<>();
        lines.add(tr(
                "{0} from seed {1}, with 95% confidence intervals",
                Plural.grouped(tally.games(), "random game"), seed));
        lines.addAll(outcomes(look, tally, limit, true));
        lines.addAll(lengths(tally, true));
        lines.add(tr(
                "{0} in {1} s: {2} a second",
                Plural.grouped(tally.moves(), "move"),
                rounded(seconds),
                String.format(ROOT, "%,.0f", tally.moves() / seconds)));
        return lines;
    }

    /** Returns a line for each colour's wins, for the draws and for any unfinished games. */
    static List<String> outcomes(Look look, Tally tally, int limit, boolean withIntervals) {
        List<String> lines = new ArrayList<>();
        for (Colour side : List.of(Colour.BLACK, Colour.WHITE)) {
            String label = look.namesSides() ? tr("won by {0}", look.name(side)) : tr("{0} wins", look.name(side));
            lines.add(outcome(label, tally.wins(side), tally, withIntervals));
        }
        lines.add(outcome(tr("draws"), tally.draws(), tally, withIntervals));
        if (tally.unfinished() > 0) {
            lines.add(outcome(tr("unfinished"), tally.unfinished(), tally, withIntervals));
            lines.add("  "
                    + tr(
                            "({0} cut off after {1}; {2} with no legal move and no result)",
                            grouped(tally.cutOff()),
                            Plural.grouped(limit, "move"),
                            grouped(tally.unfinished() - tally.cutOff())));
        }
        return lines;
    }

    /**
     * Returns a sentence with the mean length of the games. It includes the confidence interval if {@code withInterval}
     * is true and there is more than one game.
     */
    public static String meanLength(Tally tally, boolean withInterval) {
        String mean = rounded(tally.meanLength());
        if (!withInterval || tally.games() <= 1) {
            return tr("a game lasts {0} moves on average", mean);
        }
        Interval interval = tally.meanLengthInterval();
        return tr(
                "a game lasts {0} moves on average ({1} to {2})",
                mean, rounded(interval.low()), rounded(interval.high()));
    }

    static List<String> lengths(Tally tally, boolean withInterval) {
        List<String> lines = new ArrayList<>(List.of(meanLength(tally, withInterval)));
        lines.addAll(histogram(tally));
        return lines;
    }

    static String outcome(String name, long seen, Tally tally, boolean withInterval) {
        Interval chance = tally.chance(seen);
        return String.format(
                ROOT,
                "  %s  %s  %6.2f%%%s",
                TerminalText.padded(name, 10),
                TerminalText.rightAligned(grouped(seen), grouped(tally.games()).length()),
                100.0 * seen / tally.games(),
                withInterval
                        ? "  " + tr("({0} to {1})", rounded(100 * chance.low()), rounded(100 * chance.high()))
                        : "");
    }

    private static List<String> histogram(Tally tally) {
        NavigableMap<Integer, Long> lengths = tally.lengths();
        int shortest = lengths.firstKey();
        int longest = lengths.lastKey();
        int width = (longest - shortest) / MOST_BARS + 1;
        long[] bars = new long[(longest - shortest) / width + 1];
        lengths.forEach((length, count) -> bars[(length - shortest) / width] += count);
        long tallest = Arrays.stream(bars).max().orElseThrow();
        int digits = String.valueOf(longest).length();
        List<String> lines = new ArrayList<>();
        for (int bar = 0; bar < bars.length; bar++) {
            int from = shortest + bar * width;
            String label = width == 1 ? String.valueOf(from) : from + "-" + Math.min(longest, from + width - 1);
            int length = (int) Math.ceil((double) LONGEST_BAR * bars[bar] / tallest);
            lines.add(String.format(
                    ROOT,
                    "  %s %s%,d",
                    TerminalText.rightAligned(label, width == 1 ? digits : 2 * digits + 1),
                    length == 0 ? "" : "#".repeat(length) + " ",
                    bars[bar]));
        }
        return lines;
    }
}
