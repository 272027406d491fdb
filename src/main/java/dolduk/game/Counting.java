package dolduk.game;

import dolduk.Internal;

/**
 * A program's {@code agree} statement asks the players for a set of points at the end of the game, such as the dead
 * stones in Go. Each constant says how that question was answered.
 */
@Internal
public enum Counting {
    /** The game is not over, or it ended without an {@code agree}. */
    NOT_ASKED,
    /** Nobody named any points, so the program received the empty set. */
    UNMARKED,
    /** The players or the game record named the points. */
    AGREED,
    /**
     * The record's score implies that the players agreed on some points, such as dead stones, but the record does not
     * list them. The game has no result.
     */
    UNKNOWN
}
