package dolduk.game;

import dolduk.Internal;

/** What two programs, or two versions of one, disagree on: the first of these that applies. */
@Internal
public enum DifferenceKind {
    ACCEPTANCE,
    BOARD,
    END,
    RESULT,
    NEXT_SIDE,
    /** What two judges display. Between programs that take moves it does not count. */
    OUTPUT
}
