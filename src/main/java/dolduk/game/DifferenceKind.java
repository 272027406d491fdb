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
    /** The displayed lines differ. This counts only between programs that judge a position. */
    OUTPUT
}
