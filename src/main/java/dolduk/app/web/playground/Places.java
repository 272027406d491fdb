package dolduk.app.web.playground;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import dolduk.app.report.Json;
import dolduk.app.web.page.BoardScene;
import dolduk.app.web.page.BoardShape;
import dolduk.board.Move;
import dolduk.board.Part;
import dolduk.board.Size;
import dolduk.board.Word;
import dolduk.diagnostic.Diagnostic;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Converts boards, moves, problems and source locations to and from the JSON that {@code protocol.js} defines. */
final class Places {
    private Places() {}

    static @Nullable Json of(@Nullable Span span) {
        return span == null
                ? null
                : new Json()
                        .put("file", span.source().name())
                        .put("line", span.line())
                        .put("from", span.start())
                        .put("to", span.end());
    }

    static Json of(Diagnostic diagnostic) {
        return new Json()
                .put("severity", diagnostic.severity())
                .put("message", diagnostic.message())
                .put("hint", diagnostic.mend())
                .put("place", of(diagnostic.span()));
    }

    static Json of(Problem problem) {
        return new Json()
                .put("severity", problem.severity())
                .put("message", problem.message())
                .put("hint", problem.hint())
                .put("where", problem.place());
    }

    static Json of(BoardShape shape) {
        return new Json()
                .put("kind", shape.kind())
                .put("torus", shape.torus())
                .put("rows", shape.rows())
                .put("columns", shape.columns())
                .put("numeric", shape.numeric())
                .put("points", shape.points())
                .put("lines", shape.lines())
                .put("look", shape.look());
    }

    static Json of(BoardScene scene) {
        Json fields = new Json()
                .put("black", scene.black())
                .put("white", scene.white())
                .put("marks", scene.marks())
                .put("numbers", scene.numbers())
                .put("dressing", scene.dressing());
        BoardScene.Played move = scene.move();
        return move == null ? fields : fields.put("move", of(move));
    }

    static Json of(BoardScene.Played move) {
        return new Json().put("colour", move.colour()).put("path", move.path()).put("words", move.words());
    }

    static Move move(JsonArray parts, Size size) {
        List<Part> read = new ArrayList<>();
        for (JsonElement part : parts) {
            read.add(
                    part.getAsJsonPrimitive().isNumber()
                            ? BoardShape.point(part.getAsInt(), size)
                            : new Word(part.getAsString()));
        }
        return Move.of(read);
    }
}
