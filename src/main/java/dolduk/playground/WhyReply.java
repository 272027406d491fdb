package dolduk.playground;

import dolduk.board.Move;
import dolduk.board.Size;
import dolduk.debug.explain.Explanation;
import dolduk.debug.trace.Reason;
import dolduk.engine.RunError;
import dolduk.game.Refusal;
import dolduk.page.BoardScene;
import dolduk.page.BoardShape;
import dolduk.report.Json;
import dolduk.report.debug.ExplanationRenderer;
import dolduk.report.debug.ReasonTree;
import dolduk.report.debug.SourceText;
import dolduk.report.debug.TraceText;

/** An explanation, as the {@code Why} of {@code protocol.js}. */
final class WhyReply {
    private final TraceText words;
    private final Size size;

    private WhyReply(Explanation explanation) {
        this.words = new TraceText(explanation.setup(), explanation.source());
        this.size = explanation.board().size();
    }

    static Json of(Explanation explanation) {
        WhyReply reply = new WhyReply(explanation);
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
                .put("points", BoardShape.places(explanation.marked(), reply.size))
                .put("reasons", reply.rows(ReasonTree.of(explanation.reasons(), reply.words)));
    }

    private Json rows(ReasonTree tree) {
        return new Json()
                .put("rows", tree.rows().stream().map(this::row).toList())
                .put("omitted", tree.omitted());
    }

    private Json row(ReasonTree.Row row) {
        Reason reason = row.reason();
        return new Json()
                .put("place", Places.of(reason.step().span()))
                .put("section", words.heading(reason))
                .put("text", SourceText.of(reason.step()))
                .put("holds", reason.holds())
                .put("times", reason.times())
                .put("outcome", TraceText.outcome(reason))
                .put("decides", reason.weight() == Reason.Weight.DECIDING)
                .put("values", row.values().stream().map(this::value).toList());
    }

    private Json value(ReasonTree.Shown value) {
        ReasonTree call = value.call();
        return new Json()
                .put("text", value.phrase().text())
                .put("points", BoardShape.places(value.phrase().points(), size))
                .put("call", call == null ? null : rows(call));
    }
}
