package dolduk.runtime.interpreter.node;

import dolduk.board.Position;
import dolduk.lang.ir.Step;
import dolduk.lang.ir.Term;
import dolduk.lang.ir.Type;
import dolduk.runtime.engine.Family;
import dolduk.runtime.interpreter.state.State;
import org.jspecify.annotations.Nullable;

/**
 * These wrappers report each step (statement) and term (expression) to the {@link Observer}. Only the unoptimised code
 * has them, so a run with no observer pays nothing.
 */
public final class Watched {
    private Watched() {}

    /** Converts the contents of a slot to the type of value that an {@link Observer} expects. */
    public static @Nullable Object box(Type type, long number, @Nullable Object object) {
        return switch (type) {
            case NUMBER -> number;
            case TRUTH -> number != 0;
            case COLOUR -> number == Position.EMPTY ? null : Position.colour((int) number);
            default -> object;
        };
    }

    public static NumberNode number(Term term, NumberNode node, boolean optional) {
        return new NumberNode() {
            @Override
            long get(State state) {
                state.observer.entering(term);
                long value = node.get(state);
                state.observer.computed(term, optional && value < 0 ? null : box(term.type(), value, null));
                return value;
            }
        };
    }

    public static TruthNode truth(Term term, TruthNode node) {
        return new TruthNode() {
            @Override
            boolean test(State state) {
                state.observer.entering(term);
                boolean value = node.test(state);
                state.observer.computed(term, value);
                return value;
            }
        };
    }

    public static SetNode set(Term term, SetNode node) {
        return new SetNode() {
            @Override
            long[] get(State state) {
                state.observer.entering(term);
                long[] value = node.get(state);
                state.observer.computed(term, value == state.absent ? null : value);
                return value;
            }
        };
    }

    public static ObjectNode object(Term term, ObjectNode node) {
        return new ObjectNode() {
            @Override
            @Nullable
            Object boxed(State state) {
                state.observer.entering(term);
                Object value = node.boxed(state);
                state.observer.computed(term, value);
                return value;
            }
        };
    }

    public static FamilyNode family(Term term, FamilyNode node) {
        return new FamilyNode() {
            @Override
            Family get(State state) {
                state.observer.entering(term);
                Family value = node.get(state);
                state.observer.computed(term, value);
                return value;
            }

            @Override
            boolean contains(State state, @Nullable Object position) {
                if (!term.isHarmless()) {
                    return super.contains(state, position);
                }
                get(state);
                return node.contains(state, position);
            }
        };
    }

    /**
     * Wraps the whole condition of an {@code if}, including the loop that looks for values which satisfy it, or one
     * test of the condition of a {@code rif} ("repeat if").
     */
    public static TruthNode decision(Step branch, TruthNode condition) {
        return new TruthNode() {
            @Override
            boolean test(State state) {
                if (branch.action() == Step.Action.RIF) {
                    state.observer.trying(branch);
                }
                boolean holds = condition.test(state);
                state.observer.decided(branch, holds);
                return holds;
            }
        };
    }

    public static StepNode step(Step step, StepNode node) {
        return new StepNode() {
            @Override
            int run(State state) {
                state.observer.before(step);
                int flow = node.run(state);
                long number = state.returnedNumber;
                Object object = state.returnedObject;
                state.observer.after(step);
                state.returnedNumber = number;
                state.returnedObject = object;
                return flow;
            }
        };
    }
}
