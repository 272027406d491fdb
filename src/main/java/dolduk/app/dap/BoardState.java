package dolduk.app.dap;

import dolduk.app.shell.EmbeddedShell;
import dolduk.app.web.page.BoardScene;
import dolduk.app.web.page.BoardShape;
import dolduk.board.Point;
import dolduk.debug.step.View;
import dolduk.debug.trace.StopKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The board, in the form that the replay page's {@code board.js} draws.
 *
 * @param side the colour that is to move
 * @param points those of the expression that was asked about, for {@code light}
 * @param heading where the game stands, in words
 * @param refused whether the scene's move is being refused
 * @param takesMove whether a move that is played now starts from the position between two turns
 */
public record BoardState(
        BoardShape shape,
        BoardScene scene,
        String side,
        List<Integer> points,
        String heading,
        boolean refused,
        boolean takesMove,
        List<NamedSet> sets) {
    static final String METHOD = "dolduk/board";

    /**
     * A request for the board.
     *
     * @param expression any that the prompt takes, such as a variable's {@code evaluateName}
     */
    public record Request(
            @Nullable String expression, @Nullable Integer frameId) {}

    /** @param framesUp how far out the frame is whose sets are listed */
    static BoardState of(EmbeddedShell shell, List<Point> points, int framesUp) {
        View view = shell.debugger().view();
        StopKind kind = view.place().kind();
        boolean rollsBack = kind == StopKind.REFUSED || kind == StopKind.FAILED;
        return new BoardState(
                BoardShape.of(view.program(), view.setup()),
                BoardScene.of(view.position(), view.marks(), view.latestMove()),
                view.side().toString(),
                BoardShape.places(points, view.position().size()),
                shell.heading(),
                kind == StopKind.REFUSED,
                kind == StopKind.WAITING || (rollsBack && view.move() != null),
                NamedSet.all(view, view.frames().get(framesUp)));
    }
}
