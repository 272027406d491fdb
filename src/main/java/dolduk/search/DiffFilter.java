package dolduk.search;

import dolduk.board.Move;
import dolduk.game.DifferenceKind;
import java.util.EnumSet;
import java.util.Set;

/**
 * Which differences between two programs count. A game in which they part in another way is followed no further.
 *
 * @param passes whether games with a pass are compared
 */
public record DiffFilter(boolean passes, Set<Only> kinds) {
    public static final DiffFilter ALL = new DiffFilter(true, EnumSet.allOf(Only.class));

    /** The kinds that a user can choose among. */
    public enum Only {
        A_REFUSES,
        B_REFUSES,
        /** The board, or the side that is to move on it. */
        BOARD,
        /** Whether the game is over, its result, or what a judge displays. */
        RESULT
    }

    public boolean follows(Move move) {
        return passes || !move.isPass();
    }

    public boolean counts(DifferenceKind difference, boolean firstRefuses) {
        return kinds.contains(
                switch (difference) {
                    case ACCEPTANCE -> firstRefuses ? Only.A_REFUSES : Only.B_REFUSES;
                    case BOARD, NEXT_SIDE -> Only.BOARD;
                    case END, RESULT, OUTPUT -> Only.RESULT;
                });
    }
}
