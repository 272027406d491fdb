package dolduk.game;

import dolduk.Internal;
import dolduk.board.Bits;
import dolduk.board.Colour;
import dolduk.board.Position;
import dolduk.runtime.engine.Ending;
import dolduk.runtime.engine.Engine;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The state of a game after an accepted turn, in a form that can be compared with another game.
 *
 * @param ending null while the game goes on
 * @param displayed the output of a program that judges a position, if the caller keeps it
 */
@Internal
public record TurnOutcome(
        Position position,
        Map<String, long[]> marks,
        Colour next,
        @Nullable Ending ending,
        List<String> displayed) {
    public static TurnOutcome of(Engine engine, List<String> displayed) {
        return new TurnOutcome(engine.position(), engine.marks(), engine.side(), engine.ending(), displayed);
    }

    /** Says how two games differ after the same moves, ignoring their output. Returns null if they do not. */
    public static @Nullable DifferenceKind between(Engine a, Engine b, double komi) {
        return of(a, List.of()).differenceFrom(of(b, List.of()), komi);
    }

    /** Returns null if both have the same board, marks and output, and the same side to move or the same result. */
    public @Nullable DifferenceKind differenceFrom(TurnOutcome other, double komi) {
        if (!position.equals(other.position) || !other.shows(marks) || !shows(other.marks)) {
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

    /** Tells whether each mark in {@code others} is on exactly the same points in this outcome. */
    private boolean shows(Map<String, long[]> others) {
        for (Map.Entry<String, long[]> mark : others.entrySet()) {
            if (!Bits.equal(
                    mark.getValue(),
                    marks.getOrDefault(mark.getKey(), position.geometry().none()))) {
                return false;
            }
        }
        return true;
    }

    /** Tells whether both games have the same result. Results are compared as text, so a tied score equals a declared draw. */
    public boolean hasResultOf(TurnOutcome other, double komi) {
        return written(komi).equals(other.written(komi));
    }

    private Optional<String> written(double komi) {
        return Result.of(ending, komi).map(Result::toString);
    }
}
