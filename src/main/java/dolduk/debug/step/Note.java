package dolduk.debug.step;

import dolduk.board.Colour;
import dolduk.debug.trigger.Hit;
import dolduk.runtime.engine.RunError;
import java.util.List;

/**
 * Reports something that happened during a debugger command, and that the user could not tell from the place where it
 * paused.
 */
public sealed interface Note {
    enum Plain implements Note {
        /** A run backwards can go no further. */
        AT_START,
        INTERRUPTED,
        /** A run forwards had no move to play. */
        NOTHING_QUEUED
    }

    record Triggered(Hit hit) implements Note {}

    record TookBack(TurnId turn) implements Note {}

    /** A backward run has undone statements that the user typed, and has discarded them. */
    record Undid(String entry) implements Note {}

    /** A move was played for the side that was not to move. */
    record OutOfTurn(int number, Colour colour) implements Note {}

    /**
     * A trial run showed that the turn runs for a very long time and then ends in this error, so it has been paused
     * early.
     */
    record Overrun(RunError error) implements Note {}

    /**
     * Queued moves were not reached.
     *
     * @param gameOver true if the game ended before them; false if they were dropped because an earlier typed move was
     *     refused or failed
     */
    record Unplayed(long moves, boolean gameOver) implements Note {}

    static List<Note> of(List<Hit> hits) {
        return hits.isEmpty()
                ? List.of()
                : hits.stream().<Note>map(Triggered::new).toList();
    }
}
