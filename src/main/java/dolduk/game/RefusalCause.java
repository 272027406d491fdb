package dolduk.game;

import dolduk.Internal;
import dolduk.diagnostic.Span;
import dolduk.runtime.engine.Verdict;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Identifies why a move was refused, leaving out the particular points, sets, numbers and colours. Two moves with equal
 * causes are refused for the same reason.
 *
 * @param place the statement that {@link Refusal#place} returns
 * @param texts the arguments of the {@code refuse} statement that are strings
 * @param hasAlternative whether the program would have accepted another point, or a choice such as {@code queen}, in
 *     place of the part of the move that it rejected
 */
@Internal
public record RefusalCause(Verdict verdict, @Nullable Span place, List<String> texts, boolean hasAlternative) {}
