package dolduk.runtime.interpreter.state;

import dolduk.board.Adjacency;
import dolduk.board.Colour;
import dolduk.board.Coords;
import dolduk.board.Flood;
import dolduk.board.Geometry;
import dolduk.board.Notation;
import dolduk.board.Position;
import dolduk.diagnostic.Span;
import dolduk.lang.ir.Register;
import dolduk.lang.ir.Symbols;
import dolduk.lang.ir.Type;
import dolduk.lang.ir.Variable;
import dolduk.runtime.engine.Agreement;
import dolduk.runtime.engine.Ending;
import dolduk.runtime.engine.Observer;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Holds everything that a running program can change, and the nested checkpoints (saved states) to which it can be
 * rolled back. Nodes are immutable and shared, and each thread has a state of its own. When a variable or register
 * first changes after a checkpoint, its old value goes on an undo log, the <em>trail</em>.
 *
 * <p>A <em>register</em> is a pair of lists, one for each colour, that a rule program fills with sets or positions.
 */
public final class State {
    /** {@link #waiting} has this value when the program is not waiting for a move. */
    public static final int RUNNING = -1;

    /** A checkpoint copies the small fields of the state, and records how long the trail and the output were. */
    private record Checkpoint(
            @Nullable Checkpoint outer,
            Position position,
            int side,
            int current,
            int latestBlack,
            int latestWhite,
            int turn,
            int waiting,
            @Nullable Ending ending,
            int outputLength,
            int trailLength,
            boolean savesAll) {}

    public final Geometry geometry;
    public final Adjacency adjacency;
    public final Flood flood;
    public final Memo memo;
    public final Notation notation;
    public final Budget budget;
    public final Position emptyBoard;
    public final long[] none;
    /**
     * An absent set, such as a point off the board, is represented by this very array. Code that does not test for it
     * reads it as empty.
     */
    public final long[] absent;

    // The engine's caller sets the handicap and the agreement. The program only reads them, so they are not rolled
    // back.
    public int handicap;
    public @Nullable Agreement agreement;

    public Position position;
    public int side = Position.BLACK;
    public int current = Geometry.NOWHERE;
    public int latestBlack = Geometry.NOWHERE;
    public int latestWhite = Geometry.NOWHERE;
    public int turn;
    public int waiting = RUNNING;

    public @Nullable Ending ending;

    public final StringBuilder output = new StringBuilder();
    public long[] globalNumbers = {};
    /** These are the globals that hold a set, a text or a position. Each is null until it is first assigned. */
    public @Nullable Object[] globalObjects = {};
    /** The registers' stores are here, at the places that {@link Store#indexOf} gives. */
    public Store[] stores = {};

    // The fields from here down to the field "frozen" matter only during one turn, and are not rolled back.
    public long[] numbers = new long[64];

    public @Nullable Object[] objects = new Object[64];

    public int frame;
    public int top;
    public int depth;
    /** This many steps (statements or loop values) may run before the {@link #budget} must be asked for more. */
    public int fuel;
    /**
     * When a jump or a return leaves the block of a {@code rif} ("repeat if"), its signal is kept here, because the
     * node that runs the loop can return only true or false.
     */
    public int flow;

    public long returnedNumber;

    public @Nullable Object returnedObject;
    /**
     * This is the reason that {@code refuse} gave, which may be empty. It is null if the turn has not reached a
     * {@code refuse}.
     */
    public @Nullable String refusal;

    public @Nullable Span refusedAt;

    /**
     * This is the board as it was when the turn ran {@code agree}, the statement that reads the points (such as dead
     * stones) that the players agree on. It is null if the turn has not run one.
     */
    public @Nullable Position agreedOn;

    /** This is the variable that the {@code agree} statement named. */
    public @Nullable Variable agreedIn;

    public Observer observer = Observer.NONE;
    /**
     * While this is true, {@link #rollBack} keeps the changes. A debugger sets it so that a paused turn stays as it
     * was.
     */
    public boolean frozen;

    private @Nullable Checkpoint checkpoint;
    /**
     * These three arrays are the trail. An entry for a global has its slot and its old value. An entry for a register's
     * {@link Store} has the bitwise complement of the store's index, and the store's old {@link Members} with their
     * {@link Members#extent}.
     */
    private int[] savedSlots = new int[64];

    private long[] savedNumbers = new long[64];
    private @Nullable Object[] savedObjects = new Object[64];
    private int trailLength;
    private long epoch = 1;
    private long[] globalSavedIn = {};

    public State(Position start, Coords coords, long maxSteps) {
        this.geometry = start.geometry();
        this.adjacency = geometry.adjacency();
        this.flood = new Flood(geometry);
        this.memo = new Memo(geometry, flood);
        this.notation = new Notation(geometry, coords);
        this.budget = new Budget(maxSteps);
        this.none = geometry.none();
        this.absent = none.clone();
        this.emptyBoard = start.blank();
        this.position = start;
    }

    /** Makes room for the globals and registers that have no slot yet. */
    public void accommodate(Symbols symbols) {
        int globals = Math.max(globalNumbers.length, symbols.globals().size());
        globalNumbers = Arrays.copyOf(globalNumbers, globals);
        globalObjects = Arrays.copyOf(globalObjects, globals);
        globalSavedIn = Arrays.copyOf(globalSavedIn, globals);
        List<Register> registers = symbols.registers();
        stores = Arrays.copyOf(stores, Math.max(stores.length, registers.size() * Store.PER_REGISTER));
        for (Register register : registers) {
            for (Colour side : Colour.values()) {
                int colour = Position.code(side);
                int i = Store.indexOf(register.slot(), colour);
                if (stores[i] == null || stores[i].table != register.isTable()) {
                    stores[i + 1] = new Store(register.slot(), colour, false, null);
                    stores[i] = new Store(register.slot(), colour, register.isTable(), stores[i + 1]);
                }
            }
        }
    }

    /** Allocates the slots of a new frame on the stack, and returns the index of the first. */
    public int reserve(int size) {
        int base = top;
        top = base + size;
        if (top > numbers.length) {
            numbers = Arrays.copyOf(numbers, top * 2);
            objects = Arrays.copyOf(objects, top * 2);
        }
        return base;
    }

    /** Returns the value that a text, position or set variable has before it is assigned. */
    public Object initial(Type type) {
        return type == Type.TEXT ? "" : type == Type.POSITION ? emptyBoard : none;
    }

    /** Returns the set as a variable stores it: an absent set becomes the empty one. */
    public long[] present(long[] set) {
        return set == absent ? none : set;
    }

    /**
     * Returns the points of a global set variable. If the variable is a kind of piece (such as {@code KINGS}) or a set
     * that {@code show} draws on the board, they are read from the position.
     */
    public long[] points(Variable global) {
        return global.isOnBoard()
                ? position.layers().set(global.boardIndex())
                : globalObjects[global.slot()] instanceof long[] set ? set : none;
    }

    public void setPoints(Variable global, long[] points) {
        if (global.isOnBoard()) {
            position = position.withLayer(global.boardIndex(), points);
        } else {
            setGlobal(global.slot(), points);
        }
    }

    public void setGlobal(int slot, long number) {
        if (globalNumbers[slot] != number) {
            saveGlobal(slot);
            globalNumbers[slot] = number;
        }
    }

    @SuppressWarnings("ReferenceEquality") // Comparing by identity is safe: an equal object is simply stored again.
    public void setGlobal(int slot, @Nullable Object object) {
        if (globalObjects[slot] != object) {
            saveGlobal(slot);
            globalObjects[slot] = object;
        }
    }

    private void saveGlobal(int slot) {
        if (globalSavedIn[slot] != epoch) {
            globalSavedIn[slot] = epoch;
            push(slot, globalNumbers[slot], globalObjects[slot]);
        }
    }

    /** Puts a store on the trail. Call it before the store's members are changed or replaced. */
    void save(Store store) {
        if (store.savedIn != epoch) {
            store.savedIn = epoch;
            push(~store.index, store.members.extent(), store.members);
        }
    }

    private void push(int slot, long number, @Nullable Object object) {
        if (trailLength == savedSlots.length) {
            savedObjects = Arrays.copyOf(savedObjects, trailLength * 2);
            savedNumbers = Arrays.copyOf(savedNumbers, trailLength * 2);
            savedSlots = Arrays.copyOf(savedSlots, trailLength * 2);
        }
        savedSlots[trailLength] = slot;
        savedNumbers[trailLength] = number;
        savedObjects[trailLength++] = object;
    }

    public void mark() {
        mark(false);
    }

    /**
     * Sets a checkpoint that saves every variable and register now, so that turns which are merged into it add nothing
     * to the trail.
     */
    public void markAll() {
        mark(true);
        for (int slot = 0; slot < globalNumbers.length; slot++) {
            saveGlobal(slot);
        }
        for (Store store : stores) {
            save(store);
        }
    }

    private void mark(boolean savesAll) {
        epoch++;
        checkpoint = new Checkpoint(
                checkpoint,
                position,
                side,
                current,
                latestBlack,
                latestWhite,
                turn,
                waiting,
                ending,
                output.length(),
                trailLength,
                savesAll);
    }

    /**
     * Drops the latest checkpoint and keeps the changes, which a rollback to the previous checkpoint can still undo.
     */
    public void merge() {
        Checkpoint dropped = latest();
        checkpoint = dropped.outer;
        if (checkpoint != null && checkpoint.savesAll) {
            trailLength = dropped.trailLength;
        }
    }

    /** Returns to the latest checkpoint, and drops it. */
    public void rollBack() {
        if (frozen) {
            merge();
            return;
        }
        Checkpoint to = latest();
        while (trailLength > to.trailLength) {
            int slot = savedSlots[--trailLength];
            if (slot >= 0) {
                globalNumbers[slot] = savedNumbers[trailLength];
                globalObjects[slot] = savedObjects[trailLength];
            } else if (savedObjects[trailLength] instanceof Members members) {
                members.restore(savedNumbers[trailLength]);
                stores[~slot].members = members;
            }
            savedObjects[trailLength] = null;
        }
        epoch++;
        checkpoint = to.outer;
        position = to.position;
        side = to.side;
        current = to.current;
        latestBlack = to.latestBlack;
        latestWhite = to.latestWhite;
        turn = to.turn;
        waiting = to.waiting;
        ending = to.ending;
        if (output.length() != to.outputLength) {
            output.setLength(to.outputLength);
        }
    }

    /** Returns the board as it was at the latest checkpoint. */
    public Position markedPosition() {
        return latest().position;
    }

    private Checkpoint latest() {
        if (checkpoint == null) {
            throw new IllegalStateException("there is no checkpoint");
        }
        return checkpoint;
    }
}
