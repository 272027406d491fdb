package dolduk.debug.trace;

import dolduk.board.Move;
import dolduk.game.Setup;
import dolduk.runtime.engine.Engine;
import dolduk.runtime.engine.Observer;
import dolduk.runtime.engine.Verdict;
import org.jspecify.annotations.Nullable;

/** Treats a program's start and a move alike: here and throughout the debugger, a null move is turn 0. */
public final class Turns {
    /** How many steps are followed of a turn that never ends: enough to be inside its loop. */
    public static final int GLIMPSE = 200_000;

    private Turns() {}

    /** Takes the turn and then takes it back. Says whether it was accepted. */
    public static boolean rehearse(Engine engine, Setup setup, @Nullable Move move, @Nullable Observer observer) {
        boolean accepted = take(engine, setup, move, observer) == Verdict.ACCEPTED;
        if (accepted) {
            engine.undo();
        }
        return accepted;
    }

    /** Whatever the observer changes is part of the turn, and is rolled back with it. */
    public static Verdict take(Engine engine, Setup setup, @Nullable Move move, @Nullable Observer observer) {
        // A move's first part can be refused before the engine has set a checkpoint.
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
