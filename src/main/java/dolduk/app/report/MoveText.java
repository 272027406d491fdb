package dolduk.app.report;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Move;
import dolduk.diagnostic.Plural;
import dolduk.game.Setup;
import java.util.ArrayList;
import java.util.List;

/** This class writes moves in the coordinates of their game. */
public final class MoveText {
    private MoveText() {}

    /** Returns the move without its colour, such as {@code F5} or {@code pass}. */
    public static String point(Move move, Setup setup) {
        return setup.coords().format(move, setup.position().size());
    }

    public static List<String> points(List<Move> moves, Setup setup) {
        List<String> points = new ArrayList<>();
        for (Move move : moves) {
            points.add(point(move, setup));
        }
        return points;
    }

    /** Returns a phrase such as {@code move 9 (black F5)}. */
    public static String numbered(int number, String side, Move move, Setup setup) {
        return tr("move {0} ({1} {2})", number, side, point(move, setup));
    }

    /** Returns a line such as {@code 2 legal moves: A1 pass}. */
    public static String legal(List<Move> moves, Setup setup) {
        return moves.isEmpty()
                ? tr("no legal moves")
                : Plural.of(moves.size(), "legal move") + ": " + String.join(" ", points(moves, setup));
    }
}
