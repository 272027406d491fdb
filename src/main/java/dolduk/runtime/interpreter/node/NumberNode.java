package dolduk.runtime.interpreter.node;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Bits;
import dolduk.diagnostic.Span;
import dolduk.lang.ir.Op;
import dolduk.runtime.engine.RunError;
import dolduk.runtime.interpreter.state.State;
import org.jspecify.annotations.Nullable;

/** Computes a number, or the code of a colour. */
public abstract class NumberNode extends Node {
    abstract long get(State state);

    @Override
    @Nullable
    Object boxed(State state) {
        return get(state);
    }

    @Override
    final void storeAt(State state, int slot) {
        long value = get(state);
        state.numbers[slot] = value;
    }

    private static long sum(long a, long b, Span span) {
        long sum = a + b;
        if (((a ^ sum) & (b ^ sum)) < 0) {
            throw overflow(span);
        }
        return sum;
    }

    /**
     * Reads a constant, the colour of p or q, or a variable. These share one class so that most call sites see few
     * classes, which lets the JIT inline the calls.
     */
    public static final class Leaf extends NumberNode {
        public enum Kind {
            LOCAL,
            CONSTANT,
            SIDE,
            GLOBAL
        }

        private final Kind kind;

        /**
         * This is the variable's slot or the constant. For a side, it is 0 for the side to move (p) and 1 for the other
         * (q).
         */
        private final long value;

        public Leaf(Kind kind, long value) {
            this.kind = kind;
            this.value = value;
        }

        @Override
        long get(State state) {
            if (kind == Kind.LOCAL) {
                return state.numbers[state.frame + (int) value];
            }
            return kind == Kind.CONSTANT
                    ? value
                    : kind == Kind.SIDE ? state.side ^ value : state.globalNumbers[(int) value];
        }
    }

    /** Adds a constant to a local variable. */
    public static final class Offset extends NumberNode {
        private final int slot;
        private final long constant;
        private final Span span;

        public Offset(int slot, long constant, Span span) {
            this.slot = slot;
            this.constant = constant;
            this.span = span;
        }

        @Override
        long get(State state) {
            return sum(state.numbers[state.frame + slot], constant, span);
        }
    }

    /** Reads {@code ROWS}, {@code COLS} or {@code TURN}. */
    public static final class Reading extends NumberNode {
        private final Op op;

        public Reading(Op op) {
            this.op = op;
        }

        @Override
        long get(State state) {
            if (op == Op.TURN) {
                return state.turn;
            }
            return op == Op.ROWS
                    ? state.geometry.size().rows()
                    : state.geometry.size().columns();
        }
    }

    public static final class Opposite extends NumberNode {
        private final NumberNode colour;

        public Opposite(NumberNode colour) {
            this.colour = colour;
        }

        @Override
        long get(State state) {
            return colour.get(state) ^ 1;
        }
    }

    public static final class Owner extends NumberNode {
        private final StoreNode register;

        public Owner(StoreNode register) {
            this.register = register;
        }

        @Override
        long get(State state) {
            return register.get(state).colour;
        }
    }

    static RunError overflow(Span span) {
        return new RunError(
                span,
                tr("overflow: the result does not fit in 64 bits"),
                tr("keep the numbers smaller, with % perhaps"));
    }

    public static final class Plus extends NumberNode {
        private final NumberNode left;
        private final NumberNode right;
        private final Span span;

        public Plus(NumberNode left, NumberNode right, Span span) {
            this.left = left;
            this.right = right;
            this.span = span;
        }

        @Override
        long get(State state) {
            return sum(left.get(state), right.get(state), span);
        }
    }

    /** Subtracts, multiplies, divides or takes a remainder. */
    public static final class Arithmetic extends NumberNode {
        private final Op op;
        private final NumberNode left;
        private final NumberNode right;
        private final Span span;

        public Arithmetic(Op op, NumberNode left, NumberNode right, Span span) {
            this.op = op;
            this.left = left;
            this.right = right;
            this.span = span;
        }

        @Override
        long get(State state) {
            long a = left.get(state);
            long b = right.get(state);
            try {
                return op.apply(a, b);
            } catch (ArithmeticException failure) {
                throw b == 0
                        ? new RunError(span, tr("division by zero"), tr("test the divisor with an if first"))
                        : overflow(span);
            }
        }
    }

    public static final class Size extends NumberNode {
        private final SetNode set;
        private final int ifAbsent;

        /**
         * @param ifAbsent the size to give for a set that does not exist, such as a point off the board: 0, or -1 if a
         *     comparison must tell it from the empty set
         */
        public Size(SetNode set, int ifAbsent) {
            this.set = set;
            this.ifAbsent = ifAbsent;
        }

        @Override
        long get(State state) {
            long[] points = set.get(state);
            return points == state.absent ? ifAbsent : points == state.none ? 0 : Bits.count(points);
        }
    }

    public static final class Count extends NumberNode {
        private final FamilyNode family;

        public Count(FamilyNode family) {
            this.family = family;
        }

        @Override
        long get(State state) {
            return family.get(state).size();
        }
    }

    public static final class Occurrences extends NumberNode {
        private final ObjectNode position;
        private final StoreNode register;

        public Occurrences(ObjectNode position, StoreNode register) {
            this.position = position;
            this.register = register;
        }

        @Override
        long get(State state) {
            Object wanted = position.boxed(state);
            return wanted == null ? 0 : register.get(state).times(wanted);
        }
    }

    /** Converts a truth to 0 or 1, which is how a variable stores it. */
    public static final class OfTruth extends NumberNode {
        private final TruthNode truth;

        public OfTruth(TruthNode truth) {
            this.truth = truth;
        }

        @Override
        long get(State state) {
            return truth.test(state) ? 1 : 0;
        }
    }

    public static final class Returned extends NumberNode {
        private final CallNode call;

        public Returned(CallNode call) {
            this.call = call;
        }

        @Override
        long get(State state) {
            CallNode.requireReturn(call.run(state));
            return state.returnedNumber;
        }
    }
}
