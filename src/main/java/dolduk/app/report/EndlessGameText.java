package dolduk.app.report;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Move;
import dolduk.diagnostic.Plural;
import dolduk.diagnostic.TerminalText;
import dolduk.diagnostic.TextStyle;
import dolduk.game.Game;
import dolduk.search.StartingPoint;
import dolduk.search.count.Lasso;
import java.util.ArrayList;
import java.util.List;

/** This class shows a game that can go on for ever, in words and boards. */
public final class EndlessGameText {
    /**
     * A loop is drawn move by move only if the drawing stays within these limits on the total number of points and of
     * boards.
     */
    private static final int MOST_POINTS = 1000;

    private static final int MOST_BOARDS = 24;

    private EndlessGameText() {}

    /** Returns a sentence such as {@code an endless game: after 3 moves, a loop of 6 moves can be played for ever}. */
    public static String summary(Lasso lasso, StartingPoint start) {
        int before = start.then(lasso.prefix()).game().moves();
        String loop = Plural.grouped(lasso.loop().size(), "move");
        return before == 0
                ? tr("an endless game: a loop of {0} can be played for ever", loop)
                : tr(
                        "an endless game: after {0}, a loop of {1} can be played for ever",
                        Plural.grouped(before, "move"), loop);
    }

    /** Returns the summary, the moves, and a board for each move of the loop. */
    public static List<String> inFull(Lasso lasso, StartingPoint start, TextStyle style) {
        List<String> lines = brief(lasso, start, style);
        lines.addAll(TextLayout.sideBySide(lap(start.then(lasso.prefix()).game(), lasso.loop())));
        return lines;
    }

    /** Returns the summary and the moves, without boards. */
    public static List<String> brief(Lasso lasso, StartingPoint start, TextStyle style) {
        List<String> lines = new ArrayList<>(List.of(style.red(summary(lasso, start))));
        String prefix = tr("prefix:");
        lines.addAll(TextLayout.moves(prefix, lasso.prefix(), start.setup()));
        lines.addAll(TextLayout.moves(
                TerminalText.padded(tr("loop:"), TerminalText.width(prefix)), lasso.loop(), start.setup()));
        return lines;
    }

    private static List<List<String>> lap(Game game, List<Move> loop) {
        List<List<String>> boards = new ArrayList<>();
        boards.add(TextLayout.board(GameText.toMove(game), game, null));
        if (loop.size() <= MOST_BOARDS && loop.size() * game.position().size().points() <= MOST_POINTS) {
            for (Move move : loop) {
                String caption =
                        (game.moves() + 1) + ". " + game.next().worded() + " " + MoveText.point(move, game.setup());
                game.play(move);
                boards.add(TextLayout.board(caption, game, move));
            }
        }
        return boards;
    }
}
