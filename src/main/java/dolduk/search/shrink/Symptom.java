package dolduk.search.shrink;

import dolduk.diagnostic.Span;
import dolduk.game.DifferenceKind;
import dolduk.game.RefusalCause;
import org.jspecify.annotations.Nullable;

/** What is wrong with a game. Two games go wrong in the same way if their symptoms are equal. */
public sealed interface Symptom {
    record Refused(RefusalCause cause) implements Symptom {}

    record Failed(Span place) implements Symptom {}

    /**
     * A difference between two programs.
     *
     * @param line for judges, the first displayed line that differs
     */
    record Differed(
            DifferenceKind kind,
            @Nullable RefusalCause byA,
            @Nullable RefusalCause byB,
            boolean overUnderA,
            int line) implements Symptom {}
}
