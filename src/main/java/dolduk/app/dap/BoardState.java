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
 * Holds the board in the form that {@code board.js} draws.
 *
 * @param side the colour that is to move
 * @param points the points to highlight, which are the value of the request's expression
 * @param heading where the game stands, in words
 * @param refused whether the scene's move is being refused
 * @param takesMove whether the user may play a move now, which is true between turns and at a refusal or error that
 *     will be rolled back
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

    /** A request for the board.
     *
     * @param expression an expression whose points are to be highlighted, such as a variable's {@code evaluateName} */
    public record Request(
            @Nullable String expression, @Nullable Integer frameId) {}

    /**
     * Returns the current board, with the sets of points that are in scope in the frame {@code framesUp} calls out from
     * the innermost.
     */
    static BoardState of(EmbeddedShell shell, List<Point> points, int framesUp) {
        View view = shell.debugger().view();
        StopKind kind = view.place().kind();
        boolean rollsBack = kind == StopKind.REFUSED || kind == StopKind.FAILED;
        return new BoardState(
                BoardShape.of(view.program(), view.setup()),
                BoardScene.of(view),
                view.side().toString(),
                BoardShape.places(points, view.position().size()),
                shell.heading(),
                kind == StopKind.REFUSED,
                kind == StopKind.WAITING || (rollsBack && view.move() != null),
                NamedSet.all(view, view.frames().get(framesUp)));
    }
}
