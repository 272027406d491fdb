package dolduk.search.mcts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Decisive moves are those that have won at once every time they were played, such as a step to the far row in a race.
 * A playout tries them first, which finds many immediate wins far more cheaply than trying every legal move. Threads
 * read the list while they play a batch of simulations, and it is updated only between batches.
 */
final class DecisiveMoves {
    private static final int MOST_PER_SIDE = 32;

    /** An entry is true if a move with that {@link MoveKeys} key has ever been played without winning at once. */
    private final boolean[] fallible = new boolean[MoveKeys.COUNT];

    private final List<Win> blacks = new ArrayList<>();
    private final List<Win> whites = new ArrayList<>();

    record Win(int key, int code) {}

    void clear() {
        Arrays.fill(fallible, false);
        blacks.clear();
        whites.clear();
    }

    /** Returns the side's decisive moves, which need not be legal in the current state. */
    List<Win> of(boolean black) {
        return black ? blacks : whites;
    }

    void learn(Simulation simulation) {
        int last = simulation.keys.size() - 1;
        for (int i = 0; i <= last; i++) {
            int key = simulation.keys.get(i);
            if (fallible[key]) {
                continue;
            }
            List<Win> wins = of(MoveKeys.isBlacks(key));
            if (i < last || !simulation.ended || simulation.reward != (MoveKeys.isBlacks(key) ? 2 : 0)) {
                fallible[key] = true;
                wins.removeIf(win -> win.key == key);
            } else if (wins.size() < MOST_PER_SIDE && wins.stream().noneMatch(win -> win.key == key)) {
                wins.add(new Win(key, simulation.codes.get(i)));
            }
        }
    }
}
