package dolduk.playground;

import dolduk.board.Move;
import dolduk.board.Size;
import dolduk.debug.explain.Explanation;
import dolduk.engine.RunError;
import dolduk.game.Refusal;
import dolduk.page.BoardScene;
import dolduk.page.BoardShape;
import dolduk.page.ReasonRows;
import dolduk.report.Json;
import dolduk.report.debug.ExplanationRenderer;
import dolduk.report.debug.TraceText;

/** An explanation, as the {@code Why} of {@code protocol.js}. */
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
                .put("mend", error == null ? "" : error.diagnostic().mend())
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
