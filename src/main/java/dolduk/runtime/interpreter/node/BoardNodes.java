package dolduk.runtime.interpreter.node;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Bits;
import dolduk.board.Coords;
import dolduk.board.Equipment;
import dolduk.board.FenText;
import dolduk.board.Geometry;
import dolduk.board.NamedPoints;
import dolduk.board.Position;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.Span;
import dolduk.diagnostic.UserError;
import dolduk.lang.ir.Term;
import dolduk.runtime.engine.RunError;
import dolduk.runtime.interpreter.state.State;
import org.jspecify.annotations.Nullable;

/**
 * These nodes read and change a position's pieces and marks. A piece is a kind of stone, such as a king, and a mark is
 * a set of points that is drawn on the board; the position keeps one set of points, called a layer, for each. The nodes
 * for counts, such as seeds in a pit, are in {@link AmountNode}.
 */
public final class BoardNodes {
    private BoardNodes() {}

    static RunError noSuchPiece(Span span, String letters, State state) {
        return new RunError(
                span,
                tr("no piece has the letter {0}", Problem.quote(letters)),
                state.position.equipment().lettersHint());
    }

    /** Gives the points that hold one kind of piece, or that carry one mark. */
    public static final class Layer extends SetNode {
        private final int layer;

        public Layer(int layer) {
            this.layer = layer;
        }

        @Override
        long[] get(State state) {
            return state.position.layers().set(layer);
        }
    }

    public static final class SetLayer extends StepNode {
        private final int layer;
        private final SetNode points;

        public SetLayer(int layer, SetNode points) {
            this.layer = layer;
            this.points = points;
        }

        @Override
        int run(State state) {
            long[] set = state.present(points.get(state));
            state.position = state.position.withLayer(layer, set);
            return NEXT;
        }
    }

    /** Gives points that are listed by name. A name that the board in use lacks is left out. */
    public static final class Named extends SetNode {
        @SuppressWarnings("ArrayRecordComponent") // These records are never tested for equality.
        private record Resolved(Geometry geometry, long[] points) {}

        private final Term term;

        /**
         * This caches the points for the board that was last asked about. It needs no lock: the record is immutable, so
         * a thread never sees one half-made.
         */
        private @Nullable Resolved resolved;

        public Named(Term term) {
            this.term = term;
        }

        @Override
        @SuppressWarnings("ReferenceEquality") // An equal but distinct board just has its names resolved again.
        long[] get(State state) {
            Resolved known = resolved;
            if (known == null || known.geometry != state.geometry) {
                Coords coords = term.coords();
                known = new Resolved(
                        state.geometry,
                        state.geometry.setOf(NamedPoints.parse(term.text(), coords, state.geometry.size()).stream()
                                .filter(state.position::contains)
                                .toList()));
                resolved = known;
            }
            return known.points;
        }
    }

    public static final class Blank extends TruthNode {
        @Override
        boolean test(State state) {
            return state.position.equals(state.emptyBoard);
        }
    }

    public static final class SetUp extends StepNode {
        private final Term fen;

        public SetUp(Term fen) {
            this.fen = fen;
        }

        @Override
        int run(State state) {
            try {
                state.position = FenText.parse(fen.text(), state.position).position();
            } catch (UserError misfit) {
                throw new RunError(
                        fen.span(),
                        misfit.problem().message(),
                        tr("on another board, give the starting position as the input"));
            }
            return NEXT;
        }
    }

    public static final class Place extends StepNode {
        private final NumberNode colour;
        private final ObjectNode letters;
        private final SetNode points;
        private final Span span;

        public Place(NumberNode colour, ObjectNode letters, SetNode points, Span span) {
            this.colour = colour;
            this.letters = letters;
            this.points = points;
            this.span = span;
        }

        @Override
        int run(State state) {
            int side = (int) colour.get(state);
            String text = (String) letters.present(state);
            long[] set = points.get(state);
            long pieces = state.position.equipment().piecesOf(text);
            if (pieces == Equipment.NO_SUCH_PIECE) {
                throw noSuchPiece(span, text, state);
            }
            state.position = state.position.put(side, set, pieces);
            return NEXT;
        }
    }

    public static final class Carry extends StepNode {
        private final SetNode source;
        private final SetNode target;
        private final Span span;

        public Carry(SetNode source, SetNode target, Span span) {
            this.source = source;
            this.target = target;
            this.span = span;
        }

        @Override
        int run(State state) {
            long[] sources = source.get(state);
            long[] targets = target.get(state);
            if (Bits.count(sources) != 1 || Bits.count(targets) != 1) {
                throw notOnePoint(sources, targets, state);
            }
            int from = Bits.next(sources, 0);
            if (Bits.has(state.position.holding(Position.EMPTY), from)) {
                throw new RunError(
                        span,
                        tr("there is no stone to carry at {0}", state.notation.point(from)),
                        tr("test the point with an if first"));
            }
            state.position = state.position.carry(from, Bits.next(targets, 0));
            return NEXT;
        }

        private RunError notOnePoint(long[] sources, long[] targets, State state) {
            return new RunError(
                    span,
                    tr(
                            "carry goes from one point to one point, not from {0} to {1}",
                            state.notation.value(sources, false), state.notation.value(targets, false)),
                    Bits.isEmpty(sources) || Bits.isEmpty(targets)
                            ? tr("p(i, j) and r(i, j) are absent if the point holds anything else; at(i, j) is not")
                            : tr("to move several stones, carry each in a rif"));
        }
    }
}
