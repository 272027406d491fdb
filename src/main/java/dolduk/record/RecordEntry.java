package dolduk.record;

import dolduk.board.Colour;
import dolduk.board.Geometry;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.board.Position;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One step of a record after its starting position: a move, or a setup, which adds or removes stones outside the rules.
 *
 * <p>A <em>mark</em> is a set of points, such as the ko point, that a rule program shows on the board with a character.
 * A <em>number</em> is a count that it keeps, such as the seeds in each pit.
 */
public sealed interface RecordEntry {
    /** Returns the moves among these entries, leaving out the setups. */
    static List<Move> moves(List<RecordEntry> entries) {
        List<Move> moves = new ArrayList<>(entries.size());
        for (RecordEntry entry : entries) {
            if (entry instanceof Play play) {
                moves.add(play.move());
            }
        }
        return moves;
    }

    /** A rule of the file format that the replay must apply to a move. */
    enum Convention {
        NONE,
        /** The format leaves out forced passes, so the replay may have to insert one before this move. */
        OMITS_PASS,
        /**
         * The move has SGF's {@code KO} property: the record's author knows that it may be illegal, and wants it played
         * anyway.
         */
        KO_MARK,
        /**
         * The points were written with nothing between them, as in {@code e2e4}, so they may be one move from the first
         * point to the second, or two separate moves.
         */
        GLUED
    }

    /**
     * A recorded move.
     *
     * @param shorthand the written form, such as {@code Nf3}, if it leaves out something that the replay must find
     *     among the legal moves; otherwise null
     */
    record Play(Move move, Convention convention, @Nullable Shorthand shorthand) implements RecordEntry {
        public Play(Shorthand written) {
            this(written.literal(), Convention.NONE, written);
        }

        public Play(Move move, Convention convention) {
            this(move, convention, null);
        }

        public Play(Move move) {
            this(move, Convention.NONE);
        }
    }

    /**
     * Stones that are added or removed by hand, outside the rules. All the points are on the board.
     *
     * @param toMove the side to move afterwards, or null to leave that unchanged
     * @param marks the new points of each kind of piece or mark that changes, keyed by its character
     * @param numbers the new values of each declared number that changes, keyed by its name
     */
    record Setup(
            List<Point> black,
            List<Point> white,
            List<Point> empty,
            @Nullable Colour toMove,
            Map<String, List<Point>> marks,
            Map<String, List<Integer>> numbers)
            implements RecordEntry {
        public Setup(List<Point> black, List<Point> white, List<Point> empty, @Nullable Colour toMove) {
            this(black, white, empty, toMove, Map.of(), Map.of());
        }

        public Setup(List<Point> black, List<Point> white, List<Point> empty) {
            this(black, white, empty, null);
        }

        public Setup {
            black = List.copyOf(black);
            white = List.copyOf(white);
            empty = List.copyOf(empty);
        }

        /** Returns a setup that lists every point, and so turns any position on the same board into this one. */
        public static Setup of(Position position) {
            Geometry board = position.geometry();
            return new Setup(
                            board.points(position.holding(Position.BLACK)),
                            board.points(position.holding(Position.WHITE)),
                            board.points(position.holding(Position.EMPTY)))
                    .withEquipmentOf(position);
        }

        /**
         * Returns this setup if applying it turns {@code before} into {@code after}. Otherwise it returns a copy that
         * also sets the pieces, marks and numbers of {@code after}.
         */
        public Setup completed(Position before, Position after) {
            return applyTo(before).isIdenticalTo(after) ? this : withEquipmentOf(after);
        }

        /** Returns a copy of this setup that also sets every piece, mark and number as the position has it. */
        public Setup withEquipmentOf(Position position) {
            Map<String, List<Integer>> all = new LinkedHashMap<>();
            for (int number = 0; number < position.layers().numberCount(); number++) {
                all.put(
                        position.equipment().numbers().get(number).name(),
                        Arrays.stream(position.layers().cells(number)).boxed().toList());
            }
            return new Setup(black, white, empty, toMove, position.marks(), all);
        }

        public boolean hasOnlyStones() {
            return marks.isEmpty() && numbers.isEmpty();
        }

        /**
         * Returns the position with this setup applied. A stone that the setup does not change keeps its kind of piece.
         * Any piece, mark or number that the position's game does not have is ignored.
         */
        public Position applyTo(Position position) {
            Position result = position.withStonesOf(
                    position.with(null, empty).with(Colour.BLACK, black).with(Colour.WHITE, white));
            for (Map.Entry<String, List<Point>> mark : marks.entrySet()) {
                int layer = position.equipment().layerOf(mark.getKey());
                if (layer >= 0 && !mark.getValue().equals(result.marks().get(mark.getKey()))) {
                    result = result.withLayer(layer, position.geometry().setOf(mark.getValue()));
                }
            }
            for (Map.Entry<String, List<Integer>> cells : numbers.entrySet()) {
                int number = position.equipment().numberNamed(cells.getKey());
                if (number >= 0 && cells.getValue().size() == position.layers().cells(number).length) {
                    result = result.withCells(
                            number,
                            cells.getValue().stream()
                                    .mapToInt(Integer::intValue)
                                    .toArray());
                }
            }
            return result;
        }
    }
}
