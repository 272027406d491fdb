package dolduk.app.web.page;

import dolduk.board.Colour;
import dolduk.board.Coords;
import dolduk.board.Diagram;
import dolduk.board.Move;
import dolduk.board.Position;
import dolduk.board.Size;
import dolduk.board.Word;
import dolduk.debug.step.View;
import dolduk.diagnostic.text.Wording;
import dolduk.game.Captures;
import dolduk.game.Readings;
import dolduk.lang.ir.Look;
import dolduk.runtime.engine.Engine;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Holds a position and its last move, for {@code board.js} to draw. As JSON it is a {@code Scene} of {@code scene.js}.
 * {@code marks} gives the points on which each character is shown, such as K for a king. {@code numbers} has a line of
 * text for each count that the program keeps beside the board, such as men in hand.
 */
public record BoardScene(
        List<Integer> black,
        List<Integer> white,
        Map<String, List<Integer>> marks,
        List<String> numbers,
        Map<String, Object> dressing,
        @Nullable Played move) {

    /** Describes a move for drawing. Its path leaves out any point that the board does not have. */
    public record Played(String colour, List<Integer> path, List<String> words) {
        /** Converts a move, which must name its colour. */
        public static Played of(Move move, Position board) {
            return new Played(
                    Objects.requireNonNull(move.colour()).toString(),
                    BoardShape.places(
                            move.points().stream().filter(board::contains).toList(), board.size()),
                    move.parts().stream()
                            .filter(Word.class::isInstance)
                            .map(word -> PageText.clipped(word.toString()))
                            .toList());
        }
    }

    /**
     * Returns the scene of the engine's current position.
     *
     * @param last the move to draw, which must name its colour
     */
    public static BoardScene of(Engine engine, @Nullable Move last) {
        Look look = engine.rules().checked().look();
        return of(look, engine.position(), engine.notation().coords(), Readings.of(engine, () -> Captures.NONE), last);
    }

    /** Returns the scene of a debugger's game as it stands. */
    public static BoardScene of(View view) {
        return of(view.program().look(), view.position(), view.setup().coords(), view.readings(), view.latestMove());
    }

    /**
     * Returns the scene of a position other than the debugger's current one. The prompt, if given, tells the player
     * what to do next.
     */
    public static BoardScene of(View view, Position position, @Nullable Wording prompt) {
        Readings readings = new Readings(List.of(), List.of(), List.of(), List.of(), prompt, List.of());
        return of(view.program().look(), position, view.setup().coords(), readings, null);
    }

    private static BoardScene of(Look look, Position position, Coords coords, Readings readings, @Nullable Move last) {
        Size size = position.size();
        Map<String, List<Integer>> marks = new LinkedHashMap<>();
        Diagram.signs(position).forEach((sign, points) -> marks.put(sign, BoardShape.places(points, size)));
        return new BoardScene(
                BoardShape.places(position.stones(Colour.BLACK), size),
                BoardShape.places(position.stones(Colour.WHITE), size),
                marks,
                Diagram.numberLines(position, coords),
                Dressing.of(look, position, readings),
                last == null ? null : Played.of(last, position));
    }
}
