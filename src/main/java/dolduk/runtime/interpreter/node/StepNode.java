package dolduk.runtime.interpreter.node;

import dolduk.board.Position;
import dolduk.diagnostic.Span;
import dolduk.runtime.engine.Ending;
import dolduk.runtime.interpreter.state.State;
import dolduk.runtime.interpreter.state.Unwind;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A step node is an executable statement. The nested classes control the flow, and those in {@link Changes} change the
 * state.
 */
public abstract class StepNode {
    /**
     * {@link #run} returns a flow signal: this one to go on, {@link #RETURN}, {@link #HALT}, or the positive number of
     * a label to jump to.
     */
    public static final int NEXT = 0;

    public static final int RETURN = -1;
    /**
     * This signal stops the program, which is now waiting for a move, has refused one or has ended. The state says
     * which.
     */
    public static final int HALT = -2;

    abstract int run(State state);

    /** Returns a fixed flow signal. It implements {@code goto}, a bare {@code return} and a label. */
    public static final class Signal extends StepNode {
        private final int flow;

        public Signal(int flow) {
            this.flow = flow;
        }

        @Override
        int run(State state) {
            return flow;
        }
    }

    public static final class If extends StepNode {
        private final TruthNode condition;
        private final boolean negated;
        private final StepNode then;
        private final @Nullable StepNode otherwise;

        public If(TruthNode condition, boolean negated, StepNode then, @Nullable StepNode otherwise) {
            this.condition = condition;
            this.negated = negated;
            this.then = then;
            this.otherwise = otherwise;
        }

        @Override
        int run(State state) {
            return condition.test(state) != negated ? then.run(state) : otherwise == null ? NEXT : otherwise.run(state);
        }
    }

    /**
     * Implements {@code rif} ("repeat if"), which runs an {@code if} for every value of its letters (loop variables,
     * such as i in {@code ALL(p)i}). The loop is a {@link SearchNode} whose body is a {@link Round}.
     */
    public static final class Repeat extends StepNode {
        private final TruthNode search;

        public Repeat(TruthNode search) {
            this.search = search;
        }

        @Override
        int run(State state) {
            return search.test(state) ? state.flow : NEXT;
        }
    }

    /**
     * Runs a {@code rif} for one value of its letters. It gives true, which stops the search, if the block jumps out.
     */
    public static final class Round extends TruthNode {
        private final StepNode branch;

        public Round(StepNode branch) {
            this.branch = branch;
        }

        @Override
        boolean test(State state) {
            int flow = branch.run(state);
            state.flow = flow;
            return flow != NEXT;
        }
    }

    /**
     * Implements a {@code rif} whose block may change the values through which its second and later letters run. All
     * the letters' values are therefore listed before the block first runs.
     */
    public static final class RepeatListed extends StepNode {
        /** Holds the value of each letter for one iteration. */
        private static final class Values {
            final long[] numbers;
            final @Nullable Object[] members;

            Values(int letters) {
                numbers = new long[letters];
                members = new Object[letters];
            }
        }

        /**
         * Holds the values for all the iterations. It is kept in a slot of the frame, so that each recursive call has
         * its own.
         */
        private static final class Rounds {
            final List<Values> all = new ArrayList<>();
        }

        /**
         * Serves as the body of the search that lists the letters' values. It records the current values, and gives
         * false so that the search goes on.
         */
        public static final class Collector extends TruthNode {
            private final int[] letters;
            private final int listSlot;

            public Collector(int[] letters, int listSlot) {
                this.letters = letters;
                this.listSlot = listSlot;
            }

            @Override
            boolean test(State state) {
                Values values = new Values(letters.length);
                for (int i = 0; i < letters.length; i++) {
                    values.numbers[i] = state.numbers[state.frame + letters[i]];
                    values.members[i] = state.objects[state.frame + letters[i]];
                }
                ((Rounds) Objects.requireNonNull(state.objects[state.frame + listSlot])).all.add(values);
                return false;
            }
        }

        private final Collector collector;
        private final TruthNode listing;
        private final StepNode branch;

        public RepeatListed(Collector collector, TruthNode listing, StepNode branch) {
            this.collector = collector;
            this.listing = listing;
            this.branch = branch;
        }

        @Override
        int run(State state) {
            Rounds rounds = new Rounds();
            state.objects[state.frame + collector.listSlot] = rounds;
            listing.test(state);
            state.objects[state.frame + collector.listSlot] = null;
            for (Values values : rounds.all) {
                for (int i = 0; i < collector.letters.length; i++) {
                    state.numbers[state.frame + collector.letters[i]] = values.numbers[i];
                    state.objects[state.frame + collector.letters[i]] = values.members[i];
                }
                int flow = branch.run(state);
                if (flow != NEXT) {
                    return flow;
                }
            }
            return NEXT;
        }
    }

    public static final class Suppose extends StepNode {
        private final StepNode body;

        public Suppose(StepNode body) {
            this.body = body;
        }

        @Override
        int run(State state) {
            Position before = state.position;
            try {
                int flow = body.run(state);
                state.position = before;
                return flow;
            } catch (Unwind leaving) {
                state.position = before;
                throw leaving;
            }
        }
    }

    public static final class Get extends StepNode {
        private final int number;

        public Get(int number) {
            this.number = number;
        }

        @Override
        int run(State state) {
            state.waiting = number;
            return HALT;
        }
    }

    public static final class ReturnNumber extends StepNode {
        private final NumberNode value;

        public ReturnNumber(NumberNode value) {
            this.value = value;
        }

        @Override
        int run(State state) {
            state.returnedNumber = value.get(state);
            return RETURN;
        }
    }

    public static final class ReturnObject extends StepNode {
        private final Node value;

        public ReturnObject(Node value) {
            this.value = value;
        }

        @Override
        int run(State state) {
            state.returnedObject = Changes.storable(value, state);
            return RETURN;
        }
    }

    public static final class Refuse extends StepNode {
        private final DisplayItems reason;
        private final Span span;

        public Refuse(DisplayItems reason, Span span) {
            this.span = span;
            this.reason = reason;
        }

        @Override
        int run(State state) {
            state.refusal = reason.text(state);
            state.refusedAt = span;
            return HALT;
        }
    }

    public static final class Annul extends StepNode {
        private final DisplayItems reason;

        public Annul(DisplayItems reason) {
            this.reason = reason;
        }

        @Override
        int run(State state) {
            state.ending = new Ending(Ending.Kind.VOID, 0, 0, reason.text(state), null);
            return HALT;
        }
    }

    /**
     * Implements {@code end}, {@code win}, {@code draw} and {@code score}. For a win, the first operand is the winner's
     * colour.
     */
    public static final class Finish extends StepNode {
        private final Ending.Kind kind;
        private final NumberNode first;
        private final NumberNode second;

        public Finish(Ending.Kind kind, NumberNode first, NumberNode second) {
            this.kind = kind;
            this.first = first;
            this.second = second;
        }

        @Override
        int run(State state) {
            long value = first.get(state);
            state.ending = kind == Ending.Kind.WIN
                    ? new Ending(kind, value == Position.BLACK ? 1 : 0, value == Position.WHITE ? 1 : 0)
                    : new Ending(kind, value, second.get(state));
            return HALT;
        }
    }
}
