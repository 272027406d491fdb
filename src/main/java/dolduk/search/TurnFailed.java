package dolduk.search;

import dolduk.board.Move;
import dolduk.diagnostic.Diagnostic;
import java.util.List;

/** A search met a move on which the program has a run-time error. */
public final class TurnFailed extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Diagnostic diagnostic;
    private final transient List<Move> moves;

    TurnFailed(Diagnostic diagnostic, List<Move> moves) {
        super(diagnostic.toString(), null, false, false);
        this.diagnostic = diagnostic;
        this.moves = moves;
    }

    public Diagnostic diagnostic() {
        return diagnostic;
    }

    /** From the start of the search; the last one fails. */
    public List<Move> moves() {
        return moves;
    }
}
