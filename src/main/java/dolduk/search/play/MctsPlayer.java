package dolduk.search.play;

import dolduk.board.Colour;
import dolduk.search.StartingPoint;
import dolduk.search.mcts.Budget;
import dolduk.search.mcts.Mcts;
import java.util.Optional;

/** This player plays the move that a tree search finds best. If it is stopped, it plays the best found so far. */
record MctsPlayer(Mcts search, Budget budget) implements Player {
    @Override
    public void newGame(long seed) {
        search.reset(seed);
    }

    @Override
    public Optional<Choice> choose(StartingPoint place, Colour side) {
        Mcts.Findings found = search.search(place, side, budget);
        return found.moves().isEmpty()
                ? Optional.empty()
                : Optional.of(new Choice(found.moves().get(0).move(), found.iterations(), found.moves()));
    }

    @Override
    public void close() {
        search.close();
    }
}
