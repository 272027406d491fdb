package dolduk.runtime.engine;

/**
 * An ending says how a program ended its game.
 *
 * @param black Black's points for a score; for a win, 1 if Black won and otherwise 0
 * @param white White's points for a score; for a win, 1 if White won and otherwise 0
 */
public record Ending(Kind kind, long black, long white) {
    public static final Ending NO_RESULT = new Ending(Kind.NO_RESULT, 0, 0);

    public enum Kind {
        /** The program reached {@code end}, which names no winner. */
        NO_RESULT,
        WIN,
        DRAW,
        SCORE
    }
}
