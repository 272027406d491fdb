package dolduk.record;

import static dolduk.diagnostic.text.Messages.tr;

/** The limits on the size of a record. docs/formats.md states the same figures. */
public final class Limits {
    public static final int MEGABYTE = 1 << 20;
    public static final int FILE_BYTES = 64 * MEGABYTE;

    /** This smaller limit applies to the formats that hold one game and no variations. */
    public static final int ONE_GAME_BYTES = 2 * MEGABYTE;

    /**
     * One game may have this many entries in all. An entry is a move, or a mid-game change that adds or removes stones
     * by hand.
     */
    public static final int STEPS = 100_000;

    /** One game may set up this many points, counting every point of an SGF rectangle. */
    public static final int SETUP_POINTS = 500_000;

    /**
     * SGF variations may nest this deep. The limit exceeds {@link #STEPS} because some servers open a variation for
     * every move.
     */
    public static final int NESTING = 200_000;

    private Limits() {}

    public static String tooManySteps() {
        return tr("the game has more than 100,000 moves, which is the limit");
    }

    public static String tooManyPoints() {
        return tr("the game sets up more than 500,000 points, which is the limit");
    }
}
