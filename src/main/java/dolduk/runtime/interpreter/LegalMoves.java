package dolduk.runtime.interpreter;

import dolduk.board.Bits;
import dolduk.board.Geometry;
import dolduk.board.Move;
import dolduk.board.Part;
import dolduk.runtime.engine.MoveCursor;
import dolduk.runtime.engine.RunError;
import dolduk.runtime.interpreter.state.State;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds the legal moves by trying what each {@code get} offers. A move has one or more parts, each a point or a word
 * that one get takes, and the search is depth first through those parts. The earlier parts stay played while the later
 * ones are tried, so each is run once.
 */
final class LegalMoves implements MoveCursor {
    /**
     * A level of the search stands for one waiting {@code get}, and records how many of the parts that it offers have
     * been tried.
     */
    private final class Level {
        final @Nullable Level outer;
        final WaitingGet get;
        long @Nullable [] points;
        int part = Geometry.NOWHERE;
        int wordsTried;

        Level(@Nullable Level outer, WaitingGet get) {
            this.outer = outer;
            this.get = get;
        }

        /**
         * Advances {@link #part} through the points, the words and then the pass. Returns false when no part is left.
         */
        boolean next() {
            if (wordsTried == 0) {
                if (points == null) {
                    points = get.points();
                    if (get.refusedAll()) {
                        noteRefusal();
                    }
                }
                part = Bits.next(points, part + 1);
                if (part >= 0) {
                    return true;
                }
            }
            int[] words = gets.wordsAndPass(get.number);
            if (wordsTried == words.length) {
                return false;
            }
            part = words[wordsTried++];
            return true;
        }
    }

    private final MovePlayer player;
    private final State state;
    private final TurnRunner runner;
    private final GetTable gets;
    private final MoveCodes codes;

    /**
     * This is the innermost get being tried, or null once the search is over. The current part of each outer level has
     * been played.
     */
    private @Nullable Level level;

    /** This is the level whose part was tried last. */
    private @Nullable Level latest;

    /** Refused moves are collected here during {@link #refused()}. At other times it is null. */
    private @Nullable List<Move> refused;

    private boolean hasCurrentMove;
    private long tries;

    /** This is the value that {@link #tries} had when the cursor began to look for the next legal move. */
    private long triesBefore;

    /** @param from the parts of the move that have been played already, so that only their continuations are listed */
    LegalMoves(MovePlayer player, State state, Executable executable, int side, MoveProgress from) {
        this.player = player;
        this.state = state;
        this.runner = player.runner();
        this.gets = executable.gets();
        this.codes = player.codes();
        this.level = state.waiting == State.RUNNING ? null : new Level(null, new WaitingGet(state, runner, from, side));
    }

    @Override
    public boolean playNext() {
        return advance(true);
    }

    /**
     * Plays the next legal move, and tells whether there was one.
     *
     * @param settle whether to go on from the next get's {@code stuck} label if the move leaves no legal reply. That
     *     cannot affect the legality of the move itself.
     */
    private boolean advance(boolean settle) {
        takeBack();
        triesBefore = tries;
        try {
            for (Level top = level; top != null; top = level) {
                latest = top;
                if (!top.next()) {
                    leave(top);
                } else if (plays(top)) {
                    hasCurrentMove = true;
                    if (settle && !gets.isSimple()) {
                        player.settle(null);
                    }
                    return true;
                }
            }
            return false;
        } catch (RunError error) {
            close();
            throw error;
        }
    }

    /** Plays the level's current part, and tells whether that completes a legal move. */
    private boolean plays(Level top) {
        tries++;
        if (!top.get.accepts(top.part)) {
            noteRefusal();
            return false;
        } else if (gets.isSimple() || !runner.isMidMove()) {
            return true;
        }
        level = new Level(top, top.get.following());
        // The step limit applies to each part separately, and there may be very many ways to combine parts. So the
        // number of tries is limited too.
        state.budget.checkTries(tries - triesBefore, top.get.site.step().span());
        return false;
    }

    private void leave(Level top) {
        top.get.widen();
        level = top.outer;
        if (level != null) {
            state.rollBack();
        }
    }

    private void takeBack() {
        if (hasCurrentMove) {
            state.rollBack();
            hasCurrentMove = false;
        }
    }

    @Override
    public void close() {
        takeBack();
        while (level != null) {
            leave(level);
        }
    }

    @Override
    public Move move() {
        return codes.move(Objects.requireNonNull(latest).get.parts());
    }

    @Override
    public int code() {
        return Objects.requireNonNull(latest).get.code(codes);
    }

    @Override
    public List<Move> toList() {
        List<Move> legal = new ArrayList<>();
        while (advance(false)) {
            legal.add(move());
        }
        return legal;
    }

    @Override
    public List<Move> refused() {
        List<Move> moves = new ArrayList<>();
        refused = moves;
        count();
        return moves;
    }

    private void noteRefusal() {
        if (refused != null) {
            refused.add(move());
        }
    }

    @Override
    public long count() {
        long count = 0;
        while (advance(false)) {
            count++;
        }
        return count;
    }

    /** Tells whether any move is legal, and leaves the game as it was before the search. */
    boolean any() {
        boolean found = advance(false);
        close();
        return found;
    }

    /** Returns how many parts have been tried. */
    long tries() {
        return tries;
    }

    /**
     * Returns the parts that the waiting get offers and that lead on to a legal move. If trying one throws an error, it
     * returns those found so far.
     */
    List<Part> nextParts() {
        List<Part> parts = new ArrayList<>();
        // The step limit may have been lifted for a move that is known to end. The moves tried here might never end, so
        // the limit is applied to them.
        boolean lifted = state.budget.isLifted();
        state.budget.lift(false);
        try {
            while (advance(false)) {
                takeBack();
                Level top = Objects.requireNonNull(level);
                for (; top.outer != null; top = top.outer) {
                    leave(top);
                }
                parts.add(codes.part(top.part));
            }
        } catch (RunError ofAnotherMove) {
            // The error belongs to a move that nobody has played, so it is not reported.
        } finally {
            state.budget.lift(lifted);
        }
        return parts;
    }
}
