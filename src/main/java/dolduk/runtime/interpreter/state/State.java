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
import dolduk.runtime.engine.Ending;
import dolduk.runtime.engine.Observer;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Everything that a running program can change, and the nested checkpoints that undo it. Nodes are immutable and shared;
 * each thread has a state of its own. A variable or register is saved once for each checkpoint, however often it changes.
 */
public final class State {
    /** In place of the number of the waiting {@code get}. */
    public static final int RUNNING = -1;

    /** The small part of the state, whole, and how much of the trail and the output lay before it. */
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
    /** An absent set is this very array, so that whatever does not ask reads it as empty. */
    public final long[] absent;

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
    /** Sets, text and positions; null until they are first set. */
    public @Nullable Object[] globalObjects = {};
    /** Black's, then White's, for each register. */
    public Store[] stores = {};

    // What follows lasts for one turn at most, and is not rolled back.
    public long[] numbers = new long[64];

    public @Nullable Object[] objects = new Object[64];

    public int frame;
    public int top;
    public int depth;
    /** Statements and candidates left before the budget is asked for more. */
    public int fuel;
    /** How the block of a {@code rif} was left, on its way out through the search. */
    public int flow;

    public long returnedNumber;

    public @Nullable Object returnedObject;
    /** What {@code refuse} gave, perhaps nothing, once it is reached. */
    public @Nullable String refusal;

    public @Nullable Span refusedAt;

    public Observer observer = Observer.NONE;
    /** Set while a paused turn unwinds: {@link #rollBack} then keeps the changes. */
    public boolean frozen;

    private @Nullable Checkpoint checkpoint;
    /** The trail. An entry is a global's slot and earlier value, or a store's {@code ~index}, extent and members. */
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
        this.emptyBoard = start.put(Position.EMPTY, geometry.all());
        this.position = start;
    }

    /** Makes room for the globals and registers that have no slot yet. */
    public void accommodate(Symbols symbols) {
        int globals = Math.max(globalNumbers.length, symbols.globals().size());
        globalNumbers = Arrays.copyOf(globalNumbers, globals);
        globalObjects = Arrays.copyOf(globalObjects, globals);
        globalSavedIn = Arrays.copyOf(globalSavedIn, globals);
        List<Register> registers = symbols.registers();
        stores = Arrays.copyOf(stores, Math.max(stores.length, registers.size() * 2));
        for (Register register : registers) {
            for (Colour side : Colour.values()) {
                int colour = Position.code(side);
                int i = Store.indexOf(register.slot(), colour);
                if (stores[i] == null || stores[i].table != register.isTable()) {
                    stores[i] = new Store(register.slot(), colour, register.isTable());
                }
            }
        }
    }

    /** Takes the slots of a new frame, and gives its base. */
    public int reserve(int size) {
        int base = top;
        top = base + size;
        if (top > numbers.length) {
            numbers = Arrays.copyOf(numbers, top * 2);
            objects = Arrays.copyOf(objects, top * 2);
        }
        return base;
    }

    /** What a variable of a type that is no number holds before it is set. */
    public Object initial(Type type) {
        return type == Type.TEXT ? "" : type == Type.POSITION ? emptyBoard : none;
    }

    /** The set to store: absent becomes empty. */
    public long[] present(long[] set) {
        return set == absent ? none : set;
    }

    public void setGlobal(int slot, long number) {
        if (globalNumbers[slot] != number) {
            saveGlobal(slot);
            globalNumbers[slot] = number;
        }
    }

    @SuppressWarnings("ReferenceEquality")
    public // Only to skip work: an equal object is simply stored again.
    void setGlobal(int slot, @Nullable Object object) {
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

    /** Call before a store's members change or are replaced. */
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

    /** Sets a checkpoint that saves every variable and register now, so that turns which are merged into it leave no trail. */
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

    /** Drops the latest checkpoint and keeps the changes, which the one before it can still undo. */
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

    /** The board at the latest checkpoint. */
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
