package dolduk.runtime.interpreter;

import dolduk.runtime.engine.RunError;
import dolduk.runtime.engine.SplitMix;
import dolduk.runtime.engine.Verdict;
import dolduk.runtime.interpreter.state.State;
import java.util.Arrays;

/**
 * Draws candidates without replacement until the program accepts one. Every legal move is a candidate once, and the first
 * legal move of a random order is uniform among the legal.
 */
final class EvenDraw implements RandomDraw.Method, LegalMoves.Candidates {
    private final MovePlayer player;
    private final State state;
    private final MoveCodes codes;

    /** Each candidate has its earlier parts here and its last in {@link #lastParts}. */
    private MoveProgress[] beginnings = new MoveProgress[64];

    private int[] lastParts = new int[64];
    private int count;
    private int move;

    EvenDraw(MovePlayer player, State state) {
        this.player = player;
        this.state = state;
        this.codes = player.codes();
    }

    @Override
    public boolean play(SplitMix random) {
        count = 0;
        LegalMoves moves = player.legalMoves(state.side, MoveProgress.NOT_BEGUN);
        try {
            moves.listCandidates(this);
        } catch (RunError error) {
            move = moves.code();
            throw error;
        }
        for (; count > 0; count--) {
            int place = random.below(count);
            int[] parts = beginnings[place].partsWith(lastParts[place]);
            move = codes.code(parts);
            if (player.play(parts, state.side, null) == Verdict.ACCEPTED) {
                return true;
            }
            beginnings[place] = beginnings[count - 1];
            lastParts[place] = lastParts[count - 1];
        }
        return false;
    }

    @Override
    public void add(MoveProgress before, int last) {
        if (count == lastParts.length) {
            beginnings = Arrays.copyOf(beginnings, count * 2);
            lastParts = Arrays.copyOf(lastParts, count * 2);
        }
        beginnings[count] = before;
        lastParts[count++] = last;
    }

    @Override
    public int code() {
        return move;
    }
}
