package dolduk.search;

import dolduk.board.Move;
import dolduk.board.Position;
import dolduk.game.DifferenceKind;
import dolduk.game.TurnOutcome;
import dolduk.runtime.engine.Ending;
import dolduk.runtime.engine.Engine;
import dolduk.runtime.engine.MoveCursor;
import dolduk.runtime.engine.RunError;
import dolduk.runtime.engine.StateKey;
import dolduk.runtime.engine.Verdict;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * A walker is one thread's copy of the game, on which a search plays and undoes moves. To compare two programs, it
 * plays each move under both. It reaches every state by playing to it, so whatever a search finds is a real game. A
 * move given as an int is a move code of the first program's engine.
 */
public final class Walker {
    /**
     * A search and its engines keep about this many bytes to undo one move, besides the board and the lists that the
     * program fills.
     */
    private static final int TURN_BYTES = 500;

    /** An iterator over the legal moves of the state where the walker was when it was created. */
    public final class Branches {
        private final int home = depth;
        private final boolean goalReached = isGoalReached();
        private final MoveCursor moves = engine.moves();
        private final @Nullable MoveCursor secondMoves = second == null ? null : second.moves();
        private @Nullable Move target;
        private @Nullable Offer own;
        private @Nullable Offer other;
        /**
         * This is the result of comparing {@code own} with {@code other} in move order. Whichever of the two moves
         * comes later has not been handled yet.
         */
        private int order;

        /** Undoes the previous move and plays the next. Returns false if none is left or a {@link #target} is found. */
        public boolean playNext() {
            control.check();
            depth = home;
            if (goalReached || (secondMoves == null ? !advance() : !advanceWith(secondMoves))) {
                return false;
            }
            descend(moves.code());
            return true;
        }

        private boolean advance() {
            boolean played;
            try {
                do {
                    played = moves.playNext();
                } while (played && puzzle.within() != null && !puzzle.allows(moves.move()));
            } catch (RunError error) {
                throw failure(error, moves.move());
            }
            if (watcher != null) {
                tell(watcher, played);
            }
            return played;
        }

        private void tell(MoveWatcher active, boolean played) {
            try {
                if (played) {
                    active.played(moves.code());
                } else {
                    target = active.wanted();
                }
            } catch (RunError error) {
                throw failure(error, active.failing());
            }
        }

        /**
         * Plays the next move that both programs accept with the same effect. Both list their moves in one order, so
         * when their next moves differ, the earlier one is legal under only one program.
         */
        private boolean advanceWith(MoveCursor others) {
            while (true) {
                own = order <= 0 ? Offer.next(moves) : own;
                other = order >= 0 ? Offer.next(others) : other;
                order = own == null || other == null
                        ? Boolean.compare(own == null, other == null)
                        : MoveCursor.compare(own.move, other.move);
                Offer first = order <= 0 ? own : other;
                if (first == null) {
                    return false;
                }
                RunError error = first.error == null && order == 0 && other != null ? other.error : first.error;
                if (error != null) {
                    throw failure(error, first.move);
                } else if (!filter.follows(first.move)) {
                    continue;
                }
                DifferenceKind difference = order == 0
                        ? TurnOutcome.between(engine, Objects.requireNonNull(second), komi)
                        : DifferenceKind.ACCEPTANCE;
                if (difference == null) {
                    return true;
                } else if (filter.counts(difference, order > 0)) {
                    target = first.move;
                    close();
                    return false;
                }
            }
        }

        /** Undoes the current move, and ends the iteration. */
        public void close() {
            moves.close();
            if (secondMoves != null) {
                secondMoves.close();
            }
            depth = home;
        }

        /** Returns the code of the move that {@link #playNext} last played. */
        public int code() {
            return path[home];
        }

        /**
         * Returns the move that the search is looking for, if this state has one: a move on which the two programs
         * differ, or one that the {@link MoveWatcher} picked. It is known once {@link #playNext} has returned false.
         */
        @Nullable
        Move target() {
            return target;
        }
    }

    /**
     * An offer is the next move that one program's move cursor gives. If {@code error} is null the move has been
     * played; otherwise playing it caused that error.
     */
    private record Offer(Move move, @Nullable RunError error) {
        static @Nullable Offer next(MoveCursor cursor) {
            try {
                return cursor.playNext() ? new Offer(cursor.move(), null) : null;
            } catch (RunError error) {
                return new Offer(cursor.move(), error);
            }
        }
    }

    private final SearchControl control;
    private final Engine engine;
    private final @Nullable Engine second;
    private final double komi;
    private final @Nullable ToLongFunction<Walker> label;
    private final StateKey key = new StateKey();
    private DiffFilter filter = DiffFilter.ALL;
    private @Nullable MoveWatcher watcher;
    private Puzzle puzzle = Puzzle.WHOLE_GAME;
    private @Nullable Condition goal;
    private int[] path = new int[64];
    private int depth;
    private int deepest;

    private Walker(List<StartingPoint> starts, SearchControl control, @Nullable ToLongFunction<Walker> label) {
        this.label = label;
        this.control = control;
        this.engine = control.engineWithStates(starts.get(0));
        this.second = starts.size() == 1 ? null : control.engineWithStates(starts.get(1));
        this.komi = starts.get(0).setup().komi();
    }

    /** Returns a factory of walkers that play one program from the starting point. */
    public static Supplier<Walker> factory(List<StartingPoint> starts, SearchControl control) {
        return () -> new Walker(starts, control, null);
    }

    /** Returns a factory of walkers that compare two programs, and skip the differences that the filter rejects. */
    public static Supplier<Walker> comparing(
            StartingPoint a, StartingPoint b, DiffFilter filter, SearchControl control) {
        return () -> {
            Walker walker = new Walker(List.of(a, b), control, null);
            walker.filter = filter;
            return walker;
        };
    }

    /** Returns a factory of walkers. Each walker gets its own watcher, and shows it every move that it tries. */
    public static Supplier<Walker> watched(
            StartingPoint start, SearchControl control, Function<Engine, MoveWatcher> newWatcher) {
        return () -> {
            Walker walker = new Walker(List.of(start), control, null);
            walker.watcher = newWatcher.apply(walker.engine);
            return walker;
        };
    }

    /**
     * Returns a factory of walkers that play a puzzle, from a starting point that {@link Puzzle#observing} has prepared.
     *
     * @param label computes an extra long from the state, which is put at the start of the state's key; may be null
     */
    public static Supplier<Walker> solving(
            StartingPoint start, Puzzle puzzle, SearchControl control, @Nullable ToLongFunction<Walker> label) {
        return () -> {
            Walker walker = new Walker(List.of(start), control, label);
            Puzzle.Aim aim = puzzle.goal();
            walker.puzzle = puzzle;
            walker.goal = aim == null ? null : aim.compile(walker.engine, start, control);
            return walker;
        };
    }

    /**
     * Returns whether the walker follows the program's own moves and results, with no puzzle changing them. If it does,
     * a caller may use its engine directly to play ahead.
     */
    public boolean playsWholeGame() {
        return puzzle.equals(Puzzle.WHOLE_GAME);
    }

    /** Returns the first program's engine. The caller must undo any move it plays before using the walker again. */
    public Engine engine() {
        return engine;
    }

    /** Returns the code of the latest move, or -1 at the starting point. */
    public int lastMove() {
        return depth == 0 ? -1 : path[depth - 1];
    }

    public Branches branches() {
        return new Branches();
    }

    private void descend(int code) {
        path = depth < path.length ? path : Arrays.copyOf(path, depth * 2);
        path[depth] = code;
        if (++depth > deepest) {
            deepest = depth;
            control.expect(TURN_BYTES + position().size().points() + (long) key.length() * Long.BYTES);
        }
    }

    private RuntimeException failure(RunError error, Move failing) {
        return control.failure(error, gameWith(failing));
    }

    /** Returns the moves from the starting point, followed by {@code last}. */
    List<Move> gameWith(Move last) {
        List<Move> game = moves(path());
        game.add(last);
        return game;
    }

    /** Plays a move that is already known to be legal in this state. */
    public void replay(int code) {
        control.check();
        try {
            if (engine.play(code) != Verdict.ACCEPTED
                    || (second != null && second.play(engine.move(code), null) != Verdict.ACCEPTED)) {
                throw new IllegalStateException("a move that was accepted is now refused");
            }
        } catch (RunError error) {
            throw failure(error, engine.move(code));
        }
        descend(code);
    }

    /** Takes back a move that {@link #replay} played. */
    public void undo() {
        engine.undo();
        if (second != null) {
            second.undo();
        }
        depth--;
    }

    /** Goes to the state that these legal moves reach from the starting point, undoing as few moves as it can. */
    public void goTo(int[] codes) {
        int differing = Arrays.mismatch(path, 0, depth, codes, 0, codes.length);
        while (differing >= 0 && depth > differing) {
            undo();
        }
        while (depth < codes.length) {
            replay(codes[depth]);
        }
    }

    /** Returns the number of moves played since the starting point. */
    public int depth() {
        return depth;
    }

    public int[] path() {
        return Arrays.copyOf(path, depth);
    }

    public List<Move> moves(int[] codes) {
        List<Move> moves = new ArrayList<>(codes.length + 1);
        for (int code : codes) {
            moves.add(engine.move(code));
        }
        return moves;
    }

    public int[] codes(List<Move> moves) {
        return moves.stream().mapToInt(engine::code).toArray();
    }

    public boolean isOver() {
        return !engine.isWaiting() || isGoalReached();
    }

    /** Returns how the game has ended, by the puzzle's goal if there is one, or null if it goes on. */
    public @Nullable Ending ending() {
        Puzzle.Aim aim = puzzle.goal();
        if (aim == null) {
            return engine.ending();
        }
        boolean reached = isGoalReached();
        return reached || engine.ending() != null ? aim.ending(reached) : null;
    }

    private boolean isGoalReached() {
        try {
            return goal != null && goal.holds();
        } catch (RunError error) {
            throw control.failure(error, moves(path()));
        }
    }

    public Position position() {
        return engine.position();
    }

    /** Returns how many leading bits of a {@link #key} encode the position. */
    public int positionBits() {
        key.clear();
        engine.writePosition(key);
        return (int) key.bits();
    }

    /** Returns the number of legal moves in the current state. */
    public long countMoves() {
        MoveCursor moves = engine.moves();
        try {
            return moves.count();
        } catch (RunError error) {
            throw failure(error, moves.move());
        }
    }

    /** Returns the key of the current state, in which the position comes first. The next call overwrites it. */
    public StateKey key() {
        key.clear();
        if (label != null) {
            key.word(label.applyAsLong(this));
        }
        engine.writePosition(key);
        engine.writeState(key);
        if (second != null) {
            // If several of a program's variables are drawn with the same character, two positions can look equal and
            // yet differ in which variable holds a point. The second program's position therefore goes into the key
            // too.
            if (!second.position().equipment().layers().isEmpty()) {
                second.writePosition(key);
            }
            second.writeState(key);
        }
        return key;
    }
}
