package dolduk.eval;

import dolduk.board.Coords;
import dolduk.board.Flood;
import dolduk.board.Geometry;
import dolduk.board.Position;
import dolduk.check.Register;
import dolduk.check.Symbols;
import dolduk.check.Type;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Everything that a running program can change, and the nested checkpoints that undo it. Nodes are immutable and shared;
 * each thread has a state of its own. A variable or register is saved once for each checkpoint, however often it changes.
 */
final class State {
    /** In place of the number of the waiting {@code get}. */
    static final int RUNNING = -1;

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
            int trailLength) {}

    final Geometry geometry;
    final Flood flood;
    final Memo memo;
    final Printer printer;
    final Budget budget;
    final Position emptyBoard;
    final long[] none;
    /** An absent set is this very array, so that whatever does not ask reads it as empty. */
    final long[] absent;

    Position position;
    int side = Position.BLACK;
    int current = Geometry.NOWHERE;
    int latestBlack = Geometry.NOWHERE;
    int latestWhite = Geometry.NOWHERE;
    int turn;
    int waiting = RUNNING;

    @Nullable
    Ending ending;

    final StringBuilder output = new StringBuilder();
    long[] globalNumbers = {};
    /** Sets, text and positions; null until they are first set. */
    @Nullable
    Object[] globalObjects = {};
    /** Black's, then White's, for each register. */
    Store[] stores = {};

    // What follows lasts for one turn at most, and is not rolled back.
    long[] numbers = new long[64];

    @Nullable
    Object[] objects = new Object[64];

    int frame;
    int top;
    int depth;
    /** Statements and candidates left before the budget is asked for more. */
    int fuel;
    /** How the block of a {@code rif} was left, on its way out through the search. */
    int flow;

    long returnedNumber;

    @Nullable
    Object returnedObject;
    /** The reason, once {@code refuse} is reached. */
    @Nullable
    String refusal;

    Observer observer = Observer.NONE;

    private @Nullable Checkpoint checkpoint;
    /** The trail. An entry is a global's slot and earlier value, or a store's {@code ~index}, size and members. */
    private int[] savedSlots = new int[64];

    private long[] savedNumbers = new long[64];
    private @Nullable Object[] savedObjects = new Object[64];
    private int trailLength;
    private long epoch = 1;
    private long[] globalSavedIn = {};

    State(Position start, Coords coords, long maxSteps) {
        this.geometry = start.geometry();
        this.flood = new Flood(geometry);
        this.memo = new Memo(geometry, flood);
        this.printer = new Printer(geometry, coords);
        this.budget = new Budget(maxSteps);
        this.none = geometry.none();
        this.absent = none.clone();
        this.emptyBoard = start.put(Position.EMPTY, geometry.all());
        this.position = start;
    }

    /** Makes room for the globals and registers that have no slot yet. */
    void accommodate(Symbols symbols) {
        int globals = Math.max(globalNumbers.length, symbols.globals().size());
        globalNumbers = Arrays.copyOf(globalNumbers, globals);
        globalObjects = Arrays.copyOf(globalObjects, globals);
        globalSavedIn = Arrays.copyOf(globalSavedIn, globals);
        List<Register> registers = symbols.registers();
        stores = Arrays.copyOf(stores, Math.max(stores.length, registers.size() * 2));
        for (int i = 0; i < registers.size() * 2; i++) {
            boolean table = registers.get(i / 2).isTable();
            if (stores[i] == null || stores[i].table != table) {
                stores[i] = new Store(i, table);
            }
        }
    }

    /** Takes the slots of a new frame, and gives its base. */
    int reserve(int size) {
        int base = top;
        top = base + size;
        if (top > numbers.length) {
            numbers = Arrays.copyOf(numbers, top * 2);
            objects = Arrays.copyOf(objects, top * 2);
        }
        return base;
    }

    /** What a variable of a type that is no number holds before it is set. */
    Object initial(Type type) {
        return type == Type.TEXT ? "" : type == Type.POSITION ? emptyBoard : none;
    }

    /** The set to store: absent becomes empty. */
    long[] present(long[] set) {
        return set == absent ? none : set;
    }

    void setGlobal(int slot, long number) {
        if (globalNumbers[slot] != number) {
            saveGlobal(slot);
            globalNumbers[slot] = number;
        }
    }

    @SuppressWarnings("ReferenceEquality") // Only to skip work: an equal object is simply stored again.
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

    /** Call before a store's members grow or are replaced. */
    void save(Store store) {
        if (store.savedIn != epoch) {
            store.savedIn = epoch;
            push(~store.index, store.members.size(), store.members);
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

    void mark() {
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
                trailLength);
    }

    /** Drops the latest checkpoint and keeps the changes, which the one before it can still undo. */
    void merge() {
        checkpoint = latest().outer;
    }

    /** Returns to the latest checkpoint, and drops it. */
    void rollBack() {
        Checkpoint to = latest();
        while (trailLength > to.trailLength) {
            int slot = savedSlots[--trailLength];
            if (slot >= 0) {
                globalNumbers[slot] = savedNumbers[trailLength];
                globalObjects[slot] = savedObjects[trailLength];
            } else if (savedObjects[trailLength] instanceof Members members) {
                members.truncate((int) savedNumbers[trailLength]);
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
    Position markedPosition() {
        return latest().position;
    }

    private Checkpoint latest() {
        if (checkpoint == null) {
            throw new IllegalStateException("there is no checkpoint");
        }
        return checkpoint;
    }
}
