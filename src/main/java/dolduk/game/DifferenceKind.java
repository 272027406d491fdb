package dolduk.game;

import dolduk.Internal;

/** Names what two programs, or two versions of one, disagree on. Where several kinds apply, the first is reported. */
@Internal
public enum DifferenceKind {
    ACCEPTANCE,
    BOARD,
    END,
    RESULT,
    NEXT_SIDE,
    /**
     * The displayed lines differ. This is checked only for programs that take no moves, and just evaluate a given
     * position.
     */
    OUTPUT
}
