package dolduk.search.solve;

import dolduk.runtime.engine.Ending;
import dolduk.search.StateTable;
import dolduk.search.Walker;
import java.util.Arrays;

/**
 * A null-window alpha-beta search. Each pass asks whether Black can guarantee one target value, and stores the bounds
 * that it proves on the way. Nothing is stored for a line of play that is cut short by a repeated state, by the depth
 * limit (the horizon) or by the limit on visited states (the budget). The passes are grouped into rounds, each with a
 * larger budget than the last.
 */
final class AlphaBeta {
    private static final int UNLIMITED = Integer.MAX_VALUE;
    private static final int DEEPEST_HORIZON = 63;

    /** The first round may visit this many states, and each later round four times as many as the one before. */
    private static final long FIRST_BUDGET = 2_000;

    /** Once play is known to cycle, the search looks for short wins only until a round's budget exceeds this. */
    private static final long CYCLIC_BUDGET = 600_000;

    /**
     * In a cyclic game, the search also gives up once the budget is this many times the number of distinct states seen.
     * There are then few enough states for retrograde analysis.
     */
    private static final long VISITS_PER_STATE = 32;

    /** A visit collects what one state's moves have shown so far. Its values are for the side to move. */
    private final class Visit {
        final int state;
        final int sign;

        /** A move that guarantees at least this value causes a cutoff, so the state's other moves need not be tried. */
        final int wanted;

        /**
         * This is the highest upper bound among the moves that do not reach {@code wanted}. Ties go to the move that
         * resists longest.
         */
        int best = Integer.MIN_VALUE;

        int bestMove = BoundTable.NO_MOVE;
        int bestHeight;
        int height;
        boolean needsNoResult;
        boolean settled;

        Visit(int state) {
            this.state = state;
            this.sign = GameValue.sign(walker.engine().side());
            this.wanted = sign > 0 ? target : 1 - target;
        }

        void takeEnding(int move, Ending ending) {
            int worth = sign * values.of(ending);
            boolean noResult = ending.isUndecided();
            if (worth >= wanted) {
                succeed(move, worth, 0, noResult);
            } else {
                fallShort(move, worth, 0, noResult);
            }
        }

        /**
         * Records the move's outcome from the bounds of the state that it leads to. Returns false if those bounds do
         * not yet show whether the move is good enough.
         */
        boolean take(int move, int child) {
            if (table.assured(child, sign) >= wanted) {
                succeed(move, table.assured(child, sign), table.height(child), table.needsNoResult(child, sign));
            } else if (-table.assured(child, -sign) < wanted) {
                fallShort(move, -table.assured(child, -sign), table.height(child), table.needsNoResult(child, -sign));
            } else {
                return false;
            }
            return true;
        }

        private void succeed(int move, int worth, int below, boolean noResult) {
            table.assure(state, sign, worth, below + 1, noResult);
            table.setMove(state, move);
            settled = true;
        }

        private void fallShort(int move, int worth, int below, boolean noResult) {
            if (worth > best || (worth == best && below > bestHeight)) {
                best = worth;
                bestMove = move;
                bestHeight = below;
            }
            height = Math.max(height, below + 1);
            needsNoResult |= noResult;
        }

        /** Stores the state's bound once every move has fallen short. A state with no legal move is a draw. */
        void fail() {
            if (bestMove == BoundTable.NO_MOVE) {
                table.assure(state, sign, GameValue.DRAW, 0, true);
                table.assure(state, -sign, GameValue.DRAW, 0, true);
                return;
            }
            table.assure(state, -sign, -best, height, needsNoResult);
            if (table.assured(state, sign) == -GameValue.WIN) {
                table.setMove(state, bestMove);
            }
        }
    }

    private final Walker walker;
    private final GameValue values;
    private final BoundTable table;
    private final MoveOrder order;

    /** The current pass asks whether Black can guarantee this value. */
    private int target;

    /**
     * In a pass with a horizon, this is the side that seeks a proof: 1 for Black and -1 for White. In a pass with no
     * horizon it is 0.
     */
    private int attacker;

    private int passes;
    private long visited;
    private long deadline;
    private boolean cyclic;

    AlphaBeta(Walker walker, GameValue values, BoundTable table) {
        this.walker = walker;
        this.values = values;
        this.table = table;
        this.order = new MoveOrder(walker, values);
    }

    /**
     * Proves the exact value of the walker's current state, in which the game must not be over. Returns false if play
     * cycles and no short proof is found.
     */
    boolean solve() {
        int state = table.findOrAdd(walker.key());
        while (!table.isExact(state)) {
            int lower = table.assured(state, 1);
            int upper = -table.assured(state, -1);
            target = Math.max(lower + 1, Math.min(upper, GameValue.DRAW));
            if (!decide(state)) {
                return false;
            }
        }
        return true;
    }

    private boolean isDecided(int state) {
        return table.assured(state, 1) >= target || -table.assured(state, -1) < target;
    }

    /**
     * Decides whether Black can guarantee the target, or returns false on giving up. Part of each round goes to
     * iterative deepening, because a plain depth-first search can miss a short win in a wide game for a long time.
     */
    private boolean decide(int state) {
        int horizon = 0;
        for (long budget = FIRST_BUDGET; !isDecided(state); budget *= 4) {
            if (cyclic && budget > Math.min(CYCLIC_BUDGET, VISITS_PER_STATE * table.size())) {
                return false;
            }
            deadline = visited + (cyclic ? budget : budget / 8);
            while (horizon < DEEPEST_HORIZON && pass(state, 1, horizon) && pass(state, -1, horizon)) {
                horizon++;
            }
            deadline = visited + budget;
            if (!cyclic) {
                pass(state, 0, UNLIMITED);
            }
        }
        return true;
    }

    /** Runs one pass, and returns true if it finished within the budget but left the state undecided. */
    private boolean pass(int state, int side, int horizon) {
        attacker = side;
        passes++;
        if (!isDecided(state)) {
            search(state, horizon);
        }
        return visited < deadline && !isDecided(state);
    }

    private void search(int state, int horizon) {
        long before = visited++;
        Visit visit = new Visit(state);
        int[] open = new int[8];
        int count = 0;
        Walker.Branches branches = walker.branches();
        while (!visit.settled && branches.playNext()) {
            if (!takeKnown(visit, branches.code())) {
                open = count < open.length ? open : Arrays.copyOf(open, count * 2);
                open[count++] = branches.code();
            }
        }
        branches.close();
        if (visit.settled) {
            order.refuted(table.move(state), visit.sign, table.height(state));
        } else if (count == 0) {
            visit.fail();
        } else if (horizon > 0) {
            order.sort(open, count, visit.sign);
            table.setOnPath(state, true);
            searchMoves(visit, open, count, horizon);
            table.setOnPath(state, false);
            if (attacker == 0) {
                order.searched(visited - before);
            }
        }
    }

    /** Records the move just played, and returns true, if it ends the game or the table already decides it. */
    private boolean takeKnown(Visit visit, int move) {
        Ending ending = walker.ending();
        if (ending != null) {
            visit.takeEnding(move, ending);
            return true;
        }
        int child = table.find(walker.key());
        return child != StateTable.ABSENT && visit.take(move, child);
    }

    private void searchMoves(Visit visit, int[] moves, int count, int horizon) {
        boolean allKnown = true;
        for (int i = 0; i < count && visited < deadline; i++) {
            walker.replay(moves[i]);
            int child = table.findOrAdd(walker.key());
            if (table.isOnPath(child)) {
                cyclic = true;
            } else if (!isDecided(child) && (attacker == 0 || table.note(child, passes << 6 | horizon))) {
                search(child, attacker == 0 ? UNLIMITED : horizon - 1);
            }
            walker.undo();
            if (!visit.take(moves[i], child)) {
                allKnown = false;
                if (visit.sign != attacker) {
                    return;
                }
            } else if (visit.settled) {
                order.refuted(moves[i], visit.sign, table.height(visit.state));
                return;
            } else if (allKnown && i == count - 1) {
                visit.fail();
            }
        }
    }
}
