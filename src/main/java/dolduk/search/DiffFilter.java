package dolduk.search;

import dolduk.board.Move;
import dolduk.game.DifferenceKind;
import java.util.EnumSet;
import java.util.Set;

/**
 * A filter says which differences between two programs are reported. A game in which they differ in another way is not
 * followed any further.
 *
 * @param passes whether games that contain a pass are compared
 */
public record DiffFilter(boolean passes, Set<Only> kinds) {
    public static final DiffFilter ALL = new DiffFilter(true, EnumSet.allOf(Only.class));

    /** These are the kinds of difference that a user can ask for. */
    public enum Only {
        A_REFUSES,
        B_REFUSES,
        /** The programs reach different boards, or give the next move to different sides. */
        BOARD,
        /** The programs differ on whether the game is over, on its result, or on the text that they display. */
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
