package dolduk.record.othello;

import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.board.Size;
import dolduk.record.GameRecord;
import dolduk.record.RecordEntry;
import java.util.List;

/**
 * Migrates Othello games that were saved in the first versions of Dolduk's move lists, playground links and SGF. Those
 * versions have row 1 at the bottom, and Othello has it at the top, so this class turns the games upside down. Each
 * square keeps its name.
 */
public final class MirroredSaves {
    /** This is Othello's number in SGF. */
    public static final int SGF_GAME = 2;

    private MirroredSaves() {}

    /**
     * Returns a game that was saved in the first version of a format, turned the right way up for a program that has
     * row 1 at the top.
     *
     * @param inTopCoords whether the game comes from a list in {@code @coords top}
     */
    public static GameRecord upright(GameRecord game, boolean inTopCoords) {
        return !inTopCoords || opensMirrored(game) ? mirrored(game) : game;
    }

    /**
     * Tells whether the game was played on the mirror image of the usual start, since lists in {@code @coords top} were
     * saved both ways up. The first move shows which: on a chequerboard, the four possible first moves of the usual
     * start all have one colour, and those of its mirror image have the other.
     */
    private static boolean opensMirrored(GameRecord game) {
        Size size = game.size();
        Point first = game.moves().isEmpty() ? null : game.moves().get(0).point();
        if (first == null
                || size.rows() % 2 == 1
                || !game.start().stones(Colour.BLACK).isEmpty()) {
            return false;
        }
        int fromCentre = first.row() - size.rows() / 2 + first.column() - size.columns() / 2;
        return (fromCentre % 2 == 0) == (game.firstSide() == Colour.BLACK);
    }

    private static GameRecord mirrored(GameRecord game) {
        Size size = game.size();
        Position start = game.start();
        Position empty = Position.empty(start.geometry().shape());
        return game.withStart(mirrored(RecordEntry.Setup.of(start), size).applyTo(empty))
                .withSteps(
                        game.steps().stream().map(step -> mirrored(step, size)).toList());
    }

    private static RecordEntry mirrored(RecordEntry step, Size size) {
        if (step instanceof RecordEntry.Play play) {
            Move move = play.move();
            Point point = move.point();
            return point == null
                    ? play
                    : new RecordEntry.Play(new Move(move.colour(), List.of(mirrored(point, size))), play.convention());
        }
        return mirrored((RecordEntry.Setup) step, size);
    }

    private static RecordEntry.Setup mirrored(RecordEntry.Setup setup, Size size) {
        return new RecordEntry.Setup(
                mirrored(setup.black(), size),
                mirrored(setup.white(), size),
                mirrored(setup.empty(), size),
                setup.toMove());
    }

    private static List<Point> mirrored(List<Point> points, Size size) {
        return points.stream().map(point -> mirrored(point, size)).toList();
    }

    private static Point mirrored(Point point, Size size) {
        return new Point(size.rows() + 1 - point.row(), point.column());
    }
}
