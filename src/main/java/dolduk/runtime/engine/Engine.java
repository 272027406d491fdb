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
 * that one {@code get} takes. A <em>turn</em> is all that runs for one move.
 *
 * <p>An accepted turn leaves a <em>checkpoint</em>, a saved state to which {@link #undo} returns. A turn that is
 * refused, or that throws {@link RunError}, changes nothing. A turn that has an {@link Observer} should be started on a
 * {@link DeepThread}, because deep recursion on another thread restarts the turn, and the observer then sees it begin
 * twice.
 *
 * <p>A search knows a move by its <em>code</em>, a number that means the same to all engines that have the same
 * {@link Rules}, board and {@link LongMoveTable}. A code is opaque: only an engine can tell which move it stands for.
 */
public interface Engine {
    long DEFAULT_MAX_STEPS = 50_000_000;

    /**
     * Runs turn 0, which lasts until the program first waits at a {@code get} or ends. The given side is to move from the first statement on.
     */
    Verdict start(Colour first, @Nullable Observer observer);

    /** Plays a move for the side that it names, or else for the side to move. */
    Verdict play(Move move, @Nullable Observer observer);

    /** Plays the move of that code for the side to move. */
    Verdict play(int code);

    /** Returns the code of a move that this engine has listed or accepted. */
    int code(Move move);

    /** Returns the move that a code stands for. The move has no colour. */
    Move move(int code);

    /**
     * Returns a number for each part of a coded move. A point or a word has the same number in every move and every
     * run. The caller must not change the array.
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
     * Sets a checkpoint that saves the whole state at once. It costs more than {@link #mark}, but keeps memory flat
     * over a long game in which {@link #merge} is called after each turn.
     */
    void markAll();

    /**
     * Drops the latest checkpoint and keeps the changes, so that the next {@link #undo} returns to the checkpoint
     * before it.
     */
    void merge();

    /**
     * Changes the position and nothing else, and sets no checkpoint. If the given position holds only stones, the game
     * keeps its marks (such as a ko mark) and numbers, and each stone that does not change keeps its kind of piece.
     */
    void setPosition(Position position);

    /** Gives the move to that side, as a move out of turn would. It sets no checkpoint. */
    void setSide(Colour side);

    /** Sets the program's {@code HANDICAP}. Call it before {@link #start}. */
    void setHandicap(int handicap);

    /**
     * Sets the points, such as dead stones, that the program's {@code agree} statement receives from now on. It
     * receives the empty set if the agreement (the points that the players name at the end, such as dead stones) is
     * null or was made for a different position.
     */
    void setAgreement(@Nullable Agreement agreement);

    /**
     * Runs a turn with no step limit. Use it only to repeat a turn that is known to end, since an observed turn may
     * need more steps than a plain one.
     */
    Verdict withoutStepLimit(Supplier<Verdict> turn);

    /**
     * If {@code wanted}, makes the running turn, or else the next turn that runs long enough to check, fail as
     * interrupted; otherwise withdraws that request. Any thread may call it.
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

    /** Returns the length of all that the program has displayed, which can be passed to {@link #output} later. */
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

    /**
     * Tells whether the game waits for a move although none is legal. It tries moves only up to the first legal one.
     */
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
