package dolduk.debug.trace;

import dolduk.board.Colour;
import dolduk.board.Word;
import dolduk.diagnostic.Span;
import org.jspecify.annotations.Nullable;

/**
 * One transfer of control.
 *
 * @param from the statement or call that jumps; for a {@code FALL}, the label
 * @param depth how many calls are active around the jump
 * @param target the label that is reached, or the call that is entered or left
 * @param cause the condition whose block contains the jump, or else the last one that could have led elsewhere
 * @param side the side to move
 * @param word the word in the move, such as {@code pass}, if it caused the jump
 */
public record Jump(
        Kind kind,
        int turn,
        Span from,
        int depth,
        Section target,
        @Nullable Decision cause,
        Colour side,
        @Nullable Word word) {
    /** Tells whether the program jumped to a label, as opposed to falling into one, calling or returning. */
    public boolean isGoto() {
        return kind == Kind.GOTO || kind == Kind.WORD || kind == Kind.STUCK;
    }

    public enum Kind {
        GOTO,
        /**
         * A {@code get} (the statement that reads a move) has received a word, such as {@code pass}, instead of a
         * point.
         */
        WORD,
        /** A {@code get} has no legal move. */
        STUCK,
        /** Control falls into a label from the statement above it. */
        FALL,
        CALL,
        RETURN
    }
}
