package dolduk.search.playout;

import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.game.Result;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A tally counts the results and the lengths of some games. */
public final class Tally {
    /** An interval holds the bounds of a 95% confidence interval. */
    public record Interval(double low, double high) {}

    private static final double Z_95 = 1.959964;

    private final NavigableMap<Integer, Long> lengths = new TreeMap<>();
    private long games;
    private long moves;
    private long black;
    private long white;
    private long draws;
    private long cutOff;
    private long firstStuckNumber = Long.MAX_VALUE;
    private @Nullable List<Move> firstStuck;

    /** Counts a game. Its result is null if it has none. */
    public void add(int length, @Nullable Result result, boolean wasCutOff) {
        lengths.merge(length, 1L, Long::sum);
        games++;
        moves += length;
        if (result == null || result.isVoid()) {
            cutOff += wasCutOff ? 1 : 0;
        } else if (result.winner() == null) {
            draws++;
        } else if (result.winner() == Colour.BLACK) {
            black++;
        } else {
            white++;
        }
    }

    /** Remembers a game that stopped with no result, unless such a game with a lower number is already known. */
    void noteStuck(long number, Supplier<List<Move>> game) {
        if (number < firstStuckNumber) {
            firstStuckNumber = number;
            firstStuck = game.get();
        }
    }

    /** Returns the first game that was not cut off and yet has no result, or null if there was none. */
    public @Nullable List<Move> firstStuck() {
        return firstStuck;
    }

    synchronized void addAll(Tally other) {
        noteStuck(other.firstStuckNumber, () -> Objects.requireNonNull(other.firstStuck));
        other.lengths.forEach((length, count) -> lengths.merge(length, count, Long::sum));
        games += other.games;
        moves += other.moves;
        black += other.black;
        white += other.white;
        draws += other.draws;
        cutOff += other.cutOff;
    }

    public long games() {
        return games;
    }

    public long moves() {
        return moves;
    }

    public long wins(Colour side) {
        return side == Colour.BLACK ? black : white;
    }

    public long draws() {
        return draws;
    }

    /**
     * Returns how many games have no result: they were cut off, were annulled by a {@code void} statement, ran out of
     * legal moves, or reached an {@code end} statement that gives no result.
     */
    public long unfinished() {
        return games - black - white - draws;
    }

    /** Returns how many of the unfinished games reached the limit on moves. */
    public long cutOff() {
        return cutOff;
    }

    /** Returns the number of games of each length. */
    public NavigableMap<Integer, Long> lengths() {
        return Collections.unmodifiableNavigableMap(lengths);
    }

    public double meanLength() {
        return (double) moves / games;
    }

    /**
     * Returns Wilson's interval for the probability of a result that was seen that often. Unlike the normal
     * approximation, it is also accurate for probabilities near 0 or 1.
     */
    public Interval chance(long seen) {
        return wilson(seen, games);
    }

    /** Returns 1 if the first number of wins is significantly greater, -1 if the second is, and otherwise 0. */
    public static int clearLead(long first, long second) {
        Interval share = wilson(first, first + second);
        return share.low > 0.5 ? 1 : share.high < 0.5 ? -1 : 0;
    }

    private static Interval wilson(long seen, long games) {
        double square = Z_95 * Z_95;
        double centre = (seen + square / 2) / (games + square);
        double half = Z_95 * Math.sqrt((double) seen * (games - seen) / games + square / 4) / (games + square);
        return new Interval(Math.max(0, centre - half), Math.min(1, centre + half));
    }

    /** Returns the interval for the mean length, by the normal approximation. There must be at least two games. */
    public Interval meanLengthInterval() {
        double mean = meanLength();
        double squares = lengths.entrySet().stream()
                .mapToDouble(entry -> entry.getValue() * Math.pow(entry.getKey() - mean, 2))
                .sum();
        double half = Z_95 * Math.sqrt(squares / (games - 1) / games);
        return new Interval(mean - half, mean + half);
    }
}
