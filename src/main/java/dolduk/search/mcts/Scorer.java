package dolduk.search.mcts;

import dolduk.board.Colour;
import dolduk.game.Result;
import dolduk.runtime.engine.Ending;
import dolduk.runtime.engine.Engine;

/** A scorer turns the end of a game into a reward. It builds a {@link Result} only for scored games, to save time. */
record Scorer(double komi) {
    /** Returns Black's reward: 2 for a win, 0 for a loss, and 1 for a draw or a game with no result. */
    int reward(Engine engine) {
        Ending ending = engine.ending();
        if (ending == null || ending.kind() != Ending.Kind.SCORE) {
            return ending == null || ending.kind() != Ending.Kind.WIN ? 1 : ending.black() > ending.white() ? 2 : 0;
        }
        Colour winner = Result.of(ending, komi).orElseThrow().winner();
        return winner == null ? 1 : winner == Colour.BLACK ? 2 : 0;
    }
}
