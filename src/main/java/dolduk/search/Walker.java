package dolduk.search;

import dolduk.board.Move;
import dolduk.board.Position;
import dolduk.game.DifferenceKind;
import dolduk.game.TurnOutcome;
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
 * One thread's game, which a search plays forwards and takes back; under a second program too, if they are to be compared.
 * A state is always reached by playing to it, so whatever a search finds is a real game. Moves are the first program's codes.
 */
public final class Walker {
    /** Roughly what a search and its engines keep to take one move back, besides the board and the registers. */
    private static final int TURN_BYTES = 500;

    /** The legal moves of the state in which it was made, each played in turn as by a {@link MoveCursor}. */
    public final class Branches {
        private final int home = depth;
        private final MoveCursor moves = engine.moves();
        private final @Nullable MoveCursor rivalMoves = rival == null ? null : rival.moves();
        private @Nullable Move disputed;
        private @Nullable Offer own;
        private @Nullable Offer other;
        /** How those two compare. The later one has not been dealt with yet. */
        private int order;

        /** False when no move is left, or at the first that the programs judge differently. */
        public boolean playNext() {
            control.check();
            depth = home;
            if (rivalMoves == null ? !advance() : !advanceWith(rivalMoves)) {
                return false;
            }
            descend(moves.code());
            return true;
        }

        private boolean advance() {
            boolean played;
            try {
                played = moves.playNext();
            } catch (RunError error) {
                throw failure(error, moves.move());
            }
            if (lookout != null) {
                tell(lookout, played);
            }
            return played;
        }

        private void tell(Lookout watching, boolean played) {
            try {
                if (played) {
                    watching.played(moves.code());
                } else {
                    disputed = watching.sought();
                }
            } catch (RunError error) {
                throw failure(error, watching.failing());
            }
        }

        /** Both offer moves in one order, so the earlier of two that differ is legal under one program alone. */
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
                        ? TurnOutcome.between(engine, Objects.requireNonNull(rival), komi)
                        : DifferenceKind.ACCEPTANCE;
                if (difference == null) {
                    return true;
                } else if (filter.counts(difference, order > 0)) {
                    disputed = first.move;
                    close();
                    return false;
                }
            }
        }

        /** Takes back the move that stands, and plays no more. */
        public void close() {
            moves.close();
            if (rivalMoves != null) {
                rivalMoves.close();
            }
            depth = home;
        }

        /** The code of the move that stands. */
        public int code() {
            return path[home];
        }

        /** The move at which it stopped because the programs judge it differently, or that the lookout sought; otherwise null. */
        @Nullable
        Move disputed() {
            return disputed;
        }
    }

    /** A cursor's next move, which has been played unless trying it failed. */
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
    private final @Nullable Engine rival;
    private final double komi;
    private final @Nullable ToLongFunction<Engine> label;
    private final StateKey key = new StateKey();
    private DiffFilter filter = DiffFilter.ALL;
    private @Nullable Lookout lookout;
    private int[] path = new int[64];
    private int depth;
    private int deepest;

    private Walker(List<StartingPoint> starts, SearchControl control, @Nullable ToLongFunction<Engine> label) {
        this.label = label;
        this.control = control;
        this.engine = control.engineWithStates(starts.get(0));
        this.rival = starts.size() == 1 ? null : control.engineWithStates(starts.get(1));
        this.komi = starts.get(0).setup().komi();
    }

    /** Makes walkers that stand at one start, or at two on the same board. */
    public static Supplier<Walker> factory(List<StartingPoint> starts, SearchControl control) {
        return () -> new Walker(starts, control, null);
    }

    /** Makes walkers that compare two programs, and pass over the differences that do not count. */
    public static Supplier<Walker> comparing(
            StartingPoint a, StartingPoint b, DiffFilter filter, SearchControl control) {
        return () -> {
            Walker walker = new Walker(List.of(a, b), control, null);
            walker.filter = filter;
            return walker;
        };
    }

    /** Makes walkers that each have a lookout on their engine. */
    public static Supplier<Walker> watched(StartingPoint start, SearchControl control, Function<Engine, Lookout> post) {
        return () -> {
            Walker walker = new Walker(List.of(start), control, null);
            walker.lookout = post.apply(walker.engine);
            return walker;
        };
    }

    /** Makes walkers whose keys have a label as their first word, for a search that must know more of a state than its number. */
    public static Supplier<Walker> labelled(StartingPoint start, SearchControl control, ToLongFunction<Engine> label) {
        return () -> new Walker(List.of(start), control, label);
    }

    /** The first program's engine. Whatever is played on it must be taken back before the walker is used again. */
    public Engine engine() {
        return engine;
    }

    /** The code of the latest move since the start, or -1. */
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

    /** The moves since the start, and then this one. */
    List<Move> gameWith(Move last) {
        List<Move> game = moves(path());
        game.add(last);
        return game;
    }

    /** Plays a move that has been accepted in this state before. */
    public void replay(int code) {
        control.check();
        try {
            if (engine.play(code) != Verdict.ACCEPTED
                    || (rival != null && rival.play(engine.move(code), null) != Verdict.ACCEPTED)) {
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
        if (rival != null) {
            rival.undo();
        }
        depth--;
    }

    /** Goes to the end of these accepted moves from the start, taking back no more than it must. */
    public void goTo(int[] codes) {
        int differing = Arrays.mismatch(path, 0, depth, codes, 0, codes.length);
        while (differing >= 0 && depth > differing) {
            undo();
        }
        while (depth < codes.length) {
            replay(codes[depth]);
        }
    }

    /** The number of moves played since the start. */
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
        return !engine.isWaiting();
    }

    public Position position() {
        return engine.position();
    }

    /** How many bits at the start of a {@link #key} are the position. */
    public int positionBits() {
        key.clear();
        engine.writePosition(key);
        return (int) key.bits();
    }

    /** The number of legal moves. */
    public long countMoves() {
        MoveCursor moves = engine.moves();
        try {
            return moves.count();
        } catch (RunError error) {
            throw failure(error, moves.move());
        }
    }

    /** The state, with the position first. It is valid until the next call. */
    public StateKey key() {
        key.clear();
        if (label != null) {
            key.word(label.applyAsLong(engine));
        }
        engine.writePosition(key);
        engine.writeState(key);
        if (rival != null) {
            rival.writeState(key);
        }
        return key;
    }
}
