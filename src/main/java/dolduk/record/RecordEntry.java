package dolduk.record;

import dolduk.board.Colour;
import dolduk.board.Geometry;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.board.Position;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One step of a record after its starting position: a move, or a change of stones by hand. */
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
        /** SGF's {@code KO}: the writer knows that the move may be illegal, and wants it played. */
        KO_MARK,
        /** The parts were written with nothing between them, so they may be several moves. */
        GLUED
    }

    /**
     * A recorded move.
     *
     * @param shorthand what was written, if the program's legal moves have yet to complete it; otherwise null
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
     */
    record Setup(
            List<Point> black,
            List<Point> white,
            List<Point> empty,
            @Nullable Colour toMove) implements RecordEntry {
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
                    board.points(position.holding(Position.EMPTY)));
        }

        public Position applyTo(Position position) {
            return position.with(null, empty).with(Colour.BLACK, black).with(Colour.WHITE, white);
        }
    }
}
