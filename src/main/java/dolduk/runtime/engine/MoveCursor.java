package dolduk.runtime.engine;

import dolduk.board.Move;
import dolduk.board.Part;
import dolduk.board.Point;
import dolduk.board.Word;
import java.util.List;

/**
 * Goes through the legal moves of one state by playing each in turn. While a move stands, the game may be played on, but it
 * must be taken back to that move before the cursor is used again.
 */
public interface MoveCursor {
    /**
     * Takes back the move that stands, and plays the next legal one. False, with the game as it was at first, if there is none.
     *
     * @throws RunError if trying a move fails; the game is then as it was at first
     */
    boolean playNext();

    /** The move that stands, or whose try has just failed. It has no colour. */
    Move move();

    /** Its {@link Engine#code code}. */
    int code();

    /** Takes back the move that stands, if one does, and offers no more. */
    void close();

    /** All the moves that are left. None stands afterwards. */
    List<Move> toList();

    /**
     * Of the moves that are left, those that the gets offer and the program then refuses. One that has parts ends at the part
     * that is refused. None stands afterwards.
     */
    List<Move> refused();

    /** How many are left. None stands afterwards. */
    long count();

    /** The order in which every cursor offers moves, part by part: points in reading order, then words alphabetically, then the pass. */
    static int compare(Move a, Move b) {
        List<Part> first = a.parts();
        List<Part> second = b.parts();
        for (int i = 0; i < Math.min(first.size(), second.size()); i++) {
            int order = compare(first.get(i), second.get(i));
            if (order != 0) {
                return order;
            }
        }
        return Integer.compare(first.size(), second.size());
    }

    private static int compare(Part a, Part b) {
        if (a instanceof Word first && b instanceof Word second) {
            return first.isPass() || second.isPass()
                    ? Boolean.compare(first.isPass(), second.isPass())
                    : first.text().compareTo(second.text());
        }
        return a instanceof Point first && b instanceof Point second
                ? first.compareTo(second)
                : a instanceof Point ? -1 : 1;
    }
}
