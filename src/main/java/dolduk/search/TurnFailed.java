package dolduk.search;

import dolduk.board.Move;
import dolduk.diagnostic.Diagnostic;
import java.util.ArrayList;
import java.util.List;

/** This exception unwinds a search, as far as {@link SearchControl#run}, when the program has a run-time error. */
public final class TurnFailed extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Diagnostic diagnostic;
    private final transient List<Move> moves;

    TurnFailed(Diagnostic diagnostic, List<Move> moves) {
        super(diagnostic.toString(), null, false, false);
        this.diagnostic = diagnostic;
        this.moves = moves;
    }

    /** Returns this failure with the earlier moves put in front of its own. */
    public TurnFailed after(List<Move> earlier) {
        List<Move> all = new ArrayList<>(earlier);
        all.addAll(moves);
        return new TurnFailed(diagnostic, all);
    }

    /** Returns this failure with its first {@code played} moves left out. */
    public TurnFailed without(int played) {
        return new TurnFailed(diagnostic, moves.subList(played, moves.size()));
    }

    public Diagnostic diagnostic() {
        return diagnostic;
    }

    /** Returns the moves from the search's starting point. The last of them causes the error. */
    public List<Move> moves() {
        return moves;
    }
}
