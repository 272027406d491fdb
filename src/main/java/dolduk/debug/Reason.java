package dolduk.debug;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One line of an explanation: a condition, or a statement that calls, jumps or gives the verdict.
 *
 * @param section the label or call that it stands under; empty before the first
 * @param holds null for a statement
 * @param times how often it came out this way
 * @param outcome the statement that it led straight to, or empty
 */
public record Reason(
        int line,
        String section,
        String text,
        @Nullable Boolean holds,
        int times,
        List<Value> values,
        String outcome,
        Weight weight) {

    Reason under(String call) {
        return new Reason(line, call, text, holds, times, values, outcome, weight);
    }

    public enum Weight {
        /** It was tested on the way, and led nowhere. */
        INCIDENTAL,
        /** It could have led elsewhere, or it set something that a deciding condition read. */
        CONTRIBUTING,
        /** A jump that was taken, or the verdict, hung on it. */
        DECIDING
    }
}
