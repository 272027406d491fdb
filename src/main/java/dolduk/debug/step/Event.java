package dolduk.debug.step;

import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.board.Position;
import dolduk.debug.prompt.CompiledEntry;
import dolduk.game.TurnOutcome;
import dolduk.record.RecordEntry;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that happens to a game. Each can be taken back, and done again with the same result. */
sealed interface Event {
    /** A record's setup stones. */
    record Stones(RecordEntry.Setup setup) implements Event {}

    /** Statements typed between turns, with the boards before and after them. */
    record Statements(CompiledEntry ready, Position before, Position after) implements Event {}

    /** Statements typed while a turn was paused, with the index of that stop and the depth of the selected frame. */
    record Edit(CompiledEntry ready, int stop, int depth) {}

    /** One turn of the program. Its move is null for the program's start. */
    final class Turn implements Event {
        final @Nullable Move move;
        /** This is true if the move came from the prompt, and false if it came from a record. */
        final boolean typed;

        final List<Edit> edits = new ArrayList<>();
        /** The side that moves, which is known once the turn has begun. */
        Colour colour = Colour.BLACK;

        int number;
        /** This is true if the turn ran out of steps or was interrupted. */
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

        /** Returns a new turn for this move, with nothing typed during it. */
        Turn afresh() {
            return new Turn(move, typed);
        }
    }
}
