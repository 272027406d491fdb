package dolduk.debug.step;

import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.board.Position;
import dolduk.debug.prompt.CompiledEntry;
import dolduk.game.Captures;
import dolduk.game.TurnOutcome;
import dolduk.record.RecordEntry;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An event in a debugged game: setup stones, statements that the user typed, or a turn. Each can be undone, and
 * repeated with the same result.
 */
sealed interface Event {
    /** A record's setup stones. */
    record Stones(RecordEntry.Setup setup) implements Event {}

    /** Statements typed between turns, with the boards before and after them. */
    record Statements(CompiledEntry ready, Position before, Position after) implements Event {}

    /**
     * Statements that the user typed while a turn was paused. {@code stop} is the index of that pause among all the
     * places where the turn can pause, and {@code depth} is the depth of the call frame in which they ran.
     */
    record Edit(CompiledEntry ready, int stop, int depth) {}

    /** One turn of the program. Its move is null for the program's start. */
    final class Turn implements Event {
        final @Nullable Move move;
        /** This is true if the user typed the move, and false if it came from a game record. */
        final boolean typed;

        final List<Edit> edits = new ArrayList<>();
        /** The side that moves, which is known once the turn has begun. */
        Colour colour = Colour.BLACK;

        /** The board as the turn began. */
        @Nullable
        Position before;

        Captures captures = Captures.NONE;

        int number;
        /** This is true if the turn exceeded the interpreter's step limit or was interrupted. */
        boolean endless;

        @Nullable
        TurnOutcome outcome;

        Turn(@Nullable Move move, boolean typed) {
            this.move = move;
            this.typed = typed;
        }

        /** Identifies the turn, which must have begun. */
        TurnId id() {
            return new TurnId(number, move == null ? null : move.by(colour));
        }

        /** Returns a new turn with the same move and the same {@link #typed}, but with no {@link #edits}. */
        Turn afresh() {
            return new Turn(move, typed);
        }
    }
}
