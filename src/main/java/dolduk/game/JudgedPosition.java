package dolduk.game;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.board.Shape;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.UserError;
import dolduk.record.GameRecord;
import dolduk.record.RecordEntry;
import java.util.List;
import java.util.Objects;

/**
 * Turns a record into a single position, for a program that takes no moves (it has no {@code get} statement). Such a
 * program only evaluates the position that it is given.
 */
final class JudgedPosition {
    private JudgedPosition() {}

    /**
     * Returns the record's board with each move's stone added and nothing captured. Moves with no colour alternate.
     *
     * @param name the record's name in messages
     * @param warnings receives a warning about the first move that replaces a stone
     * @throws UserError if a move is off the board, or is neither a point nor a pass
     */
    static Position of(String name, GameRecord record, Setup start, List<Problem> warnings) {
        Position board = record.start();
        Colour next = start.first();
        boolean warned = false;
        int number = 0;
        for (RecordEntry entry : record.steps()) {
            if (entry instanceof RecordEntry.Setup stones) {
                board = stones.applyTo(board);
                next = Objects.requireNonNullElse(stones.toMove(), next);
            } else if (entry instanceof RecordEntry.Play play) {
                Move move = play.move();
                Colour colour = Objects.requireNonNullElse(move.colour(), next);
                next = colour.opposite();
                requireOnBoard(name, ++number, colour, move, start);
                Point point = move.point();
                if (point != null && board.at(point) != null && !warned) {
                    warned = true;
                    warnings.add(Problem.warning(
                            name, tr("{0} replaces a stone", numbered(number, colour, move, start)), ""));
                }
                board = board.with(colour, move.points());
            }
        }
        return board;
    }

    private static void requireOnBoard(String name, int number, Colour colour, Move move, Setup start) {
        if (!move.isPlain()) {
            throw new UserError(
                    name,
                    tr(
                            "move {0} ({1}) places no single stone, and a program with no get cannot tell what it does",
                            number, start.coords().format(move, start.position().size())),
                    tr("play the game under its own rules, and give this program the last board"));
        }
        Point point = move.point();
        if (point != null && !start.position().contains(point)) {
            Shape shape = start.position().geometry().shape();
            String off = numbered(number, colour, move, start);
            throw new UserError(
                    name,
                    shape.isFull()
                            ? tr("{0} is off the {1} board", off, shape.size())
                            : tr("{0} is off the board, {1}", off, shape),
                    "");
        }
    }

    private static String numbered(int number, Colour colour, Move move, Setup start) {
        return tr(
                "move {0} ({1} {2})",
                number,
                colour.worded(),
                start.coords().format(move, start.position().size()));
    }
}
