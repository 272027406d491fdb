package dolduk.app.gtp;

import dolduk.app.report.GameText;
import dolduk.board.Colour;
import dolduk.board.Coords;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.board.Size;
import dolduk.game.Game;
import dolduk.search.play.Vertices;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Answers the {@code gogui-rules} commands, with which GoGui displays and referees a game that it does not know. */
final class GoGuiRules {
    private final GtpSession session;

    GoGuiRules(GtpSession session) {
        this.session = session;
    }

    /** Returns the program's name as one capitalised word. GoGui requires an engine and its referee to report the same name. */
    String gameId() {
        String word = session.game()
                .program()
                .name()
                .replaceAll("(?s).*[/\\\\]|\\.[^./\\\\]*$", "")
                .replaceAll("[^A-Za-z]", "");
        return word.isEmpty()
                ? "Dolduk"
                : word.substring(0, 1).toUpperCase(Locale.ROOT)
                        + word.substring(1).toLowerCase(Locale.ROOT);
    }

    /**
     * Answers with the board's size. GoGui asks this of every program that it attaches and no Hex GUI does, so the
     * request also shows that hexagonal cells must be named as GoGui names them.
     */
    String boardSize() {
        session.nameHexCells(Coords.GTP);
        Size size = session.size();
        return size.columns()
                + (size.rows() == size.columns() ? "" : " " + size.rows())
                + (session.current().vertices().isHexDialect() ? " hex" : "");
    }

    /**
     * Draws the board, with {@code ?} at each place that is not a point of the board. GoGui treats the last line as row
     * 1.
     */
    String board() {
        List<String> rows = new ArrayList<>(session.game().position().rows());
        Vertices vertices = session.current().vertices();
        if (!vertices.isHexDialect() && vertices.parse("A1").equals(Optional.of(Move.at(new Point(1, 1))))) {
            Collections.reverse(rows);
        }
        return rows.stream()
                .map(row -> String.join(" ", row.replace(' ', '?').split("", row.length())))
                .collect(Collectors.joining("\n"));
    }

    /**
     * Shows where the side to move can play, and labels each point that the program marks with a character, such as a
     * ko point.
     */
    String boardGraphics() {
        Game game = session.game();
        List<String> lines = new ArrayList<>(List.of(playable(game)));
        game.marks().forEach((mark, points) -> {
            for (Point point : points) {
                lines.add("LABEL " + session.current().formatPoints(List.of(point)) + " " + mark);
            }
        });
        return String.join("\n", lines).strip();
    }

    /**
     * Returns a drawing command that shows where a move can start. Normally it crosses out the empty points where no
     * move can start. It circles the legal starting points instead if there are fewer of them than there would be
     * crosses, or if any of them holds a stone.
     */
    private String playable(Game game) {
        Set<Point> starts = new LinkedHashSet<>();
        for (Move move : game.legalMoves()) {
            if (move.parts().get(0) instanceof Point first) {
                starts.add(first);
            }
        }
        List<Point> empty = session.current().emptyPoints();
        List<Point> refused =
                empty.stream().filter(point -> !starts.contains(point)).toList();
        boolean circles = starts.size() * 2 < empty.size() || starts.size() + refused.size() > empty.size();
        return circles ? marked("CIRCLE", List.copyOf(starts)) : marked("MARK", refused);
    }

    private String marked(String how, List<Point> points) {
        return points.isEmpty() ? "" : how + " " + session.current().formatPoints(points);
    }

    String legalMoves() {
        return session.current().format(session.game().legalMoves());
    }

    String sideToMove() {
        return session.game().next().toString();
    }

    String capturedCount() {
        return session.current().capturedBy(Colour.BLACK) + " "
                + session.current().capturedBy(Colour.WHITE);
    }

    String finalResult() {
        return session.game()
                .result()
                .map(result -> GameText.announcement(result, Colour::worded))
                .orElseGet(() -> GameText.whyNoResult(session.game()));
    }
}
