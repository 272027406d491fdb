package dolduk.app.report;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Move;
import dolduk.diagnostic.Plural;
import dolduk.diagnostic.TerminalText;
import dolduk.game.Game;
import dolduk.game.Setup;
import dolduk.record.RecordEntry;
import dolduk.search.StartingPoint;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** This class lays out lists of moves and rows of boards for 80 columns. */
public final class TextLayout {
    private static final int WIDTH = 80;
    private static final String GAP = "    ";
    /** A list of more moves than this is shortened to its two ends. */
    private static final int MOST_MOVES = 120;

    private TextLayout() {}

    /** Returns the label followed by the moves, wrapped onto as many lines as they need. */
    public static List<String> moves(String label, List<Move> moves, Setup setup) {
        List<String> words = ends(
                MoveText.points(moves, setup),
                MOST_MOVES,
                left -> tr("… {0} (--json and --save have them) …", Plural.grouped(left, "move")));
        String margin = " ".repeat(TerminalText.width(label) + 1);
        return TerminalText.wrapped(words.isEmpty() ? List.of(tr("(none)")) : words, " ", label + " ", margin, WIDTH);
    }

    /**
     * Returns the label and the game's moves. The moves must have colours, but the colours are shown only if some move
     * is out of turn.
     */
    static List<String> game(String label, StartingPoint game) {
        List<Move> moves = RecordEntry.moves(game.steps());
        if (game.replay().finish().outOfTurn() == null) {
            return moves(label, moves, game.setup());
        }
        String all = moves.stream()
                .map(move -> Objects.requireNonNull(move.colour()).worded() + " " + MoveText.point(move, game.setup()))
                .collect(Collectors.joining(", "));
        return List.of(tr("moves, some out of turn: {0}", all));
    }

    /**
     * Shortens a list of more than {@code most} words (an even number) to its two ends, with a note between them that
     * says how many were left out.
     */
    static List<String> ends(List<String> words, int most, IntFunction<String> gap) {
        if (words.size() <= most) {
            return words;
        }
        List<String> ends = new ArrayList<>(words.subList(0, most / 2));
        ends.add(gap.apply(words.size() - most));
        ends.addAll(words.subList(words.size() - most / 2, words.size()));
        return ends;
    }

    /** Returns the board under a caption. The points of {@code marked} are put in brackets. */
    static List<String> board(String caption, Game game, @Nullable Move marked) {
        List<String> lines = new ArrayList<>(List.of(caption));
        lines.addAll(GameText.board(game, marked));
        return lines;
    }

    /** Lays out boards of one size, as many to a row as fit, with a blank line before each row. */
    static List<String> sideBySide(List<List<String>> boards) {
        int width = boards.stream()
                .flatMap(List::stream)
                .mapToInt(TerminalText::width)
                .max()
                .orElse(0);
        int height = boards.stream().mapToInt(List::size).max().orElse(0);
        int across = Math.max(1, (WIDTH + GAP.length()) / (width + GAP.length()));
        List<String> lines = new ArrayList<>();
        for (int first = 0; first < boards.size(); first += across) {
            lines.add("");
            for (int row = 0; row < height; row++) {
                StringBuilder line = new StringBuilder();
                for (List<String> board : boards.subList(first, Math.min(boards.size(), first + across))) {
                    String text = row < board.size() ? board.get(row) : "";
                    line.append(TerminalText.padded(text, width)).append(GAP);
                }
                lines.add(line.toString().stripTrailing());
            }
        }
        return lines;
    }
}
