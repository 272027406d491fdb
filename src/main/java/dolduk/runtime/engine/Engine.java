package dolduk.runtime.engine;

import dolduk.board.Colour;
import dolduk.board.Geometry;
import dolduk.board.Move;
import dolduk.board.Notation;
import dolduk.board.Position;
import dolduk.lang.ir.Step;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An engine runs one game of one program, for one thread at a time. It lists moves, plays them and takes them back. A
 * program waits for input at a {@code get} statement. A move has one or more <em>parts</em>, each a point or a word
 * that one {@code get} takes: {@code E7-E8-queen} has three. A <em>turn</em> is all that runs for one move.
 *
 * <p>An accepted turn leaves a <em>checkpoint</em>, a saved state to which {@link #undo} returns. A turn that is
 * refused, or that throws {@link RunError}, changes nothing. A turn that has an {@link Observer} should be started on a
 * {@link DeepThread}, because deep recursion on another thread restarts the turn, and the observer then sees it begin
 * twice.
 *
 * <p>A game-tree search identifies a move by its <em>code</em>, a number that means the same to all engines that have
 * the same {@link Rules}, board and {@link LongMoveTable}. A code is opaque: only an engine can tell which move it
 * stands for.
 */
public interface Engine {
    long DEFAULT_MAX_STEPS = 50_000_000;

    /**
     * Runs turn 0, which lasts until the program first waits at a {@code get} or ends. The given side is to move from the first statement on.
     */
    Verdict start(Colour first, @Nullable Observer observer);

    /** Plays a move for the side that it names, or else for the side to move. */
    Verdict play(Move move, @Nullable Observer observer);

    /** Plays the move that has this code for the side to move. */
    Verdict play(int code);

    /** Returns the code of a move that this engine has listed or accepted. */
    int code(Move move);

    /** Returns the move that a code stands for. The move has no colour. */
    Move move(int code);

    /**
     * Splits a move's code into one number for each part. A given point or word always has the same number, in
     * whichever move or run it occurs. The caller must not change the array.
     */
    int[] parts(int code);

    /**
     * Makes the codes of long moves, which have too many parts to pack into one number, refer to this table from now
     * on. Each engine starts with a table of its own, so engines that exchange codes must be given the same table.
     * Codes from before the call must not be used after it.
     */
    void useLongMoveTable(LongMoveTable table);

    /** Returns a cursor over the legal moves of the side to move. */
    default MoveCursor moves() {
        return moves(side());
    }

    /** Returns a cursor over the legal moves of the given side, even if it is not that side's turn. */
    MoveCursor moves(Colour side);

    /** Returns a new player of random moves in this game. */
    RandomMoves randomMoves(RandomMoves.Draw draw);

    /**
     * Returns to the latest checkpoint, whether an accepted turn or {@link #mark} set it, and drops that checkpoint.
     */
    void undo();

    /** Sets a checkpoint for {@link #undo}, as an accepted turn does. */
    void mark();

    /**
     * Sets a checkpoint that saves the whole state at once. It costs more than {@link #mark}, but memory use then does
     * not grow during a long game, provided that {@link #merge} is called after each turn.
     */
    void markAll();

    /**
     * Drops the latest checkpoint and keeps the changes, so that the next {@link #undo} returns to the checkpoint
     * before it.
     */
    void merge();

    /**
     * Replaces the position, and changes nothing else. It sets no checkpoint. If the given position has only plain
     * stones, only the stones are replaced: marked points (such as a ko) and counts (such as seeds or pieces in hand)
     * stay as they are, and a king, say, stays a king if its point still has a stone of its colour.
     */
    void setPosition(Position position);

    /** Makes that side the side to move. It sets no checkpoint. */
    void setSide(Colour side);

    /** Sets the program's {@code HANDICAP}. Call it before {@link #start}. */
    void setHandicap(int handicap);

    /**
     * Sets the points, such as dead stones, that the players have agreed on for the end of the game. The program's
     * {@code agree} statement reads them from now on. It reads the empty set if the agreement is null or was made for a
     * different position.
     */
    void setAgreement(@Nullable Agreement agreement);

    /**
     * Runs a turn with no step limit. Use it only to repeat a turn that is known to end, since a turn runs unoptimised
     * when it has an observer, and may then need more steps.
     */
    Verdict withoutStepLimit(Supplier<Verdict> turn);

    /**
     * Requests an interrupt if {@code wanted} is true, and otherwise withdraws the request. The running turn, or else
     * the next one that runs long enough to notice the request, then fails as interrupted. Any thread may call it.
     */
    void interrupt(boolean wanted);

    /** Tells whether the program is waiting for a move at a {@code get}. */
    boolean isWaiting();

    /**
     * Returns the {@code get} at which the program waits, as the checker built it. Call it only while
     * {@link #isWaiting}.
     */
    Step waitingAt();

    /** Returns how the game ended, or null if it is not over. */
    @Nullable
    Ending ending();

    Position position();

    default Geometry geometry() {
        return position().geometry();
    }

    /** Returns the side to move, which the program calls p. */
    Colour side();

    /** Returns the program's {@code TURN}, which between turns is the number of moves accepted. */
    int turn();

    /**
     * Returns how much the program has displayed so far. Pass the value to {@link #output} later to get only the newer
     * lines.
     */
    int outputLength();

    /** Returns the lines that were displayed since the output had the given length. */
    List<String> output(int since);

    /** Adds the position to the key. Every position of a game takes the same number of bits. */
    default void writePosition(StateKey key) {
        key.board(position());
    }

    /**
     * Adds to the key all that the rest of the game can depend on, apart from the position. For a finished game it adds
     * only the fact that the game is over.
     */
    void writeState(StateKey key);

    /**
     * Returns the side that would play the move: the one that it names, or else the side to move. A null move stands
     * for turn 0.
     */
    default Colour mover(@Nullable Move move) {
        return move != null && move.colour() != null ? move.colour() : side();
    }

    /** Returns the number that the move would have if it were played now. A null move stands for turn 0. */
    default int numberOf(@Nullable Move move) {
        return move == null ? 0 : turn() + 1;
    }

    /** Tells whether the game waits for a move although none is legal. It stops looking at the first legal move. */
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

    /** Returns a new reader of the program's {@code advise} declarations. */
    Adviser adviser();

    /** Returns the notation in which the program's output writes points and sets. */
    Notation notation();

    Rules rules();
}
