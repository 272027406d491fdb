package dolduk.game;

import dolduk.Internal;
import dolduk.diagnostic.Span;
import dolduk.runtime.engine.Verdict;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A refusal without its points, sets, numbers and colours. Two moves with equal causes are refused for the same reason.
 *
 * @param place as {@link Refusal#place}
 * @param texts those of the {@code refuse}'s items that are texts
 * @param hasAlternative whether another part could have come where the move's parts went wrong
 */
@Internal
public record RefusalCause(Verdict verdict, @Nullable Span place, List<String> texts, boolean hasAlternative) {}
