package dolduk.board;

import org.jspecify.annotations.Nullable;

/**
 * A stone played, or a pass.
 *
 * @param colour who plays it; null for whoever is to move
 * @param point null for a pass
 */
public record Move(@Nullable Colour colour, @Nullable Point point) {
    public static final Move PASS = new Move(null, null);

    public static Move at(Point point) {
        return new Move(null, point);
    }

    /** The same move by a named side. */
    public Move by(Colour side) {
        return new Move(side, point);
    }
}
