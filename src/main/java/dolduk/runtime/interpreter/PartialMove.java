package dolduk.runtime.interpreter;

import dolduk.runtime.engine.Verdict;
import dolduk.runtime.interpreter.state.State;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A partial move is a move that a random draw is putting together from parts, each a point or a word that one
 * {@code get} takes. Its earlier parts stay played while later ones are tried. Each {@link #begin} must be matched by
 * {@link #keep}, by {@link #abandon}, or by a call of {@link #backUp} that returns false.
 */
final class PartialMove {
    /** A stage is a get that the move has reached. */
    private static final class Stage {
        final @Nullable Stage earlier;
        final WaitingGet get;

        @Nullable
        Untried untried;

        Stage(@Nullable Stage earlier, WaitingGet get) {
            this.earlier = earlier;
            this.get = get;
        }
    }

    private final State state;
    private final TurnRunner runner;
    private final GetTable gets;
    private final MoveCodes codes;
    private @Nullable Stage stage;

    /** This is the get that was last given a part, or asked what it offers. */
    private @Nullable WaitingGet latest;

    private long tries;

    PartialMove(MovePlayer player, State state, GetTable gets) {
        this.state = state;
        this.runner = player.runner();
        this.gets = gets;
        this.codes = player.codes();
    }

    /** Starts a move for the side to move. The program must be waiting. */
    void begin() {
        stage = new Stage(null, new WaitingGet(state, runner, MoveProgress.NOT_BEGUN, state.side));
        tries = 0;
    }

    /** Returns the get that waits for the next part. */
    WaitingGet waiting() {
        return Objects.requireNonNull(stage).get;
    }

    /** Returns what the waiting get offers. It returns the same object for as long as the earlier parts stay played. */
    Untried untried() {
        Stage top = Objects.requireNonNull(stage);
        Untried untried = top.untried;
        if (untried == null) {
            latest = top.get;
            untried = new Untried(top.get.points(), gets.wordsAndPass(top.get.number));
            top.untried = untried;
        }
        return untried;
    }

    /**
     * Plays a part that the waiting get offers, and returns one of three verdicts. After {@code REFUSED}, nothing has changed.
     * After {@code INCOMPLETE}, another get waits. After {@code ACCEPTED}, call {@link #keep} or {@link #takeBackLast}.
     */
    Verdict play(int part) {
        WaitingGet get = waiting();
        latest = get;
        tries++;
        if (!get.accepts(part)) {
            return Verdict.REFUSED;
        } else if (!runner.isMidMove()) {
            return Verdict.ACCEPTED;
        }
        stage = new Stage(stage, get.following());
        state.budget.checkTries(tries, get.site.step().span());
        return Verdict.INCOMPLETE;
    }

    /** Takes back the part that has just completed the move. */
    void takeBackLast() {
        state.rollBack();
    }

    /**
     * Resets the count of parts tried, which is limited so that a draw cannot go on for ever. Call it when the draw has
     * found a move, or a candidate for one.
     */
    void noteFound() {
        tries = 0;
    }

    /**
     * Takes back the part that led to the waiting get. Returns false if that get was the first, in which case there is
     * nothing to take back and the move is abandoned.
     */
    boolean backUp() {
        Stage top = Objects.requireNonNull(stage);
        top.get.widen();
        stage = top.earlier;
        if (stage != null) {
            state.rollBack();
        }
        return stage != null;
    }

    void abandon() {
        while (stage != null) {
            backUp();
        }
    }

    /**
     * Leaves the completed move played, and merges the checkpoints of its parts so that one undo takes the whole move
     * back.
     */
    void keep() {
        for (Stage each = stage; each != null; each = each.earlier) {
            each.get.keep();
            if (each.earlier != null) {
                state.merge();
            }
        }
        stage = null;
    }

    /** Returns the code of the move up to the part that was tried last. */
    int code() {
        return Objects.requireNonNull(latest).code(codes);
    }
}
