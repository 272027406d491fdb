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

/** An executable statement. These are the ones that steer; {@link Changes} has those that change something. */
public abstract class StepNode {
    /** The flow signals. Any signal above zero is the number of a label to jump to. */
    public static final int NEXT = 0;

    public static final int RETURN = -1;
    /** The turn is over, and the state says how. */
    public static final int HALT = -2;

    abstract int run(State state);

    /** A {@code goto}, a bare {@code return}, or nothing at all. */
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

    /** A {@code rif}: a search whose body is a {@link Round}. */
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

    /** One round of a {@code rif}. It is true, and stops the search, if it jumps out. */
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

    /** A {@code rif} whose block may change what its inner letters run through, so all their values are listed first. */
    public static final class RepeatListed extends StepNode {
        /** The letters' values in one round. */
        private static final class Values {
            final long[] numbers;
            final @Nullable Object[] members;

            Values(int letters) {
                numbers = new long[letters];
                members = new Object[letters];
            }
        }

        /** Where the search leaves its list: a slot of the frame, so that recursion has its own. */
        private static final class Rounds {
            final List<Values> all = new ArrayList<>();
        }

        /** The body of the listing search: it keeps the letters' values, and is false so that the search goes on. */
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

    /** {@code end}, {@code win}, {@code draw} or {@code score}. A win's first number is the winner. */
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
