package dolduk.cli;

import static dolduk.diagnostic.TerminalText.printable;

import dolduk.board.Colour;
import dolduk.board.Diagram;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.diagnostic.Ink;
import dolduk.diagnostic.Plural;
import dolduk.diagnostic.Renderer;
import dolduk.diagnostic.Span;
import dolduk.game.Game;
import dolduk.game.Refusal;
import dolduk.game.Result;
import dolduk.game.Setup;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a game stands, in words for people. */
final class Verdicts {
    /** A loop can pass a label thousands of times; only the two ends of such a path are shown. */
    private static final int LONGEST_PATH = 24;

    private Verdicts() {}

    static String point(Move move, Setup setup) {
        return setup.coords().format(move, setup.position().size());
    }

    static List<String> points(List<Move> moves, Setup setup) {
        List<String> points = new ArrayList<>();
        for (Move move : moves) {
            points.add(point(move, setup));
        }
        return points;
    }

    /** As in {@code move 9 (black F5)}. */
    static String move(int number, Colour colour, Move move, Setup setup) {
        return "move " + number + " (" + colour + " " + point(move, setup) + ")";
    }

    /** As in {@code black to move after 8 moves}, or {@code over after 9 moves: white wins by 3.5 (W+3.5)}. */
    static String standing(Game game) {
        String after = game.moves() == 0 ? "" : " after " + Plural.of(game.moves(), "move");
        if (!game.isOver()) {
            return game.next() + " to move" + after;
        }
        Result result = game.result().orElse(null);
        if (result == null) {
            return "over" + after + ", with no result";
        }
        String margin = result.margin() == null ? "" : " by " + result.margin().toPlainString();
        return "over" + after + ": "
                + (result.winner() == null ? "a draw" : result.winner() + " wins" + margin + " (" + result + ")");
    }

    /** The move and the reason, on one line. */
    static String refused(Refusal refusal, Setup setup) {
        Move move = refusal.move();
        String what = move == null ? "the position" : move(refusal.number(), refusal.colour(), move, setup);
        return printable(what + " is refused: " + refusal.reason());
    }

    /** The refusal with its source line and the labels passed. */
    static List<String> explained(Refusal refusal, Setup setup, Ink ink) {
        List<String> lines = new ArrayList<>(List.of(ink.red(refused(refusal, setup))));
        Span place = refusal.place();
        if (place != null) {
            lines.add(printable("  at " + place.source().name() + ", line " + place.line()));
            lines.add(Renderer.underline(place, ink));
        }
        List<String> path = new ArrayList<>(refusal.path());
        if (path.size() > LONGEST_PATH) {
            List<String> middle = path.subList(LONGEST_PATH / 2, path.size() - LONGEST_PATH / 2);
            String gap = "… " + middle.size() + " more …";
            middle.clear();
            middle.add(gap);
        }
        if (!path.isEmpty()) {
            lines.add(printable("  by way of " + String.join(" → ", path)));
        }
        return lines;
    }

    /** The board, with the move's point in brackets. */
    static List<String> board(Game game, @Nullable Move marked) {
        Point point = marked == null ? null : marked.point();
        return Diagram.lines(game.position(), game.setup().coords(), point == null ? List.of() : List.of(point));
    }
}
