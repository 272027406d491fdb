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

/** What one part of a condition or a statement came to. */
public sealed interface Value {
    /**
     * One value of a term.
     *
     * @param value null if it is absent
     * @param setOn for a variable, the statement of this turn that set it; otherwise null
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
     * A term's value, or the different values that it had during a search.
     *
     * @param isDecidingPoint whether it is the point at which {@code A} or {@code E} stopped, which has no text of its own
     * @param pair in a {@code (p/q)} statement, the colour that {@code p/q} stood for, if that is known
     * @param more whether it had further values, which were not kept
     */
    record Computed(
            Term term, boolean isDecidingPoint, @Nullable Colour pair, List<Sample> samples, boolean more)
            implements Value {}

    record Called(ProcedureCall call) implements Value {}

    /** A range or a family that gave a letter nothing to run through. */
    record EmptyDomain(Span domain, boolean isRange) implements Value {
        static EmptyDomain of(Term domain) {
            return new EmptyDomain(domain.span(), domain.op() == Op.RANGE);
        }
    }

    /**
     * Where {@code in} found a position in a family.
     *
     * @param number the member's number, or 0 if it is none of them
     */
    record Membership(Span position, Span family, int number, int size) implements Value {}

    /**
     * What a {@code get} was handed.
     *
     * @param part null if the move had none left
     */
    record Handed(@Nullable Part part) implements Value {}

    /** A part that came after the move was complete. */
    record LeftOver(Part part) implements Value {}

    /** What a point holds, where a {@code get} wanted something else there. */
    record Holds(Point point, @Nullable Colour stone) implements Value {}

    /** That a point is in a set or is not, where this keeps it from a {@code get}. */
    record Lies(Point point, Span set, boolean inside) implements Value {}

    /** Why a {@code get} is stuck. */
    record NoLegalMove(Colour side) implements Value {}

    /** The points of the sets in it, in reading order. */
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
