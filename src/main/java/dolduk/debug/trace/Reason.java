package dolduk.debug.trace;

import dolduk.board.Colour;
import dolduk.lang.ir.Step;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One line of an explanation: a condition, or a statement that calls, jumps, takes a part of the move or gives the verdict.
 *
 * @param pair in a {@code (p/q)} statement, the colour that {@code p/q} stood for
 * @param holds for a {@code get}, whether it took what it was handed; null for any other statement
 * @param times how often it came out this way
 * @param outcome the jump or verdict that a condition led straight to, if there is one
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

    /** How much a reason has to do with the verdict. */
    public enum Weight {
        /** It was tested on the way, and led nowhere. */
        INCIDENTAL(0),
        /** It could have led elsewhere, or it set something that a deciding condition read. */
        CONTRIBUTING(1),
        /** A jump that was taken, or the verdict, depended on it. */
        DECIDING(2);

        private final int rank;

        Weight(int rank) {
            this.rank = rank;
        }

        /** The weightier has the higher rank. */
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

    /** Those that are not incidental, or all if all are. */
    public static List<Reason> telling(List<Reason> reasons) {
        List<Reason> telling = reasons.stream()
                .filter(reason -> reason.weight() != Weight.INCIDENTAL)
                .toList();
        return telling.isEmpty() ? reasons : telling;
    }

    /** At most that many of the weightiest, the latest among equals, in their own order. */
    public static List<Reason> weightiest(List<Reason> reasons, int most) {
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
