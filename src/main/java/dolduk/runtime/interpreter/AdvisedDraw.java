package dolduk.runtime.interpreter;

import dolduk.board.Bits;
import dolduk.runtime.engine.RandomMoves;
import dolduk.runtime.engine.SplitMix;
import dolduk.runtime.engine.Verdict;
import dolduk.runtime.interpreter.state.State;
import java.util.Arrays;

/**
 * Plays a random move one part (a point or a word) at a time, guided by the program's {@code advise} declarations. At
 * each {@code get} it first tries the points that each {@code advise urgent} declaration gives, then the other points
 * and the words (such as "swap"), and last the {@code pointless} points. If the program has an {@code advise pointless}
 * declaration, the pass is tried just before the pointless points; otherwise it is drawn together with the words.
 */
final class AdvisedDraw implements RandomMoves {
    /**
     * Each {@code advise urgent} line is ignored in one move out of this many, so that playouts vary and cannot repeat
     * for ever.
     */
    private static final int IGNORED_ONE_IN = 12;

    private static final int[] NO_WORDS = {};
    private static final int[] PASS = {MoveCodes.PASS};

    private final MovePlayer player;
    private final State state;
    private final GetTable gets;
    private final PartialMove move;
    private final AdviceCode[] urgent;
    private final AdviceCode[] pointless;

    /**
     * Advice must be computed on the state before the move. This is true if that state cannot change while a move is
     * being drawn, because every move has a single part and no get computes a set of allowed points
     * ({@code get … of X}). The advice is then computed only as far as the draw needs it, which saves most of its cost.
     */
    private final boolean lazy;

    private final long[][] urgentPoints;

    /**
     * These are the points that the {@code advise pointless} declarations have given so far, during the drawing of this
     * move.
     */
    private long[] pointlessPoints;

    AdvisedDraw(MovePlayer player, State state, Executable executable, AdviceCode[] urgent, AdviceCode[] pointless) {
        this.player = player;
        this.state = state;
        this.gets = executable.gets();
        this.move = new PartialMove(player, state, gets);
        this.urgent = urgent;
        this.pointless = pointless;
        this.lazy = executable.checked().gets().stream().allMatch(get -> !get.continuesMove() && get.among() == null);
        this.urgentPoints = new long[urgent.length][];
        this.pointlessPoints = state.none;
    }

    @Override
    public void restart() {}

    @Override
    public boolean play(SplitMix random) {
        if (state.waiting == State.RUNNING) {
            return false;
        }
        pointlessPoints = state.none;
        for (AdviceCode line : pointless) {
            if (!lazy || !line.isPointwise()) {
                pointlessPoints = Bits.union(pointlessPoints, line.points(state, state.side));
            }
        }
        if (!lazy) {
            Arrays.setAll(urgentPoints, line -> urgent[line].points(state, state.side));
        }
        move.begin();
        try {
            boolean played = finishes(random);
            if (played) {
                move.keep();
            }
            return played;
        } finally {
            move.abandon();
        }
    }

    /**
     * Plays the rest of the move from the waiting get, and tells whether it could. If no legal move can be completed,
     * that get is left waiting.
     */
    private boolean finishes(SplitMix random) {
        int get = move.waiting().number;
        long[] offered = move.waiting().points();
        long[] rest = offered;
        for (int line = 0; line < urgent.length; line++) {
            if (random.below(IGNORED_ONE_IN) > 0) {
                long[] first =
                        Bits.intersection(rest, lazy ? urgent[line].points(state, state.side) : urgentPoints[line]);
                if (!Bits.isEmpty(first)) {
                    if (finishesWith(first, NO_WORDS, true, random)) {
                        return true;
                    }
                    rest = Bits.difference(rest, first);
                }
            }
        }
        if (pointless.length == 0) {
            return finishesWith(rest, gets.wordsAndPass(get), false, random);
        }
        boolean takesPass = gets.wordsAndPass(get).length > gets.words(get).length;
        return finishesWith(rest, gets.words(get), true, random)
                || (takesPass && finishesWith(state.none, PASS, false, random))
                || finishesWith(Bits.intersection(offered, pointlessPoints), NO_WORDS, false, random);
    }

    private boolean finishesWith(long[] points, int[] words, boolean skipsPointless, SplitMix random) {
        for (Untried parts = new Untried(points, words); parts.size() > 0; ) {
            int part = parts.take(random.below(parts.size()));
            if (skipsPointless && MoveCodes.isPoint(part) && isPointless(part)) {
                continue;
            }
            Verdict verdict = move.play(part);
            if (verdict == Verdict.ACCEPTED || (verdict == Verdict.INCOMPLETE && finishes(random))) {
                return true;
            } else if (verdict == Verdict.INCOMPLETE) {
                move.backUp();
            }
        }
        return false;
    }

    private boolean isPointless(int point) {
        for (int line = 0; lazy && line < pointless.length; line++) {
            if (pointless[line].isPointwise() && pointless[line].holds(state, state.side, point)) {
                pointlessPoints = Bits.union(pointlessPoints, state.geometry.single(point));
                return true;
            }
        }
        return Bits.has(pointlessPoints, point);
    }

    @Override
    public boolean settle() {
        return player.settle(null);
    }

    @Override
    public int code() {
        return move.code();
    }
}
