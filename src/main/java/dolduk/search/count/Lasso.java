package dolduk.search.count;

import dolduk.board.Move;
import java.util.ArrayList;
import java.util.List;

/** A lasso is a game that can go on for ever: after the prefix, the loop leads back to the state in which it began. */
public record Lasso(List<Move> prefix, List<Move> loop) {
    /** Returns the prefix followed by that many repetitions of the loop. */
    public List<Move> unrolled(int laps) {
        List<Move> moves = new ArrayList<>(prefix);
        for (int lap = 0; lap < laps; lap++) {
            moves.addAll(loop);
        }
        return moves;
    }
}
