package dolduk.runtime.engine;

import dolduk.board.Coords;
import dolduk.board.Position;
import dolduk.lang.ir.CheckedProgram;
import dolduk.lang.optimise.Liveness;

/** The rules are a checked program with its options set. Any number of threads may share them. */
public interface Rules {
    CheckedProgram checked();

    /** Returns the parts of the state that the rest of a game can depend on, which {@link Engine#writeState} writes. */
    Liveness liveness();

    /**
     * Returns a new engine at the position. Its program has not started.
     *
     * @param coords how the program's output writes a point
     */
    Engine newEngine(Position position, Coords coords, long maxSteps);
}
