package dolduk.game;

import dolduk.Internal;
import dolduk.diagnostic.Span;
import dolduk.runtime.engine.Verdict;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Identifies why a move was refused, leaving out the particular points, sets, numbers and colours. Two moves with equal causes are refused for the same reason.
 *
 * @param place the statement that {@link Refusal#place} returns
 * @param texts the items of the {@code refuse} statement that are texts
 * @param hasAlternative whether the program would have taken another part in place of the one that did not fit */
@Internal
public record RefusalCause(Verdict verdict, @Nullable Span place, List<String> texts, boolean hasAlternative) {}
