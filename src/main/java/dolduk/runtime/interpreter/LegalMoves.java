package dolduk.runtime.interpreter;

import dolduk.board.Bits;
import dolduk.board.Geometry;
import dolduk.board.Move;
import dolduk.board.Part;
import dolduk.runtime.engine.MoveCursor;
import dolduk.runtime.engine.RunError;
import dolduk.runtime.engine.Verdict;
import dolduk.runtime.interpreter.node.GetSite;
import dolduk.runtime.interpreter.state.State;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds the legal moves by trying what each get offers, depth first through the parts of a move. The earlier parts stay played
 * while the later ones are tried, so each is run once.
 */
final class LegalMoves implements MoveCursor {
    /** Takes a move that may be legal, as all but its last part and that part. */
    interface Candidates {
        void add(MoveProgress before, int last);
    }

    /** One get, and how far its offer has been tried. */
    private final class Level {
        final @Nullable Level outer;
        final MoveProgress entered;
        final int side;
        final int get = state.waiting;
        final GetSite site = runner.waiting();

        /** The same as {@link #entered}, but while the set after {@code of} stands, with the cost of that. */
        MoveProgress progress;

        /** Whether the checkpoint of the set after {@code of} stands. */
        boolean narrowed;

        long @Nullable [] points;
        int part = Geometry.NOWHERE;
        int wordsTried;

        Level(@Nullable Level outer, MoveProgress entered, int side) {
            this.outer = outer;
            this.entered = entered;
            this.side = side;
            this.progress = entered;
        }

        /** Moves {@link #part} on to the next that is offered: the points, the words, and then the pass. */
        boolean next() {
            if (wordsTried == 0) {
                long[] offered = points == null ? offeredPoints() : points;
                points = offered;
                part = Bits.next(offered, part + 1);
                if (part >= 0) {
                    return true;
                }
                widen();
            }
            int[] words = gets.words(get);
            int place = wordsTried++;
            part = place < words.length ? words[place] : MoveCodes.PASS;
            return place < words.length
                    || (place == words.length && site.places().onPass() != GetSite.NONE);
        }

        private long[] offeredPoints() {
            long[] ground = site.ground(state.position, side);
            if (!site.isNarrowed() || Bits.isEmpty(ground)) {
                return ground;
            }
            // Should computing the set fail, this is a move that shows it.
            part = Bits.next(ground, 0);
            narrowed = runner.offer(side, entered, null) == Verdict.ACCEPTED;
            if (!narrowed) {
                noteRefusal();
            }
            part = Geometry.NOWHERE;
            progress = narrowed ? runner.advance(entered, entered.parts) : entered;
            return narrowed ? Bits.intersection(ground, runner.offered()) : state.none;
        }

        void widen() {
            if (narrowed) {
                state.rollBack();
                narrowed = false;
                progress = entered;
            }
        }
    }

    private final MovePlayer player;
    private final State state;
    private final TurnRunner runner;
    private final GetTable gets;
    private final MoveCodes codes;

    /** The innermost get that is being tried. The part of each outer one stands. Null once there is nothing left. */
    private @Nullable Level level;

    /** The level whose part was tried last. */
    private @Nullable Level latest;

    /** Null unless they are being listed. */
    private @Nullable List<Move> refused;

    private boolean standing;
    private long tries;

    /** The tries that came before the search for the next move. */
    private long triesBefore;

    /** @param from how far the move has got already */
    LegalMoves(MovePlayer player, State state, Executable executable, int side, MoveProgress from) {
        this.player = player;
        this.state = state;
        this.runner = player.runner();
        this.gets = executable.gets();
        this.codes = player.codes();
        this.level = state.waiting == State.RUNNING ? null : new Level(null, from, side);
    }

    @Override
    public boolean playNext() {
        return advance(true, null);
    }

    /**
     * Plays the next legal move.
     *
     * @param settle whether to go on to what {@code stuck} leads to, which no move's legality depends on
     * @param untried if given, it takes each last part that is offered, and that is not played
     */
    private boolean advance(boolean settle, @Nullable Candidates untried) {
        takeBack();
        triesBefore = tries;
        try {
            for (Level top = level; top != null; top = level) {
                latest = top;
                if (!top.next()) {
                    leave(top);
                } else if (untried != null && !gets.mayContinue(top.get)) {
                    untried.add(top.entered, top.part);
                    triesBefore = tries;
                } else if (plays(top)) {
                    standing = true;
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

    /** Tries the level's part, and says whether that completes a legal move. */
    private boolean plays(Level top) {
        tries++;
        if (runner.deliver(top.part, top.side, top.progress, null) != Verdict.ACCEPTED) {
            noteRefusal();
            return false;
        } else if (gets.isSimple() || !runner.isMidMove()) {
            return true;
        }
        MoveProgress progress = runner.advance(top.progress, top.entered.partsWith(top.part));
        level = new Level(top, progress, state.side);
        // Each part is short, but there may be very many ways to join them.
        state.budget.heedTries(tries - triesBefore, top.site.step().span());
        return false;
    }

    private void leave(Level top) {
        top.widen();
        level = top.outer;
        if (level != null) {
            state.rollBack();
        }
    }

    private void takeBack() {
        if (standing) {
            state.rollBack();
            standing = false;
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
        return codes.move(parts());
    }

    private int[] parts() {
        Level last = Objects.requireNonNull(latest);
        return last.entered.partsWith(last.part);
    }

    @Override
    public int code() {
        Level last = Objects.requireNonNull(latest);
        return last.entered.parts.length == 0 ? last.part : codes.code(parts());
    }

    @Override
    public List<Move> toList() {
        List<Move> legal = new ArrayList<>();
        while (advance(false, null)) {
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
        while (advance(false, null)) {
            count++;
        }
        return count;
    }

    /** Whether any move is legal. None stands afterwards. */
    boolean any() {
        boolean found = advance(false, null);
        close();
        return found;
    }

    /** How many parts have been tried. */
    long tries() {
        return tries;
    }

    /** Lists every legal move once, and perhaps others. A part that is sure to be the last is listed without being tried. */
    void listCandidates(Candidates sink) {
        while (advance(false, sink)) {
            Level last = Objects.requireNonNull(level);
            sink.add(last.entered, last.part);
        }
    }

    /** The parts that the first get offers and that lead to a legal move. If trying one fails, those before it. */
    List<Part> nextParts() {
        List<Part> parts = new ArrayList<>();
        // The move that is being explained is known to end, but these others are not.
        boolean lifted = state.budget.isLifted();
        state.budget.lift(false);
        try {
            while (advance(false, null)) {
                takeBack();
                Level top = Objects.requireNonNull(level);
                for (; top.outer != null; top = top.outer) {
                    leave(top);
                }
                parts.add(codes.part(top.part));
            }
        } catch (RunError ofAnotherMove) {
            // It is that move's error, and the one that is being explained has none.
        } finally {
            state.budget.lift(lifted);
        }
        return parts;
    }
}
