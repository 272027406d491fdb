package dolduk.runtime.engine;

import dolduk.board.Coords;
import dolduk.board.Position;
import dolduk.lang.ir.CheckedProgram;
import dolduk.lang.optimise.Liveness;

/** A checked program with its options set. Any number of threads may share it. */
public interface Rules {
    CheckedProgram checked();

    /** What the rest of a game can depend on, which is what {@link Engine#writeState} writes. */
    Liveness liveness();

    /**
     * An engine on that board, whose program has not started.
     *
     * @param coords how the program's output writes a point
     */
    Engine newEngine(Position position, Coords coords, long maxSteps);
}
