package dolduk.search.shrink;

import dolduk.board.Position;
import dolduk.game.Program;
import dolduk.search.DiffFilter;
import dolduk.search.SearchControl;
import dolduk.search.StartingPoint;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * This search compares two judges, which are programs that assess a board and take no moves. It tries one board after
 * another, and keeps the smallest on which they differ or either has a run-time error.
 */
public final class JudgeComparison {
    /** The search ends after shrinking this many boards. One is too few, as it may not shrink to the simplest case. */
    private static final int ENOUGH = 20;

    private final Program other;
    private final DiffFilter filter;
    private final SearchControl control;
    private @Nullable StartingPoint smallest;
    private long boards;

    public JudgeComparison(Program other, DiffFilter filter, SearchControl control) {
        this.other = other;
        this.filter = filter;
        this.control = control;
    }

    /** Compares the judges on the board. Returns the board shrunk if they differ, and empty if they agree. */
    public Optional<StartingPoint> on(StartingPoint board) {
        boards++;
        Diagnosis diagnosis = Diagnosis.of(board, other);
        Symptom symptom = diagnosis.symptom();
        if (symptom == null
                || (symptom instanceof Symptom.Differed differed
                        && !filter.counts(differed.kind(), differed.byA() != null))) {
            return Optional.empty();
        }
        // The board keeps its size, since a judge may rely on that and go wrong on a smaller board for another reason.
        StartingPoint shrunk = new Shrinker(diagnosis, other, control.part(1)).shrink(true, true);
        smallest = smallest == null || Edits.size(shrunk) < Edits.size(smallest) ? shrunk : smallest;
        return Optional.of(shrunk);
    }

    /** Tries up to {@code count} {@link RandomBoards}, and ends early if the control stops it. */
    public JudgeComparison onRandom(StartingPoint empty, long count, long seed) {
        int found = 0;
        for (long number = 0; number < count && found < ENOUGH && control.stopped() == null; number++) {
            Position board = RandomBoards.board(empty.setup().position(), seed, number);
            found += on(StartingPoint.of(empty.program(), empty.setup().withPosition(board)))
                            .isPresent()
                    ? 1
                    : 0;
            control.advance(1);
        }
        return this;
    }

    public @Nullable StartingPoint smallest() {
        return smallest;
    }

    /** Returns how many boards have been tried. */
    public long boards() {
        return boards;
    }
}
