package dolduk.runtime.engine;

import dolduk.board.Move;
import dolduk.board.Part;
import dolduk.board.Point;
import dolduk.board.Word;
import java.util.List;

/**
 * Goes through the legal moves of one state by playing each in turn. The caller may play further moves after the
 * <em>current</em> one, but must take them back before it uses the cursor again. "As it was at first" means the state
 * in which the cursor was created.
 *
 * <p>A move has one or more <em>parts</em>, each a point or a word: {@code E7-E8-queen} has three.
 */
public interface MoveCursor {
    /**
     * Takes back the current move, and plays the next legal one. If there is none, it returns false and leaves the game
     * as it was at first.
     *
     * @throws RunError if trying a move fails; the game is then as it was at first
     */
    boolean playNext();

    /** Returns the current move, or the move whose trial has just thrown an error. The move has no colour. */
    Move move();

    /** Returns the {@link Engine#code code} of {@link #move}. */
    int code();

    /** Takes back the current move, if there is one, and ends the iteration. */
    void close();

    /** Returns all the remaining legal moves, and leaves the game as it was at first. */
    List<Move> toList();

    /**
     * Returns the remaining moves that have a form which the program accepts, such as an empty point, but that its
     * rules then refuse. It leaves the game as it was at first. A move of several parts is cut off after the part that
     * is refused.
     */
    List<Move> refused();

    /** Counts the remaining legal moves, and leaves the game as it was at first. */
    long count();

    /**
     * Compares moves in the order in which every cursor gives them. Moves are compared part by part: points come first,
     * in reading order, then words alphabetically, and then the pass.
     */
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
