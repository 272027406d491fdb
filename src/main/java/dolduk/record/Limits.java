package dolduk.record;

import static dolduk.diagnostic.text.Messages.tr;

/** How much a record may hold. docs/formats.md states the same figures. */
public final class Limits {
    public static final int MEGABYTE = 1 << 20;
    public static final int FILE_BYTES = 64 * MEGABYTE;

    /** For the formats that hold one game and no variations. */
    public static final int ONE_GAME_BYTES = 2 * MEGABYTE;

    /** Moves and mid-game setups of one game. */
    public static final int STEPS = 100_000;

    /** Points that one game sets up, with its rectangles spelled out. */
    public static final int SETUP_POINTS = 500_000;

    /** Some servers open a variation for every move, so this is above {@link #STEPS}. */
    public static final int NESTING = 200_000;

    private Limits() {}

    public static String tooManySteps() {
        return tr("the game has more than 100,000 moves, which is the limit");
    }

    public static String tooManyPoints() {
        return tr("the game sets up more than 500,000 points, which is the limit");
    }
}
