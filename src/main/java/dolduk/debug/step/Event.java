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

    /** Statements typed at one of a turn's stops, in the frame of that depth. */
    record Edit(CompiledEntry ready, int stop, int depth) {}

    /** A move, or with none the program's start. */
    final class Turn implements Event {
        final @Nullable Move move;
        /** Whether it came from the prompt, and not from a record. */
        final boolean typed;

        final List<Edit> edits = new ArrayList<>();
        /** The side that moves, which is known once the turn has begun. */
        Colour colour = Colour.BLACK;

        int number;
        /** Whether it ran out of steps, or was interrupted. */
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
