package dolduk.record;

/** How much a record may hold. docs/formats.md states the same figures. */
final class Limits {
    static final int MEGABYTE = 1 << 20;
    static final int FILE_BYTES = 64 * MEGABYTE;

    /** For every format but SGF, as they hold one game and no variations. */
    static final int ONE_GAME_BYTES = 2 * MEGABYTE;

    /** Moves and mid-game setups of one game. */
    static final int STEPS = 100_000;

    /** Points that one game sets up, with its rectangles spelled out. */
    static final int SETUP_POINTS = 500_000;

    /** Some servers open a variation for every move, so this is above {@link #STEPS}. */
    static final int NESTING = 200_000;

    static final String TOO_MANY_STEPS = "the game has more than 100,000 moves, which is the limit";
    static final String TOO_MANY_POINTS = "the game sets up more than 500,000 points, which is the limit";

    private Limits() {}
}
