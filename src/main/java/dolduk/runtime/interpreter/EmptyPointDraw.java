package dolduk.runtime.interpreter;

import dolduk.board.Bits;
import dolduk.board.Geometry;
import dolduk.board.Position;
import dolduk.runtime.engine.SplitMix;
import dolduk.runtime.engine.Verdict;
import dolduk.runtime.interpreter.node.GetSite;
import dolduk.runtime.interpreter.state.State;

/**
 * Plays a random move when the waiting {@code get} (the statement that reads a move) accepts any empty point or the
 * pass. It draws candidates without replacement until the program accepts one. The list of candidates is updated from
 * move to move instead of being rebuilt, since few points change.
 */
final class EmptyPointDraw implements RandomDraw.Method {
    private final TurnRunner runner;
    private final State state;

    /** This holds the pass and the empty points, in any order. */
    private final int[] candidates;

    /** The entry at {@code candidate - MoveCodes.PASS} is that candidate's index in {@link #candidates}. */
    private final int[] places;

    private final long[] none;
    private int count;

    /** This is the set of empty points as it was at the last update. */
    private long[] listed;

    private int drawn = MoveCodes.PASS;

    EmptyPointDraw(TurnRunner runner, State state) {
        Geometry geometry = state.geometry;
        this.runner = runner;
        this.state = state;
        this.none = geometry.none();
        this.candidates = new int[geometry.size().points() + 1];
        this.places = new int[geometry.indexLimit() - MoveCodes.PASS];
        this.listed = none;
        restart();
    }

    void restart() {
        count = 0;
        put(MoveCodes.PASS, count++);
        listed = none;
    }

    @Override
    public boolean play(SplitMix random) {
        follow(state.position.holding(Position.EMPTY), drawn);
        for (int untried = count; untried > 0; untried--) {
            int place = random.below(untried);
            drawn = candidates[place];
            if ((drawn != MoveCodes.PASS || runner.waiting().places().onPass() != GetSite.NONE)
                    && runner.deliver(drawn, state.side, MoveProgress.NOT_BEGUN, null) == Verdict.ACCEPTED) {
                return true;
            }
            swap(place, untried - 1);
        }
        return false;
    }

    @Override
    public int code() {
        return drawn;
    }

    private void swap(int a, int b) {
        int first = candidates[a];
        put(candidates[b], a);
        put(first, b);
    }

    /**
     * Brings the candidates up to date, in time proportional to the number of points that have changed.
     *
     * @param played the candidate that was drawn last
     */
    private void follow(long[] empty, int played) {
        if (played >= 0 && Bits.distance(empty, listed) == 1 && Bits.has(listed, played) && !Bits.has(empty, played)) {
            // Usually only the played point has changed. This shortcut avoids the general loop, whose branches the
            // processor often mispredicts.
            remove(played);
        } else {
            followChanges(empty);
        }
        listed = empty;
    }

    private void followChanges(long[] empty) {
        for (int w = 0, words = Bits.words(empty); w < words; w++) {
            for (long changed = empty[w] ^ listed[w]; changed != 0; changed &= changed - 1) {
                int index = (w << 6) + Long.numberOfTrailingZeros(changed);
                if ((empty[w] >>> index & 1) != 0) {
                    put(index, count++);
                } else {
                    remove(index);
                }
            }
        }
    }

    private void remove(int point) {
        put(candidates[--count], places[point - MoveCodes.PASS]);
    }

    private void put(int candidate, int place) {
        candidates[place] = candidate;
        places[candidate - MoveCodes.PASS] = place;
    }
}
