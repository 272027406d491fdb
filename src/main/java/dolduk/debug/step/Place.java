package dolduk.debug.step;

import dolduk.board.Part;
import dolduk.debug.trace.Section;
import dolduk.debug.trace.StopKind;
import dolduk.debug.trace.StopPoint;
import dolduk.debug.value.Binding;
import dolduk.diagnostic.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where one frame stands.
 *
 * @param span the statement; null before the start and after the end
 * @param pass 1 or 2 in a {@code (p/q)} statement, else 0
 * @param within the call; in the main statements, the nearest label above
 * @param letters the letters that have a value
 * @param locals the parameters and locals
 * @param part what a {@code get} is taking
 * @param returned the value that a returning call gives, if it gives one
 * @param refusing null unless the turn is being refused
 */
public record Place(
        StopKind kind,
        int depth,
        @Nullable Span span,
        int pass,
        Section within,
        List<Binding> letters,
        List<Binding> locals,
        @Nullable Part part,
        @Nullable Object returned,
        StopPoint.@Nullable Refusing refusing) {}
