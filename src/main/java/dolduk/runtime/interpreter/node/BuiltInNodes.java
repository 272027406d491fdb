package dolduk.runtime.interpreter.node;

import dolduk.board.Bits;
import dolduk.lang.ir.BuiltIn;
import dolduk.lang.ir.Term;
import dolduk.runtime.engine.Family;
import dolduk.runtime.interpreter.state.State;

/**
 * Makes the node for each {@link BuiltIn} that the checker does not expand into other operations. A node may read the
 * state and fail only as its {@link BuiltIn} constant declares, and changes nothing, not even an operand's array. It
 * never returns {@link State#absent}, the set that stands for a point or member that does not exist, so it must pass an
 * operand through {@link State#present} before returning it. A family (a list of sets) that it returns has no empty
 * member.
 */
public final class BuiltInNodes {
    private BuiltInNodes() {}

    /**
     * Returns a {@link SetNode}, {@link NumberNode}, {@link TruthNode}, {@link ObjectNode} or {@link FamilyNode}, according to the
     * built-in's result type.
     *
     * @param operands a {@link SetNode} or a {@link NumberNode} for each of the built-in's parameters
     */
    public static Node of(Term term, Node[] operands) {
        return switch (term.builtIn()) {
            case SHIFT -> new Shift((SetNode) operands[0], (NumberNode) operands[1], (NumberNode) operands[2]);
            case RAY ->
                new Ray((SetNode) operands[0], (SetNode) operands[1], (NumberNode) operands[2], (NumberNode)
                        operands[3]);
            case KIND -> new Kind((SetNode) operands[0]);
            case LINES -> new Lines((SetNode) operands[0]);
            case HANDICAP -> new Handicap();
            case ACT, PRE_ACT, RE_ACT, RE, PRE, ALL, PARTS, COUNT, TIMES, AT, BOARD, ROWS, COLS, TURN ->
                throw new IllegalArgumentException("the checker spells out " + term.builtIn());
        };
    }

    private static final class Handicap extends NumberNode {
        @Override
        long get(State state) {
            return state.handicap;
        }
    }

    private static final class Lines extends FamilyNode {
        private final SetNode set;

        Lines(SetNode set) {
            this.set = set;
        }

        @Override
        Family get(State state) {
            return state.memo.linesThrough(set.get(state));
        }
    }

    private static final class Shift extends SetNode {
        private final SetNode set;
        private final NumberNode down;
        private final NumberNode right;

        Shift(SetNode set, NumberNode down, NumberNode right) {
            this.set = set;
            this.down = down;
            this.right = right;
        }

        @Override
        long[] get(State state) {
            return state.geometry.shift(set.get(state), down.get(state), right.get(state));
        }
    }

    private static final class Ray extends SetNode {
        private final SetNode set;
        private final SetNode open;
        private final NumberNode down;
        private final NumberNode right;

        Ray(SetNode set, SetNode open, NumberNode down, NumberNode right) {
            this.set = set;
            this.open = open;
            this.down = down;
            this.right = right;
        }

        @Override
        long[] get(State state) {
            return state.geometry.rays().cast(set.get(state), open.get(state), down.get(state), right.get(state));
        }
    }

    /**
     * Gives the letter, such as "K", of the first piece on the set's points in reading order, or "" if there is none. A
     * kind of piece whose sign is not a letter is skipped.
     */
    private static final class Kind extends ObjectNode {
        private final SetNode set;

        Kind(SetNode set) {
            this.set = set;
        }

        @Override
        Object boxed(State state) {
            long[] points = set.get(state);
            String letter = "";
            for (int index = Bits.next(points, 0);
                    index >= 0 && letter.isEmpty();
                    index = Bits.next(points, index + 1)) {
                letter = state.position.layers().kindAt(index);
            }
            return letter;
        }
    }
}
