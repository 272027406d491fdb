package dolduk.search.find;

import dolduk.game.Program;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the last move of a game must have: all of those that are given.
 *
 * @param where a condition that holds after it; after a refused move, the game is as it was before
 * @param label one that its turn passes, in any procedure
 * @param refused text within the reason for its refusal; if null, it must be accepted
 * @param stuck whether it must leave no legal move and no result
 */
public record Goal(
        @Nullable String where,
        @Nullable String label,
        @Nullable String refused,
        boolean stuck) {
    /** The name of each label of the program, and of the procedures that it has. */
    public static Set<String> labels(Program program) {
        return program.rules().checked().labels().keySet();
    }
}
