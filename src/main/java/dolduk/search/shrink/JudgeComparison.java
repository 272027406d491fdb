package dolduk.search.shrink;

import dolduk.board.Position;
import dolduk.diagnostic.Diagnostic;
import dolduk.game.Program;
import dolduk.search.DiffFilter;
import dolduk.search.Outcome;
import dolduk.search.SearchControl;
import dolduk.search.StartingPoint;
import dolduk.search.diff.Comparison;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * This search compares two judges, which are programs that assess a board and take no moves. It tries one board after
 * another, and keeps the smallest on which they differ or either has a run-time error.
 */
public final class JudgeComparison {
    /**
     * A random search ends after shrinking this many boards. It shrinks several because the first may not shrink to the
     * simplest example.
     */
    private static final int ENOUGH = 20;

    /** A board is a position set up for the first judge, together with the other judge. */
    public record Board(StartingPoint start, Program other) {
        /** Returns the run-time error that either judge has on this board, or null if neither has one. */
        public @Nullable Diagnostic error() {
            return Diagnosis.of(start, other).error();
        }

        /** Runs both judges on this board, on which neither may have an {@link #error}. */
        public Comparison compared() {
            return new Comparison(start, other);
        }

        public int stones() {
            return Edits.size(start);
        }
    }

    /**
     * A verdict is the result of trying one board. {@code shrunk} is the smallest board that it shrinks to, or null if
     * the judges agree on it.
     */
    public record Verdict(Board board, @Nullable Board shrunk) {}

    private final DiffFilter filter;
    private final SearchControl control;
    private @Nullable Board smallest;
    private long boards;
    private long differing;
    private boolean anyFails;

    public JudgeComparison(DiffFilter filter, SearchControl control) {
        this.filter = filter;
        this.control = control;
    }

    /** Compares the judges on one board, without counting it. Any thread may call this. */
    public Verdict compare(Board board) {
        Diagnosis diagnosis = Diagnosis.of(board.start, board.other);
        Symptom symptom = diagnosis.symptom();
        if (symptom == null
                || (symptom instanceof Symptom.Differed differed
                        && !filter.counts(differed.kind(), differed.byA() != null))) {
            return new Verdict(board, null);
        }
        // The board is not made smaller, because a judge may assume its size and so go wrong on a smaller board for an
        // unrelated reason.
        Outcome<StartingPoint> shrunk = new Shrinker(diagnosis, board.other, control.part(1)).shrink(true, true);
        return new Verdict(board, new Board(Objects.requireNonNull(shrunk.best()), board.other));
    }

    /** Counts a verdict, and keeps its shrunk board if that has the fewest stones so far. */
    public void add(Verdict verdict) {
        Board shrunk = verdict.shrunk;
        boards++;
        if (shrunk != null) {
            differing++;
            anyFails |= verdict.board.error() != null;
            smallest = smallest == null || shrunk.stones() < smallest.stones() ? shrunk : smallest;
        }
    }

    /** Tries one board. The outcome's answer is this object, even if the search is stopped. */
    public Outcome<JudgeComparison> on(Board board) {
        return control.run(() -> tried(board), () -> this);
    }

    /**
     * Tries up to {@code count} {@link RandomBoards}. The outcome's answer is this object, even if the search is
     * stopped.
     */
    public Outcome<JudgeComparison> onRandom(Board empty, long count, long seed) {
        StartingPoint start = empty.start;
        return control.run(
                () -> {
                    for (long number = 0; number < count && differing < ENOUGH; number++) {
                        Position position = RandomBoards.board(start.setup().position(), seed, number);
                        tried(new Board(
                                StartingPoint.of(start.program(), start.setup().withPosition(position)), empty.other));
                    }
                    return this;
                },
                () -> this);
    }

    private JudgeComparison tried(Board board) {
        add(compare(board));
        control.advance(1);
        control.check();
        return this;
    }

    /** Returns the smallest board found on which the judges differ or one fails, or null if there is none. */
    public @Nullable Board smallest() {
        return smallest;
    }

    /** Returns how many boards have been tried. */
    public long boards() {
        return boards;
    }

    /** Returns on how many of those boards the judges differ or one fails. */
    public long differing() {
        return differing;
    }

    /** Returns whether either judge had a run-time error on any of the boards. */
    public boolean anyFails() {
        return anyFails;
    }
}
