package dolduk.runtime.interpreter.node;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Bits;
import dolduk.board.Equipment;
import dolduk.board.Position;
import dolduk.diagnostic.Span;
import dolduk.runtime.engine.RunError;
import dolduk.runtime.interpreter.state.State;

/**
 * Reads a {@code number} or {@code counter} that the program declares, such as the seeds in each pit. The position
 * keeps it as an array of cells. A {@code number} has a cell for each point, each side, or each kind of piece in a
 * side's hand. The node gives the sum of the cells that its operands select. A {@link Store} writes those cells.
 */
public abstract class AmountNode extends NumberNode {
    final int number;

    private AmountNode(int number) {
        this.number = number;
    }

    /** Computes the operands, and returns the cells to write. */
    abstract int[] cells(State state, Span span);

    public static final class Counter extends AmountNode {
        private static final int[] ONLY_CELL = {0};

        public Counter(int number) {
            super(number);
        }

        @Override
        long get(State state) {
            return state.position.layers().cells(number)[0];
        }

        @Override
        int[] cells(State state, Span span) {
            return ONLY_CELL;
        }
    }

    public static final class OnPoints extends AmountNode {
        private final SetNode points;

        public OnPoints(int number, SetNode points) {
            super(number);
            this.points = points;
        }

        @Override
        long get(State state) {
            long[] set = points.get(state);
            int[] values = state.position.layers().cells(number);
            long sum = 0;
            for (int index = Bits.next(set, 0); index >= 0; index = Bits.next(set, index + 1)) {
                sum += values[index];
            }
            return sum;
        }

        @Override
        int[] cells(State state, Span span) {
            return Bits.indexes(points.get(state));
        }
    }

    /**
     * Reads a count that each side has, as in {@code STORE(p)}, or the total of a side's pieces in hand. In both cases
     * Black's cells are at the even indices and White's at the odd ones.
     */
    public static final class OfSide extends AmountNode {
        private final NumberNode colour;

        public OfSide(int number, NumberNode colour) {
            super(number);
            this.colour = colour;
        }

        @Override
        long get(State state) {
            int side = (int) colour.get(state);
            int[] values = state.position.layers().cells(number);
            long sum = 0;
            for (int cell = side; cell < values.length; cell += 2) {
                sum += values[cell];
            }
            return sum;
        }

        @Override
        int[] cells(State state, Span span) {
            return new int[] {(int) colour.get(state)};
        }
    }

    /** Reads how many pieces of one kind a side has in hand. It gives 0 if the text is not the letter of any piece. */
    public static final class InHand extends AmountNode {
        private final NumberNode colour;
        private final ObjectNode letter;

        public InHand(int number, NumberNode colour, ObjectNode letter) {
            super(number);
            this.colour = colour;
            this.letter = letter;
        }

        @Override
        long get(State state) {
            int side = (int) colour.get(state);
            int piece = state.position.equipment().kindOf((String) letter.present(state));
            return piece < 0 ? 0 : state.position.layers().cells(number)[Equipment.handCell(side, piece)];
        }

        @Override
        int[] cells(State state, Span span) {
            int side = (int) colour.get(state);
            String text = (String) letter.present(state);
            int piece = state.position.equipment().kindOf(text);
            if (piece < 0) {
                throw BoardNodes.noSuchPiece(span, text, state);
            }
            return new int[] {Equipment.handCell(side, piece)};
        }
    }

    /** Gives the points whose cells are not 0, such as the pits that hold seeds. */
    public static final class NonZero extends SetNode {
        private final int number;

        public NonZero(int number) {
            this.number = number;
        }

        @Override
        long[] get(State state) {
            int[] values = state.position.layers().cells(number);
            long[] set = Bits.blank(state.none);
            for (int index = 0; index < values.length; index++) {
                set[index >> 6] |= values[index] == 0 ? 0 : 1L << index;
            }
            return set;
        }
    }

    /**
     * Assigns to a declared number, as {@code move 4 to SEEDS(X)} does, or increases it, as {@code add 1 to SEEDS(X)}
     * does. The value is computed before the target's operands.
     */
    public static final class Store extends StepNode {
        private final NumberNode value;
        private final AmountNode target;
        private final boolean adds;
        private final Span span;

        public Store(NumberNode value, AmountNode target, boolean adds, Span span) {
            this.value = value;
            this.target = target;
            this.adds = adds;
            this.span = span;
        }

        @Override
        int run(State state) {
            long operand = value.get(state);
            int[] cells = target.cells(state, span);
            Position before = state.position;
            int[] values = before.layers().cells(target.number).clone();
            for (int cell : cells) {
                long result = adds ? operand + values[cell] : operand;
                if (result != (int) result) {
                    throw new RunError(
                            span,
                            tr("overflow: a number of the position must fit in 32 bits"),
                            tr("keep the numbers smaller, with % perhaps"));
                }
                values[cell] = (int) result;
            }
            state.position = before.withCells(target.number, values);
            return NEXT;
        }
    }
}
