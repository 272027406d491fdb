package dolduk.runtime.interpreter;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Bits;
import dolduk.lang.ir.AdviceLine;
import dolduk.lang.optimise.Plan;
import dolduk.runtime.engine.Adviser;
import dolduk.runtime.engine.DeepThread;
import dolduk.runtime.engine.Observer;
import dolduk.runtime.engine.RunError;
import dolduk.runtime.interpreter.compile.Compiler;
import dolduk.runtime.interpreter.state.State;
import dolduk.runtime.interpreter.state.Unwind;
import java.util.Objects;

/**
 * This is one compiled {@code advise} declaration, which guides the computer player. It runs between turns, and
 * whatever it changes is rolled back. Threads may share it.
 */
final class AdviceCode {
    private static final int EVERY_POINT = -1;

    private final AdviceLine line;
    private final int total;
    private final Compiler.Code whole;
    private final Compiler.Code onePoint;

    AdviceCode(AdviceLine line, Plan plan) {
        Compiler compiler = new Compiler(plan);
        AdviceLine.Pointwise pointwise = line.pointwise();
        this.line = line;
        this.total = line.total().slot();
        this.whole = compiler.compile(plan.body(line.whole()));
        this.onePoint = pointwise == null ? whole : compiler.compile(plan.body(pointwise.steps()));
    }

    AdviceLine.Kind kind() {
        return line.kind();
    }

    /** Tells whether {@link #holds} can test one point without computing the whole set, as {@link #points} does. */
    boolean isPointwise() {
        return line.pointwise() != null;
    }

    /** Computes the declaration's value as a number, with p standing for that side. */
    long number(State state, int side) {
        run(whole, state, side, EVERY_POINT);
        return state.numbers[total];
    }

    /** Computes the declaration's value as a set of points, with p standing for that side. */
    long[] points(State state, int side) {
        run(whole, state, side, EVERY_POINT);
        return gathered(state);
    }

    /** Tells whether the point is in the set that the declaration gives. */
    boolean holds(State state, int side, int point) {
        run(onePoint, state, side, point);
        return Bits.has(gathered(state), point);
    }

    private long[] gathered(State state) {
        return (long[]) Objects.requireNonNull(state.objects[total]);
    }

    private void run(Compiler.Code code, State state, int side, int point) {
        if (!runsOnThisStack(code, state, side, point)
                && (DeepThread.isCurrent() || !DeepThread.call(() -> runsOnThisStack(code, state, side, point)))) {
            throw new Adviser.Failed(new RunError(
                    line.total().span(),
                    tr("the calls in this advice go too deep"),
                    tr("look for a recursion that goes too deep")));
        }
    }

    private boolean runsOnThisStack(Compiler.Code code, State state, int side, int point) {
        state.mark();
        try {
            state.side = side;
            state.observer = Observer.NONE;
            state.frame = 0;
            state.top = 0;
            state.depth = 0;
            state.fuel = state.budget.start(0);
            state.reserve(code.frameSize());
            state.numbers[total] = 0;
            state.objects[total] = state.none;
            AdviceLine.Pointwise letters = line.pointwise();
            if (letters != null && point != EVERY_POINT) {
                state.numbers[letters.row().slot()] = state.geometry.row(point);
                state.numbers[letters.column().slot()] = state.geometry.column(point);
            }
            code.block().runFrom(0, state);
            state.budget.finish();
            return true;
        } catch (RunError error) {
            throw new Adviser.Failed(error);
        } catch (Unwind | StackOverflowError tooDeep) {
            // The calls went too deep for this stack. The only other cause of an Unwind is the end of the turn, which
            // the checker forbids in advice.
            return false;
        } finally {
            state.rollBack();
        }
    }
}
