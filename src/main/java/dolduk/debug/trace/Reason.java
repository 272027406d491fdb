package dolduk.debug.trace;

import dolduk.board.Colour;
import dolduk.lang.ir.Step;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One line of an explanation: a condition, or a statement that calls a procedure, jumps, reads a part of the move
 * ({@code get}), or gives the verdict on the move.
 *
 * @param pair in a statement with {@code p/q}, which runs once for each player, the player of this run; otherwise null
 * @param holds whether a condition held or a {@code get} accepted its part, or null for any other statement
 * @param times how often the statement had this outcome
 * @param outcome the jump or verdict to which a condition led directly, or null
 */
public record Reason(
        Step step,
        Section section,
        @Nullable Colour pair,
        @Nullable Boolean holds,
        int times,
        List<Value> values,
        @Nullable Step outcome,
        Weight weight) {

    /** How much a reason influenced the verdict. */
    public enum Weight {
        /** The condition was tested on the way, and had no influence. */
        INCIDENTAL(0),
        /**
         * The condition's other branch could have jumped elsewhere, or its block set a variable that a
         * {@link #DECIDING} condition read.
         */
        CONTRIBUTING(1),
        /** The verdict, or a jump that was taken, depended on the condition. */
        DECIDING(2);

        private final int rank;

        Weight(int rank) {
            this.rank = rank;
        }

        /** Returns a number that is higher for a greater influence. */
        public int rank() {
            return rank;
        }
    }

    public int line() {
        return step.span().line();
    }

    public Reason in(Section other) {
        return new Reason(step, other, pair, holds, times, values, outcome, weight);
    }

    /** Returns the reasons that are not incidental, or all of them if every one is incidental. */
    public static List<Reason> significant(List<Reason> reasons) {
        List<Reason> significant = reasons.stream()
                .filter(reason -> reason.weight() != Weight.INCIDENTAL)
                .toList();
        return significant.isEmpty() ? reasons : significant;
    }

    /**
     * Returns at most {@code most} reasons in their original order, preferring greater weights and then later reasons.
     */
    public static List<Reason> mostImportant(List<Reason> reasons, int most) {
        return IntStream.range(0, reasons.size())
                .boxed()
                .sorted(Comparator.comparing(
                                (Integer at) -> reasons.get(at).weight().rank())
                        .thenComparing(at -> at)
                        .reversed())
                .limit(most)
                .sorted()
                .map(reasons::get)
                .toList();
    }
}
