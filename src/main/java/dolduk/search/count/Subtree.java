package dolduk.search.count;

import dolduk.board.Move;
import dolduk.search.Walker;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Supplier;

/**
 * A summary of the games that continue from one state.
 *
 * @param stuck whether one of them reaches a state where the game is not over but no move is legal
 */
record Subtree(BigInteger count, boolean stuck) {
    static final Subtree ONE = new Subtree(BigInteger.ONE, false);

    Subtree plus(Subtree other) {
        return new Subtree(count.add(other.count), stuck || other.stuck);
    }

    /**
     * Returns the first game, in move order, that is not over but has no legal move. The subtree of the walker's
     * current state must contain one.
     *
     * @param here gives the subtree of whichever state the walker is in
     */
    static List<Move> firstStuck(Walker walker, Supplier<Subtree> here) {
        for (Walker.Branches branches = walker.branches(); branches.playNext(); ) {
            if (here.get().stuck) {
                branches = walker.branches();
            }
        }
        return walker.moves(walker.path());
    }
}
