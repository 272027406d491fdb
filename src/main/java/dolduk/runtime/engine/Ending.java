package dolduk.runtime.engine;

/**
 * How a program ended its game.
 *
 * @param black for a score, Black's points; for a win, 1 for the winner and 0 for the loser
 */
public record Ending(Kind kind, long black, long white) {
    public static final Ending NO_RESULT = new Ending(Kind.NO_RESULT, 0, 0);

    public enum Kind {
        /** It reached {@code end}. */
        NO_RESULT,
        WIN,
        DRAW,
        SCORE
    }
}
