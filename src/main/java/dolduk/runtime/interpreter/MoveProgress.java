package dolduk.runtime.interpreter;

import dolduk.board.Position;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Records how far a move of several parts has got. A part is a point or a word: {@code E7-E8-queen} has three. It is
 * immutable.
 */
final class MoveProgress {
    static final MoveProgress NOT_BEGUN = new MoveProgress(new int[0], 0, null);

    /** These parts have been accepted so far. The array is never changed. */
    final int[] parts;

    /** Running the program for those parts has used this much of the turn's step limit. */
    final long spent;

    /** This is the board before the move began, or null if nothing has run yet. */
    final @Nullable Position before;

    MoveProgress(int[] parts, long spent, @Nullable Position before) {
        this.parts = parts;
        this.spent = spent;
        this.before = before;
    }

    int[] partsWith(int last) {
        int[] all = Arrays.copyOf(parts, parts.length + 1);
        all[parts.length] = last;
        return all;
    }

    boolean hasPoint() {
        for (int part : parts) {
            if (MoveCodes.isPoint(part)) {
                return true;
            }
        }
        return false;
    }
}
