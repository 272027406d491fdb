package dolduk.game;

import dolduk.Internal;

/** Says what a game's {@code agree} statement was given. */
@Internal
public enum Counting {
    /** The game is not over, or it ended without an {@code agree}. */
    NOT_ASKED,
    /** Nobody named any points, so the program took the empty set. */
    UNMARKED,
    /** The players or their record named the points. */
    AGREED,
    /** The record's score shows that points were agreed on, but it does not list them. The game has no result. */
    UNKNOWN
}
