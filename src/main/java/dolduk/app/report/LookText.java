package dolduk.app.report;

import static dolduk.diagnostic.TerminalText.printable;
import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Colour;
import dolduk.board.Point;
import dolduk.diagnostic.text.Wording;
import dolduk.game.Game;
import dolduk.game.Readings;
import dolduk.lang.ir.Look;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Turns a program's {@code look} declarations, which say how its game is presented, into text for a person who plays in
 * a terminal.
 */
public final class LookText {
    private LookText() {}

    /** Returns the title with the description, and a key to the diagram if the sides have names. */
    public static List<String> introduction(Look look) {
        List<String> lines = new ArrayList<>();
        Wording title = look.title();
        Wording about = look.about();
        if (title != null || about != null) {
            String both = (title == null ? "" : title.text() + (about == null ? "" : ". "))
                    + (about == null ? "" : about.text());
            lines.add(printable(both));
        }
        String black = look.name(Colour.BLACK);
        if (look.namesSides() && !black.equals("X")) {
            lines.add(tr("X is {0}, and O is {1}.", black, look.name(Colour.WHITE)));
        }
        Colour edges = look.edges();
        if (edges != null) {
            lines.add(tr(
                    "The top and bottom edges belong to {0}, and the left and right to {1}.",
                    look.name(edges), look.name(edges.opposite())));
        }
        return lines;
    }

    /**
     * Returns the lines to print below the board: the tallies (such as captures), the points in check or those that
     * decided the game, the notes, and any errors.
     */
    public static List<String> readings(Game game) {
        Readings readings = game.readings();
        List<String> lines = new ArrayList<>();
        for (Readings.Tally tally : readings.tallies()) {
            List<String> values = new ArrayList<>();
            for (int i = 0; i < tally.values().size(); i++) {
                String side = tally.values().size() == 1
                        ? ""
                        : GameText.name(game, i == 0 ? Colour.BLACK : Colour.WHITE) + " ";
                values.add(side + tally.values().get(i));
            }
            lines.add(printable(tally.label().text()) + ": " + String.join(", ", values));
        }
        if (!readings.check().isEmpty()) {
            lines.add(tr("in check: {0}", names(readings.check(), game)));
        }
        if (!readings.result().isEmpty()) {
            lines.add(tr("decided by {0}", names(readings.result(), game)));
        }
        readings.notes().forEach(note -> lines.add(printable(note.text())));
        lines.addAll(failures(readings));
        return lines;
    }

    /**
     * Returns a line for each expression in the {@code look} declarations that failed, with its source location and its
     * error.
     */
    public static List<String> failures(Readings readings) {
        return readings.failures().stream()
                .map(failure -> printable(tr("{0}: the look fails: {1}", failure.span(), failure.message())))
                .toList();
    }

    private static String names(List<Point> points, Game game) {
        return points.stream().map(game.engine().notation()::part).collect(Collectors.joining(" "));
    }
}
