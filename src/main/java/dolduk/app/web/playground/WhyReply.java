package dolduk.app.web.playground;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.report.Json;
import dolduk.app.report.MoveText;
import dolduk.app.report.debug.ExplanationRenderer;
import dolduk.app.report.debug.TraceText;
import dolduk.app.web.page.BoardScene;
import dolduk.app.web.page.BoardShape;
import dolduk.app.web.page.ReasonRows;
import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.board.Size;
import dolduk.debug.explain.Explanation;
import dolduk.diagnostic.text.Wording;
import dolduk.game.Refusal;
import dolduk.lang.ir.Look;
import dolduk.runtime.engine.RunError;
import dolduk.runtime.engine.Verdict;
import java.util.Set;

/** Converts an explanation to the {@code Why} of {@code protocol.js}. */
final class WhyReply {
    /** These refusals usually come from a misclick or a typing slip, and not from a rule that is worth explaining. */
    private static final Set<Verdict> MISFITS = Set.of(Verdict.NOT_OFFERED, Verdict.INCOMPLETE, Verdict.OCCUPIED);

    private WhyReply() {}

    static Json of(Explanation explanation, Look look) {
        Size size = explanation.board().size();
        ReasonRows rows = new ReasonRows(
                new TraceText(explanation.setup(), explanation.source()),
                Places::of,
                points -> BoardShape.places(points, size));
        Move move = explanation.move();
        Refusal refusal = explanation.refusal();
        RunError error = explanation.error();
        return new Json()
                .put("verdict", ExplanationRenderer.verdict(explanation))
                .put("plain", plain(explanation, look))
                .put("incomplete", refusal != null && refusal.cause().verdict() == Verdict.INCOMPLETE)
                .put(
                        "misfit",
                        refusal != null && MISFITS.contains(refusal.cause().verdict()))
                .put("accepted", refusal == null && error == null)
                .put("hint", error == null ? "" : error.diagnostic().mend())
                .put(
                        "place",
                        Places.of(error != null ? error.diagnostic().span() : refusal == null ? null : refusal.place()))
                .put(
                        "move",
                        move == null
                                ? null
                                : Places.of(BoardScene.Played.of(move.by(explanation.colour()), explanation.board())))
                .put("points", BoardShape.places(explanation.marked(), size))
                .put("reasons", rows.of(explanation.reasons()));
    }

    /** Returns the verdict as text for a player. The reason is left out if it would quote the program's code. */
    private static String plain(Explanation explanation, Look look) {
        Move move = explanation.move();
        Refusal refusal = explanation.refusal();
        if (move == null || refusal == null) {
            return ExplanationRenderer.verdict(explanation);
        }
        String name = MoveText.point(move, explanation.setup());
        Verdict verdict = refusal.cause().verdict();
        Point only = move.parts().size() == 1 ? move.point() : null;
        Colour owner = only != null && explanation.board().contains(only)
                ? explanation.board().at(only)
                : null;
        if (verdict == Verdict.INCOMPLETE && owner != null && !refusal.cause().hasAlternative()) {
            return tr("The piece on {0} cannot move now.", name);
        }
        // A move of several parts is not named. The board marks it, and a name such as B4-F4 would suggest a slide.
        boolean hasParts = move.parts().size() > 1;
        if (verdict != Verdict.NOT_OFFERED) {
            return hasParts
                    ? tr("Not allowed: {0}", refusal.reason())
                    : tr("{0} cannot be played: {1}", name, refusal.reason());
        }
        if (owner == explanation.colour().opposite()) {
            return tr("The piece on {0} belongs to {1}.", name, look.name(owner));
        }
        Wording prompt = refusal.prompt();
        if (prompt != null && hasParts) {
            return tr("Not like that: {0}", prompt.text());
        }
        return prompt == null
                ? tr("{0} is not a legal move here.", name)
                : tr("{0} cannot be played: {1}", name, prompt.text());
    }
}
