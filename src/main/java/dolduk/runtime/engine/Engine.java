package dolduk.runtime.engine;

import dolduk.board.Colour;
import dolduk.board.Geometry;
import dolduk.board.Move;
import dolduk.board.Notation;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.lang.ir.Step;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One game of one program, for one thread at a time. It offers moves and takes them.
 *
 * <p>An accepted turn leaves a checkpoint for {@link #undo}. One that is refused, or that throws {@link RunError}, leaves no
 * trace. A turn given an {@link Observer} should be started on a {@link DeepThread}, or the observer may see it begin twice.
 *
 * <p>A search knows a move by its <em>code</em>, a number that means the same to all engines that have the same {@link Rules},
 * board and {@link LongMoveTable}. A code is opaque: only an engine can tell which move it stands for.
 */
public interface Engine {
    long DEFAULT_MAX_STEPS = 50_000_000;

    /** Runs turn 0: to the first {@code get}, which gives the move to that side, or to the program's end. */
    Verdict start(Colour first, @Nullable Observer observer);

    /** Plays a move for the side that it names, or else for the side to move. */
    Verdict play(Move move, @Nullable Observer observer);

    /** Plays the move of that code for the side to move. */
    Verdict play(int code);

    /** The code of a move that has been offered or accepted. */
    int code(Move move);

    /** The move of a code, with no colour. */
    Move move(int code);

    /** A number for each part of the move of that code. A point or a word has the same one in every move, and in every run. */
    int[] parts(int code);

    /**
     * Makes the codes of long moves refer to this table from now on. Each engine starts with a table of its own, so engines that
     * exchange codes must be given the same one. Codes from before the call must not be used after it.
     */
    void useLongMoveTable(LongMoveTable table);

    /** The legal moves of the side to move, to be played one after another. */
    default MoveCursor moves() {
        return moves(side());
    }

    /** The same for a side that may be out of turn. */
    MoveCursor moves(Colour side);

    /** A new source of random moves in this game. */
    RandomMoves randomMoves();

    /** Takes back the latest accepted turn, or all since the latest {@link #mark}, whichever came last. */
    void undo();

    /** Sets a checkpoint for {@link #undo}, as an accepted turn does. */
    void mark();

    /** The same for a long game whose turns will each be {@link #merge merged}. It costs more at first, and then less. */
    void markAll();

    /** Drops the latest checkpoint, so that the next {@link #undo} takes back what came before it too. */
    void merge();

    /** Changes the board alone, as setup stones do. It sets no checkpoint. */
    void setPosition(Position position);

    /** Gives the move to that side, as a move out of turn would. It sets no checkpoint. */
    void setSide(Colour side);

    /** Before {@link #start}: gives these points to the first set that is shown as that character, if there is one. */
    void setMark(String character, List<Point> points);

    /** For running again a turn that is known to end: a watched turn may need more steps than a plain one. */
    Verdict withoutStepLimit(Supplier<Verdict> turn);

    /** From any thread: makes the running turn, or the next long one, fail as interrupted; or withdraws that. */
    void interrupt(boolean wanted);

    /** Whether the program stands at a {@code get}. */
    boolean isWaiting();

    /** The {@code get} that waits, as the checker built it. Only while {@link #isWaiting}. */
    Step waitingAt();

    /** Null until the game is over. */
    @Nullable
    Ending ending();

    Position position();

    default Geometry geometry() {
        return position().geometry();
    }

    /** The side to move: the program's p. */
    Colour side();

    /** {@code TURN}: between turns, the number of moves accepted. */
    int turn();

    /** The length of all that has been displayed, to pass to {@link #output} later. */
    int outputLength();

    /** The lines displayed since the output had that length. */
    List<String> output(int since);

    /** The points that each mark of the program is shown on, in the order they were declared. An empty set is there too. */
    Map<String, long[]> marks();

    /** The same as lists of points, in reading order. */
    default Map<String, List<Point>> markedPoints() {
        Map<String, List<Point>> points = new LinkedHashMap<>();
        for (Map.Entry<String, long[]> mark : marks().entrySet()) {
            points.put(mark.getKey(), geometry().points(mark.getValue()));
        }
        return points;
    }

    /** Adds the board and the marks to the key. Every position of a game takes the same number of bits. */
    default void writePosition(StateKey key) {
        key.board(position());
        if (!rules().checked().marks().isEmpty()) {
            for (long[] marked : marks().values()) {
                key.set(marked, geometry().indexLimit());
            }
        }
    }

    /**
     * Adds to the key all that the rest of the game can depend on, apart from the position. Of a game that is over it adds
     * only that it is over.
     */
    void writeState(StateKey key);

    /** The side that would play the move: the one that it names, or else the side to move. Null stands for turn 0. */
    default Colour mover(@Nullable Move move) {
        return move != null && move.colour() != null ? move.colour() : side();
    }

    /** The number that the move would have if it were played now. Null stands for turn 0. */
    default int numberOf(@Nullable Move move) {
        return move == null ? 0 : turn() + 1;
    }

    /** Whether the game waits for a move, and yet none is legal. It tries moves only up to the first legal one. */
    default boolean isStuck() {
        if (!isWaiting()) {
            return false;
        }
        MoveCursor moves = moves();
        try {
            return !moves.playNext();
        } finally {
            moves.close();
        }
    }

    Inspector inspector();

    /** How the program's output writes points and sets. */
    Notation notation();

    Rules rules();
}
