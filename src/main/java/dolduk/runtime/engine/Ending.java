package dolduk.runtime.engine;

import org.jspecify.annotations.Nullable;

/**
 * An ending says how a program ended its game.
 *
 * @param black Black's score if the game was scored; if it ended with {@code win}, 1 if Black won and otherwise 0
 * @param white the same for White
 * @param reason why the game is void, and otherwise empty
 * @param agreement the board points that the players agreed on at the end, such as dead stones, including any that the
 *     program added; null if the program ran no {@code agree} statement
 */
public record Ending(
        Kind kind,
        long black,
        long white,
        String reason,
        @Nullable Agreement agreement) {
    public static final Ending NO_RESULT = new Ending(Kind.NO_RESULT, 0, 0);

    public Ending(Kind kind, long black, long white) {
        this(kind, black, white, "", null);
    }

    public Ending with(Agreement agreed) {
        return new Ending(kind, black, white, reason, agreed);
    }

    /** Tells whether the game ended with no result or was void. A draw counts as decided. */
    public boolean isUndecided() {
        return kind == Kind.NO_RESULT || kind == Kind.VOID;
    }

    public enum Kind {
        /** The program reached {@code end}, which names no winner. */
        NO_RESULT,
        WIN,
        DRAW,
        SCORE,
        VOID
    }
}
