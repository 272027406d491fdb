package dolduk.game;

import dolduk.Internal;
import dolduk.board.Colour;
import dolduk.board.Position;
import dolduk.runtime.engine.Ending;
import dolduk.runtime.engine.Engine;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The state of a game after an accepted turn, in a form that can be compared with another game.
 *
 * @param ending null while the game goes on
 * @param displayed the lines that the program displayed, or an empty list if they are not to be compared
 */
@Internal
public record TurnOutcome(
        Position position, Colour next, @Nullable Ending ending, List<String> displayed) {

    public static TurnOutcome of(Engine engine, List<String> displayed) {
        return new TurnOutcome(engine.position(), engine.side(), engine.ending(), displayed);
    }

    /** Says how two games differ after the same moves, ignoring their output. Returns null if they do not. */
    public static @Nullable DifferenceKind between(Engine a, Engine b, double komi) {
        return of(a, List.of()).differenceFrom(of(b, List.of()), komi);
    }

    /** Returns the first way in which the two outcomes differ, or null if they are the same. */
    public @Nullable DifferenceKind differenceFrom(TurnOutcome other, double komi) {
        if (!position.equals(other.position)) {
            return DifferenceKind.BOARD;
        } else if ((ending == null) != (other.ending == null)) {
            return DifferenceKind.END;
        } else if (ending == null && next != other.next) {
            return DifferenceKind.NEXT_SIDE;
        } else if (ending != null && !hasResultOf(other, komi)) {
            return DifferenceKind.RESULT;
        }
        return displayed.equals(other.displayed) ? null : DifferenceKind.OUTPUT;
    }

    /** Tells whether both games have the same result. Results are compared as text, so a tied score equals a declared draw. */
    public boolean hasResultOf(TurnOutcome other, double komi) {
        return written(komi).equals(other.written(komi));
    }

    private Optional<String> written(double komi) {
        return Result.of(ending, komi).map(Result::toString);
    }
}
