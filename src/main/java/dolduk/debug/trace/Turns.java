package dolduk.debug.trace;

import dolduk.board.Move;
import dolduk.game.Setup;
import dolduk.runtime.engine.Engine;
import dolduk.runtime.engine.Observer;
import dolduk.runtime.engine.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * Runs a program's start and a move in the same way. Here and throughout the debugger, a null move means the start, or
 * turn 0.
 */
public final class Turns {
    /**
     * An observer follows an endless turn for at most this many interpreter steps, which is enough to get inside the
     * loop.
     */
    public static final int ENDLESS_TURN_STEPS = 200_000;

    private Turns() {}

    /** Takes the turn and then undoes it. Returns whether the turn was accepted. */
    public static boolean rehearse(Engine engine, Setup setup, @Nullable Move move, @Nullable Observer observer) {
        boolean accepted = take(engine, setup, move, observer) == Verdict.ACCEPTED;
        if (accepted) {
            engine.undo();
        }
        return accepted;
    }

    /** Takes the turn. Whatever the observer changes is part of the turn, and is rolled back with it. */
    public static Verdict take(Engine engine, Setup setup, @Nullable Move move, @Nullable Observer observer) {
        // The engine may refuse a move at its first point or word, before it has set its own checkpoint, so a
        // checkpoint is set here.
        engine.mark();
        Verdict verdict = null;
        try {
            verdict = move == null ? engine.start(setup.first(), observer) : engine.play(move, observer);
            return verdict;
        } finally {
            if (verdict == Verdict.ACCEPTED) {
                engine.merge();
            } else {
                engine.undo();
            }
        }
    }
}
