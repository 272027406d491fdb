package dolduk.search.play;

import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.runtime.engine.SplitMix;
import dolduk.search.EngineTracker;
import dolduk.search.SearchControl;
import dolduk.search.StartingPoint;
import java.util.List;
import java.util.Optional;

/** This player chooses uniformly at random among the legal moves. */
final class UniformPlayer implements Player {
    private final EngineTracker tracker;
    private SplitMix random = new SplitMix(0, 0);

    UniformPlayer(SearchControl control) {
        this.tracker = new EngineTracker(control);
    }

    @Override
    public void newGame(long seed) {
        random = new SplitMix(seed, 0);
    }

    @Override
    public Optional<Choice> choose(StartingPoint place, Colour side) {
        List<Move> legal = tracker.legalMoves(place, side);
        return legal.isEmpty() ? Optional.empty() : Optional.of(Choice.of(legal.get(random.below(legal.size()))));
    }
}
