package dolduk.search;

import dolduk.board.Move;
import org.jspecify.annotations.Nullable;

/** A watcher inspects the moves that one {@link Walker} tries, and picks out a move that the search is looking for. */
public interface MoveWatcher {
    /** The walker calls this once for each legal move, after it has played the move and before it undoes it. */
    void played(int code);

    /** The walker calls this once it has undone all of a state's moves. It returns the first wanted move, or null. */
    @Nullable
    Move wanted();

    /** Returns the move that the watcher was inspecting when it threw a {@link RunError}. */
    Move failing();
}
