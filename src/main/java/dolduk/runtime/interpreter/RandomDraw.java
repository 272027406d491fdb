package dolduk.runtime.interpreter;

import dolduk.board.Position;
import dolduk.runtime.engine.RandomMoves;
import dolduk.runtime.engine.RunError;
import dolduk.runtime.engine.SplitMix;
import dolduk.runtime.engine.Verdict;
import dolduk.runtime.interpreter.state.State;
import java.util.Arrays;

/**
 * Draws candidates without replacement until the program accepts one. Every legal move is a candidate once, and the first
 * legal move of a random order is uniform among the legal.
 */
final class RandomDraw implements RandomMoves, LegalMoves.Candidates {
    private final MovePlayer player;
    private final State state;
    private final GetTable gets;
    private final MoveCodes codes;
    private final EmptyPointDraw emptyPoints;

    /**
     * When a get takes more than any empty point, each candidate has its earlier parts here and its last in
     * {@link #lastParts}.
     */
    private MoveProgress[] beginnings = new MoveProgress[64];

    private int[] lastParts = new int[64];
    private int count;
    private int move;

    /** This is the candidate that was last drawn from {@link #emptyPoints}. */
    private int drawn = MoveCodes.PASS;

    RandomDraw(MovePlayer player, State state, Executable executable) {
        this.player = player;
        this.state = state;
        this.gets = executable.gets();
        this.codes = player.codes();
        this.emptyPoints = new EmptyPointDraw(state.geometry);
    }

    @Override
    public void restart() {
        emptyPoints.restart();
    }

    @Override
    public boolean play(SplitMix random) {
        if (state.waiting == State.RUNNING) {
            return false;
        }
        return gets.isPlacement(state.waiting) ? playEmptyPoint(random) : playListed(random);
    }

    private boolean playEmptyPoint(SplitMix random) {
        emptyPoints.follow(state.position.holding(Position.EMPTY), drawn);
        for (int untried = emptyPoints.count(); untried > 0; untried--) {
            int place = random.below(untried);
            drawn = emptyPoints.get(place);
            move = drawn;
            Verdict verdict = drawn == MoveCodes.PASS ? player.play(drawn, state.side) : player.playOffered(drawn);
            if (verdict == Verdict.ACCEPTED) {
                return true;
            }
            emptyPoints.swap(place, untried - 1);
        }
        return false;
    }

    private boolean playListed(SplitMix random) {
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
