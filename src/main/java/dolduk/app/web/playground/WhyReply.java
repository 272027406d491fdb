package dolduk.app.web.playground;

import dolduk.app.report.Json;
import dolduk.app.report.debug.ExplanationRenderer;
import dolduk.app.report.debug.TraceText;
import dolduk.app.web.page.BoardScene;
import dolduk.app.web.page.BoardShape;
import dolduk.app.web.page.ReasonRows;
import dolduk.board.Move;
import dolduk.board.Size;
import dolduk.debug.explain.Explanation;
import dolduk.game.Refusal;
import dolduk.runtime.engine.RunError;

/** Converts an explanation to the {@code Why} of {@code protocol.js}. */
final class WhyReply {
    private WhyReply() {}

    static Json of(Explanation explanation) {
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
}
