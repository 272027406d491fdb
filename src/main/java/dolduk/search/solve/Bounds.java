package dolduk.search.solve;

import dolduk.Internal;
import dolduk.board.Colour;
import dolduk.game.Result;
import java.util.Optional;

/**
 * Bounds are what has been proved about the result of best play: {@code least} is the worst that it can be for Black,
 * and {@code most} the best. If nothing is known, they are a win for White and a win for Black.
 */
public record Bounds(Result least, Result most) {
    @Internal
    public static final Bounds UNKNOWN = new Bounds(new Result(Colour.WHITE, null), new Result(Colour.BLACK, null));

    /** Returns the result of best play, or empty if the bounds still differ. */
    public Optional<Result> exact() {
        return least.equals(most) ? Optional.of(least) : Optional.empty();
    }

    /**
     * Returns a proved lower bound on the side's winning margin. An outright win, which has no margin, counts as
     * infinite.
     */
    @Internal
    public double leastLead(Colour side) {
        Result worst = side == Colour.BLACK ? least : most;
        double size = worst.margin() == null
                ? Double.POSITIVE_INFINITY
                : worst.margin().doubleValue();
        return worst.winner() == null ? 0 : worst.winner() == side ? size : -size;
    }

    /**
     * Returns the bounds of a position in which {@code chooser} has two options, one with these bounds and one with
     * {@code other}.
     */
    @Internal
    public Bounds or(Bounds other, Colour chooser) {
        boolean raisesLeast = other.leastLead(Colour.BLACK) > leastLead(Colour.BLACK);
        boolean raisesMost = other.leastLead(Colour.WHITE) < leastLead(Colour.WHITE);
        boolean black = chooser == Colour.BLACK;
        return new Bounds(raisesLeast == black ? other.least : least, raisesMost == black ? other.most : most);
    }
}
