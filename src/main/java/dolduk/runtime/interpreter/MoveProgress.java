package dolduk.runtime.interpreter;

import dolduk.board.Position;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** How far a move has got. Immutable. */
final class MoveProgress {
    static final MoveProgress NOT_BEGUN = new MoveProgress(new int[0], 0, null);

    /** The parts taken. The array is never changed. */
    final int[] parts;

    /** The steps that they have cost. */
    final long spent;

    /** The board before the move; null while nothing can have changed it. */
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
