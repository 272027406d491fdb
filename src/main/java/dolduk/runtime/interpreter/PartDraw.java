package dolduk.runtime.interpreter;

import dolduk.board.Bits;
import dolduk.runtime.engine.SplitMix;
import dolduk.runtime.interpreter.state.State;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Plays a random move part by part. Each get draws evenly among the parts that it offers, and draws again if the part is
 * refused or leads to no legal move.
 */
final class PartDraw implements RandomDraw.Method {
    private final State state;
    private final TurnRunner runner;
    private final GetTable gets;
    private final MoveCodes codes;
    private @Nullable WaitingGet latest;
    private long tries;

    PartDraw(MovePlayer player, State state, GetTable gets) {
        this.state = state;
        this.runner = player.runner();
        this.gets = gets;
        this.codes = player.codes();
    }

    @Override
    public boolean play(SplitMix random) {
        tries = 0;
        return finishes(new WaitingGet(state, runner, MoveProgress.NOT_BEGUN, state.side), random);
    }

    /** Plays the rest of the move under one checkpoint. If no legal move goes on from here, it changes nothing. */
    private boolean finishes(WaitingGet get, SplitMix random) {
        try {
            latest = get;
            long[] points = get.points();
            int[] words = gets.wordsAndPass(get.number);
            for (int pointsLeft = Bits.count(points), wordsLeft = words.length; pointsLeft + wordsLeft > 0; ) {
                int place = random.below(pointsLeft + wordsLeft);
                int part = place < pointsLeft ? Bits.nth(points, place) : words[place - pointsLeft];
                if (finishesWith(get, part, random)) {
                    get.keep();
                    return true;
                } else if (place < pointsLeft) {
                    points = Bits.without(points, part);
                    pointsLeft--;
                } else {
                    words = words.clone();
                    words[place - pointsLeft] = words[--wordsLeft];
                }
            }
            return false;
        } finally {
            get.widen();
        }
    }

    private boolean finishesWith(WaitingGet get, int part, SplitMix random) {
        latest = get;
        tries++;
        if (!get.accepts(part)) {
            return false;
        } else if (!runner.isMidMove()) {
            return true;
        }
        boolean finished = false;
        try {
            state.budget.checkTries(tries, get.site.step().span());
            finished = finishes(get.following(), random);
            return finished;
        } finally {
            if (finished) {
                state.merge();
            } else {
                state.rollBack();
            }
        }
    }

    @Override
    public int code() {
        return Objects.requireNonNull(latest).code(codes);
    }
}
