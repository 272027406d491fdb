package dolduk.debug.trace;

import dolduk.board.Bits;
import dolduk.board.Colour;
import dolduk.board.Geometry;
import dolduk.board.Part;
import dolduk.board.Point;
import dolduk.diagnostic.Span;
import dolduk.lang.ir.Op;
import dolduk.lang.ir.Term;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A fact that an explanation shows about one part of a condition or a statement. A {@code get} is the statement that
 * reads one part of a move.
 */
public sealed interface Value {
    /**
     * One value of an expression.
     *
     * @param value the value, or null if there is none, as for a point off the board
     * @param setOn the statement of this turn that set the variable, or null
     */
    record Sample(@Nullable Object value, @Nullable Span setOn) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Sample that
                    && Objects.equals(setOn, that.setOn)
                    && Objects.deepEquals(value, that.value);
        }

        @Override
        public int hashCode() {
            return Objects.hashCode(setOn)
                    + (value instanceof long[] set ? (int) Bits.hash(set, 0) : Objects.hashCode(value));
        }
    }

    /**
     * An expression's value, or the different values that it had while a condition looped over its variables.
     *
     * @param isDecidingPoint whether the value is the point at which a quantifier, {@code A} (for all) or {@code E}
     *     (there is), stopped; such a value has no source text
     * @param pair in a statement with {@code p/q}, which runs once for each player, the player of this run; null
     *     elsewhere or if it is not known
     * @param more whether the expression had further values, which were not kept
     */
    record Computed(
            Term term, boolean isDecidingPoint, @Nullable Colour pair, List<Sample> samples, boolean more)
            implements Value {}

    record Called(ProcedureCall call) implements Value {}

    /**
     * Says that a condition's loop variable had no value to try, because its range of numbers or its family (a list of
     * sets or positions) was empty.
     */
    record EmptyDomain(Span domain, boolean isRange) implements Value {
        static EmptyDomain of(Term domain) {
            return new EmptyDomain(domain.span(), domain.op() == Op.RANGE);
        }
    }

    /**
     * Says where the operator {@code in} found a position in a family (a numbered list of positions).
     *
     * @param number the number of the matching position in the list, or 0 if none matches
     */
    record Membership(Span position, Span family, int number, int size) implements Value {}

    /**
     * Says which part of the move (a point, or a choice such as {@code queen}) a {@code get} statement received.
     *
     * @param part the part, or null if earlier statements had already read all of the move
     */
    record Handed(@Nullable Part part) implements Value {}

    /** Says that the move has a part too many: the program finished the turn without reading it. */
    record LeftOver(Part part) implements Value {}

    /** Says what a point holds (null if it is empty), when a {@code get} needed something else there. */
    record Holds(Point point, @Nullable Colour stone) implements Value {}

    /** Says that a {@code get} rejected a point because it is inside, or outside, a set. */
    record Lies(Point point, Span set, boolean inside) implements Value {}

    /** Says that a {@code get} is stuck because this side has no legal move. */
    record NoLegalMove(Colour side) implements Value {}

    /** Returns the points of the sets in this value, in reading order. */
    default List<Point> points(Geometry geometry) {
        List<Sample> samples = this instanceof Computed computed
                ? computed.samples()
                : this instanceof Called called
                        ? List.of(new Sample(called.call().result(), null))
                        : List.of();
        long[] union = geometry.none();
        for (Sample sample : samples) {
            union = sample.value() instanceof long[] set ? Bits.union(union, set) : union;
        }
        return geometry.points(union);
    }
}
