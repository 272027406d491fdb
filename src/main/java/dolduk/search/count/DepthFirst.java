package dolduk.search.count;

import dolduk.runtime.engine.StateKey;
import dolduk.search.SearchControl;
import dolduk.search.Walker;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A depth-first search that visits each state once and ends at the first cycle. It can count games as it goes. */
final class DepthFirst {
    /** A visit is a state on the path from the start to the current state. */
    private static final class Visit {
        final int state;
        final Walker.Branches branches;
        /** This sums up the games that follow the moves tried so far. It is null if no move has been tried. */
        @Nullable
        Subtree below;

        Visit(int state, Walker.Branches branches) {
            this.branches = branches;
            this.state = state;
        }

        void add(Subtree more) {
            below = below == null ? more : below.plus(more);
        }
    }

    private final Walker walker;
    private final Subtrees subtrees;
    private final Runnable onEachMove;
    private final List<Visit> visits = new ArrayList<>();
    private final Set<Integer> open = new HashSet<>();

    private DepthFirst(Walker walker, Subtrees subtrees, Runnable onEachMove) {
        this.walker = walker;
        this.subtrees = subtrees;
        this.onEachMove = onEachMove;
    }

    /** Returns the first cycle, or else a finite count of games. The count is meaningless unless {@code counting}. */
    static Count.Answer search(Supplier<Walker> walkers, boolean counting, SearchControl control) {
        Subtrees subtrees = new Subtrees(counting, control);
        HelperThreads helpers = new HelperThreads(walkers, control);
        return helpers.runWith(
                () -> new DepthFirst(walkers.get(), subtrees, () -> {}).answer(), Integer.MAX_VALUE, walker -> {
                    if (new DepthFirst(walker, subtrees, helpers::checkCancelled).run() != null) {
                        helpers.cancel();
                    }
                });
    }

    private Count.Answer answer() {
        Lasso lasso = run();
        if (lasso != null) {
            return new Count.Endless(lasso);
        }
        Subtree all = visited();
        return new Count.Finite(all.count(), all.stuck() ? Subtree.firstStuck(walker, this::visited) : null);
    }

    /** Searches from the walker's current state, and returns the first cycle, or null if every game from there ends. */
    private @Nullable Lasso run() {
        int start = number();
        if (subtrees.get(start) == null) {
            enter(start);
        }
        while (!visits.isEmpty()) {
            onEachMove.run();
            Visit visit = visits.get(visits.size() - 1);
            if (!visit.branches.playNext()) {
                leave();
                continue;
            }
            int state = number();
            Subtree known = subtrees.get(state);
            if (known != null) {
                visit.add(known);
            } else if (open.contains(state)) {
                return lasso(state);
            } else {
                enter(state);
            }
        }
        return null;
    }

    private int number() {
        StateKey key = walker.key();
        return subtrees.number(key.words(), key.length(), true);
    }

    private Subtree visited() {
        return Objects.requireNonNull(subtrees.get(number()));
    }

    private void enter(int state) {
        open.add(state);
        visits.add(new Visit(state, walker.branches()));
    }

    private void leave() {
        Visit visit = visits.remove(visits.size() - 1);
        Subtree below = visit.below != null ? visit.below : new Subtree(BigInteger.ONE, !walker.isOver());
        open.remove(visit.state);
        subtrees.put(visit.state, below);
        if (!visits.isEmpty()) {
            visits.get(visits.size() - 1).add(below);
        }
    }

    private Lasso lasso(int repeated) {
        int entry = 0;
        while (visits.get(entry).state != repeated) {
            entry++;
        }
        int[] path = walker.path();
        return new Lasso(
                walker.moves(Arrays.copyOf(path, entry)), walker.moves(Arrays.copyOfRange(path, entry, path.length)));
    }
}
