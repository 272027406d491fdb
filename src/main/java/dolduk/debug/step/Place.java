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
 * The place in the program that one call frame has reached.
 *
 * @param span the statement; null before the start and after the end
 * @param pass in a {@code (p/q)} statement, which runs once for each player, 1 in the first run and 2 in the second; 0
 *     in any other statement
 * @param within the procedure call or, outside any procedure, the nearest label above
 * @param letters the search letters (the loop variables of conditions) that have a value
 * @param locals the parameters and locals
 * @param part the part of the move (a point, or a choice such as {@code queen}) that a {@code get} statement is reading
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
