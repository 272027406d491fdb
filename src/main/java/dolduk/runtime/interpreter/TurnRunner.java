package dolduk.runtime.interpreter;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Geometry;
import dolduk.board.Position;
import dolduk.diagnostic.Span;
import dolduk.runtime.engine.Agreement;
import dolduk.runtime.engine.DeepThread;
import dolduk.runtime.engine.Ending;
import dolduk.runtime.engine.HeapReserve;
import dolduk.runtime.engine.Observer;
import dolduk.runtime.engine.RunError;
import dolduk.runtime.engine.Verdict;
import dolduk.runtime.interpreter.compile.Compiler.Code;
import dolduk.runtime.interpreter.node.GetSite;
import dolduk.runtime.interpreter.state.State;
import dolduk.runtime.interpreter.state.Unwind;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Runs the program from one waiting {@code get} to the next, which is called a <em>segment</em>. A get takes one part
 * of a move, a point or a word, so a turn is one segment or several; {@link MovePlayer} joins them. Each segment starts
 * by setting a checkpoint, a saved state, which stays if the segment is accepted and is rolled back otherwise. A
 * segment runs the optimised plan of the program, or the literal plan (the program as written) if it has an observer.
 */
final class TurnRunner {
    private static final int MOST_PARTS = 1000;

    // These values are passed in place of a part for the segments that take no part: the start of the program, the
    // computing of a get's {@code of} set, and the run from a {@code stuck} label.
    private static final int START = -3;
    private static final int OFFER = -4;
    private static final int STUCK = -5;

    private final State state;
    private final Executable executable;
    private final GetSite[] gets;
    private final Code optimised;
    private long[] offered;

    TurnRunner(State state, Executable executable) {
        this.state = state;
        this.executable = executable;
        this.optimised = executable.optimised();
        this.gets = optimised.gets().toArray(new GetSite[0]);
        this.offered = state.none;
    }

    /** Returns the get at which the program waits, in its optimised form. */
    GetSite waiting() {
        return gets[state.waiting];
    }

    /** Tells whether the program waits for another part of the same move. */
    boolean isMidMove() {
        return state.waiting != State.RUNNING && waiting().step().continuesMove();
    }

    Verdict start(@Nullable Observer observer) {
        return segment(START, state.side, MoveProgress.NOT_BEGUN, observer);
    }

    /**
     * Computes the set to which the waiting get limits its points, the X of {@code get r(a, b) of X}. Afterwards
     * {@link #offered} returns that set. The get goes on waiting.
     */
    Verdict offer(int side, MoveProgress progress, @Nullable Observer observer) {
        return segment(OFFER, side, progress, observer);
    }

    /**
     * Returns the waiting get's {@code of} set, which must have no side effects and be unable to fail (see
     * {@link GetSite#hasPlainSet}). So it sets no checkpoint.
     */
    long[] plainOffer(int side, MoveProgress progress) {
        int sideToMove = state.side;
        state.frame = 0;
        state.top = 0;
        state.reserve(optimised.frameSize());
        computeOffer(optimised, side, progress);
        state.side = sideToMove;
        return offered;
    }

    long[] offered() {
        return offered;
    }

    /** Hands the waiting get a part that it offers, and runs to the next get. */
    Verdict deliver(int part, int side, MoveProgress progress, @Nullable Observer observer) {
        return segment(part, side, progress, observer);
    }

    /**
     * Runs on from the waiting get's {@code stuck} label. There is no move to refuse, so this either succeeds or
     * throws.
     */
    void leaveStuck(long spent, @Nullable Observer observer) {
        segment(STUCK, state.side, new MoveProgress(MoveProgress.NOT_BEGUN.parts, spent, null), observer);
    }

    /** Returns how much of its step limit the turn has used, up to the end of the latest segment. */
    long spent() {
        return state.budget.spent(state.fuel);
    }

    /**
     * Returns the move's progress with these parts accepted. Call it just after an accepted segment, while that
     * segment's checkpoint is the latest.
     */
    MoveProgress advance(MoveProgress earlier, int[] parts) {
        return new MoveProgress(parts, spent(), before(earlier));
    }

    private Position before(MoveProgress progress) {
        return progress.before == null ? state.markedPosition() : progress.before;
    }

    private Verdict segment(int part, int side, MoveProgress progress, @Nullable Observer observer) {
        Code code = observer == null ? optimised : executable.literal();
        boolean accepted = false;
        boolean literally = false;
        Error exhausted = null;
        state.mark();
        try {
            Verdict verdict = run(code, part, side, progress, observer == null ? Observer.NONE : observer);
            accepted = verdict == Verdict.ACCEPTED;
            return verdict;
        } catch (Unwind again) {
            literally = again.reason == Unwind.Reason.NEEDS_LITERAL_PLAN;
        } catch (StackOverflowError tooDeep) {
            exhausted = DeepThread.isCurrent() ? tooDeep : null;
        } catch (OutOfMemoryError full) {
            HeapReserve.release();
            exhausted = full;
        } finally {
            if (!accepted) {
                state.rollBack();
            }
        }
        if (exhausted != null) {
            Arrays.fill(state.objects, null);
            throw ranOut(exhausted);
        }
        Observer second = literally ? Observer.NONE : observer;
        return DeepThread.call(() -> segment(part, side, progress, second));
    }

    private RunError ranOut(Error exhausted) {
        Span main = executable.checked().main().span();
        return exhausted instanceof StackOverflowError
                ? new RunError(main, tr("this turn ran out of stack"), tr("look for a recursion that goes too deep"))
                : new RunError(
                        main,
                        tr("this turn ran out of memory"),
                        tr("look for a register that grows without end, or give Java more memory with -Xmx"));
    }

    private Verdict run(Code code, int part, int side, MoveProgress progress, Observer observer) {
        state.observer = observer;
        state.frame = 0;
        state.top = 0;
        state.depth = 0;
        state.refusal = null;
        state.agreedOn = null;
        state.fuel = state.budget.start(progress.spent);
        state.reserve(code.frameSize());
        try {
            runToHalt(code, part, side, progress);
            if (part < MoveCodes.PASS || progress.parts.length > 0) {
                requireSoundHalt(part, progress);
            }
        } catch (RunError error) {
            observer.failing(error);
            throw error;
        }
        if (state.refusal != null) {
            observer.refusing(Verdict.REFUSED, state.refusal);
            return Verdict.REFUSED;
        }
        return state.waiting == State.RUNNING ? end(part, progress, observer) : Verdict.ACCEPTED;
    }

    private void runToHalt(Code code, int part, int side, MoveProgress progress) {
        try {
            if (part == OFFER) {
                computeOffer(code, side, progress);
            } else {
                code.block()
                        .runFrom(
                                part == START ? 0 : resume(code.gets().get(state.waiting), part, side, progress),
                                state);
            }
        } catch (Unwind unwind) {
            if (unwind.reason != Unwind.Reason.TURN_OVER) {
                throw unwind;
            }
        }
        state.budget.finish();
    }

    /**
     * Computes the set after {@code of} in the waiting get. The expression sees the new turn's number and side to move,
     * but the variables, the point being played and each side's latest move are still as the previous part left them.
     */
    private void computeOffer(Code code, int side, MoveProgress progress) {
        int get = state.waiting;
        int turn = state.turn;
        state.turn += progress.parts.length == 0 ? 1 : 0;
        state.side = side;
        state.waiting = State.RUNNING;
        try {
            offered = code.gets().get(get).among(state);
        } catch (Unwind leaving) {
            if (leaving.reason == Unwind.Reason.TURN_OVER && state.refusal == null) {
                throw new RunError(
                        gets[get].step().span(),
                        tr("the set after of cannot end the game"),
                        tr("end it after the get, or with stuck"));
            }
            throw leaving;
        }
        state.waiting = get;
        state.turn = turn;
    }

    /** Stores the part in the state, and returns the index of the statement at which the program goes on. */
    private int resume(GetSite get, int part, int side, MoveProgress progress) {
        int number = state.waiting;
        state.waiting = State.RUNNING;
        if (part == STUCK) {
            return get.places().onStuck();
        }
        state.turn += progress.parts.length == 0 ? 1 : 0;
        state.side = side;
        if (part != MoveCodes.PASS && !MoveCodes.isPoint(part)) {
            int word = Arrays.binarySearch(executable.gets().words(number), part);
            get.choose(state, get.step().offer().words().get(word).spelling());
            return get.places().onWords().get(word);
        }
        int point = part == MoveCodes.PASS ? Geometry.NOWHERE : part;
        state.current = point;
        if (side == Position.BLACK) {
            state.latestBlack = point;
        } else {
            state.latestWhite = point;
        }
        get.assign(state, point);
        return part == MoveCodes.PASS ? get.places().onPass() : get.places().onPoint();
    }

    /**
     * Throws if the segment reached {@code refuse} when there was no move to refuse, or stopped at a {@code then get}
     * that can never be given a part.
     */
    private void requireSoundHalt(int part, MoveProgress progress) {
        Span refusedAt = state.refusal == null ? null : state.refusedAt;
        if (part == STUCK && refusedAt != null) {
            throw new RunError(
                    refusedAt,
                    tr("after stuck there is no move to refuse"),
                    tr("end the game with win, draw or score; or change sides, and go back to the get"));

        } else if (part == OFFER || !isMidMove()) {
            return;
        }
        Span get = waiting().step().span();
        if (part == START || part == STUCK) {
            throw new RunError(
                    get, tr("this then get was reached with no move under way"), tr("a move starts at a plain get"));
        } else if (progress.parts.length + 1 >= MOST_PARTS) {
            throw new RunError(
                    get,
                    tr("a move has at most 1,000 parts"),
                    tr("look for a then get that can always be reached again"));
        }
    }

    /**
     * Records that the program has ended. A move that names a point is rejected if the program gave no result and left
     * the board unchanged.
     */
    private Verdict end(int part, MoveProgress progress, Observer observer) {
        Ending ending = state.ending == null ? Ending.NO_RESULT : state.ending;
        if (state.agreedOn != null && state.agreedIn != null) {
            ending = ending.with(new Agreement(state.agreedOn, state.geometry.points(state.points(state.agreedIn))));
        }
        state.ending = ending;
        if (ending.kind() == Ending.Kind.NO_RESULT
                && (MoveCodes.isPoint(part) || progress.hasPoint())
                && state.position.equals(before(progress))) {
            observer.refusing(Verdict.UNCHANGED, "");
            return Verdict.UNCHANGED;
        }
        return Verdict.ACCEPTED;
    }
}
