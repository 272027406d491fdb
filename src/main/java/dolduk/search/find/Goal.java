package dolduk.search.find;

import dolduk.game.Program;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A goal describes the last move of the game to be found. The move must satisfy every component that is given.
 *
 * @param where a condition that must hold after the move; a refused move leaves the game as it was
 * @param label a label that the move's turn must pass, in any procedure
 * @param refused text that the reason for refusing the move must contain; if null, the move must be legal
 * @param stuck whether the move must leave a game that is not over but has no legal move
 */
public record Goal(
        @Nullable String where,
        @Nullable String label,
        @Nullable String refused,
        boolean stuck) {
    /** Returns the names of all labels in the program, including those inside its procedures. */
    public static Set<String> labels(Program program) {
        return program.rules().checked().labels().keySet();
    }
}
