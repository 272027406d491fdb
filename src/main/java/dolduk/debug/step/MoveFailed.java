package dolduk.debug.step;

import dolduk.board.Move;
import dolduk.runtime.engine.RunError;

/** The legal moves cannot be listed, because trying one of them meets a run-time error. Nothing has changed. */
public final class MoveFailed extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Move move;
    private final RunError error;

    MoveFailed(Move move, RunError error) {
        super(null, error, false, false);
        this.move = move;
        this.error = error;
    }

    public Move move() {
        return move;
    }

    public RunError error() {
        return error;
    }
}
