package dolduk.search.shrink;

import dolduk.diagnostic.Span;
import dolduk.game.DifferenceKind;
import dolduk.game.RefusalCause;
import org.jspecify.annotations.Nullable;

/** A symptom is what goes wrong in a game. Two games go wrong in the same way if their symptoms are equal. */
public sealed interface Symptom {
    record Refused(RefusalCause cause) implements Symptom {}

    record Failed(Span place) implements Symptom {}

    /**
     * The two programs differ.
     *
     * @param byA why the first program refused the move, or null if it did not; {@code byB} is the second's
     * @param overUnderA whether only the first program ended the game
     * @param line the index of the first displayed line that differs, or -1 if that is not the difference
     */
    record Differed(
            DifferenceKind kind,
            @Nullable RefusalCause byA,
            @Nullable RefusalCause byB,
            boolean overUnderA,
            int line) implements Symptom {}
}
