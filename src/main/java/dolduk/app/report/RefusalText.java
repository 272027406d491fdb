package dolduk.app.report;

import static dolduk.diagnostic.TerminalText.printable;
import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Move;
import dolduk.diagnostic.Renderer;
import dolduk.diagnostic.Span;
import dolduk.diagnostic.TextStyle;
import dolduk.game.Refusal;
import dolduk.game.Setup;
import java.util.ArrayList;
import java.util.List;

/** This class describes why a move was refused. Its text is safe to print on a terminal. */
public final class RefusalText {
    /**
     * A path of more labels than this is shortened to its two ends, because a loop can pass a label thousands of times.
     */
    private static final int LONGEST_PATH = 24;

    private RefusalText() {}

    /** Returns the move and the reason on one line. */
    public static String brief(Refusal refusal, Setup setup) {
        Move move = refusal.move();
        String what =
                move == null ? tr("the position") : MoveText.numbered(refusal.number(), refusal.side(), move, setup);
        return printable(tr("{0} is refused: {1}", what, refusal.reason()));
    }

    /** Returns the move and the reason, followed by the refusing source line and the labels that the turn passed. */
    public static List<String> inFull(Refusal refusal, Setup setup, TextStyle style) {
        List<String> lines = new ArrayList<>(List.of(style.red(brief(refusal, setup))));
        Span place = refusal.place();
        if (place != null) {
            lines.add(printable("  " + tr("at {0}, line {1}", place.source().name(), place.line())));
            lines.add(Renderer.underline(place, style));
        }
        if (!refusal.path().isEmpty()) {
            lines.add(printable("  " + tr("by way of {0}", path(refusal.path()))));
        }
        return lines;
    }

    /** Joins the names of the labels that a turn passed through, with an arrow between each and the next. */
    public static String path(List<String> labels) {
        return String.join(" → ", TextLayout.ends(labels, LONGEST_PATH, left -> tr("… {0} more …", left)));
    }
}
