package dolduk.search.play;

import dolduk.board.Colour;
import dolduk.search.EngineTracker;
import dolduk.search.SearchControl;
import dolduk.search.StartingPoint;
import dolduk.search.mcts.Budget;
import dolduk.search.mcts.Mcts;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** This player plays the move that a tree search finds best. If it is stopped, it plays the best found so far. */
final class MctsPlayer implements Player {
    private final Mcts search;
    private final Budget own;
    private final boolean takesAllTime;
    private final EngineTracker tracker;
    private Budget budget;
    private long seed;

    /** @param takesAllTime whether a clock replaces the player's own budget, instead of only limiting it */
    MctsPlayer(SearchControl control, boolean takesAdvice, Budget own, boolean takesAllTime) {
        this.search = new Mcts(control, Mcts.TREE_BYTES, takesAdvice);
        this.tracker = new EngineTracker(control);
        this.own = own;
        this.takesAllTime = takesAllTime;
        this.budget = own;
    }

    @Override
    public void setTimeShare(@Nullable Duration share) {
        budget = share == null ? own : takesAllTime ? Budget.of(share) : own.within(share);
    }

    @Override
    public void newGame(long newSeed) {
        seed = newSeed;
        search.reset(newSeed);
    }

    @Override
    public Optional<Choice> choose(StartingPoint place, Colour side) {
        Mcts.Findings found = search.search(place, side, budget);
        return found.moves().isEmpty()
                ? Optional.empty()
                : Optional.of(new Manners(search, place, side, budget, () -> tracker.at(place), seed).choose(found));
    }

    @Override
    public void close() {
        search.close();
    }
}
