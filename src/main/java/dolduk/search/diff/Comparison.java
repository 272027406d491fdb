package dolduk.search.diff;

import dolduk.board.Move;
import dolduk.game.DifferenceKind;
import dolduk.game.Game;
import dolduk.game.Program;
import dolduk.game.Refusal;
import dolduk.game.Replay;
import dolduk.game.RunException;
import dolduk.game.TurnOutcome;
import dolduk.record.RecordEntry;
import dolduk.search.DiffFilter;
import dolduk.search.StartingPoint;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One game played under two programs, until they part, both refuse a move, or it ends. */
public final class Comparison {
    /** One program's game, after the last move that was tried. */
    public record Side(Game game, @Nullable Refusal refusal) {}

    private final StartingPoint start;

    private final Replay a;
    private final Replay b;

    /**
     * @param start under the first program, which need not accept its steps
     * @throws RunException if either program fails
     */
    public Comparison(StartingPoint start, Program other) {
        this.start = start;
        List<RecordEntry> steps = Replay.withPasses(start.program(), start.setup(), start.steps());
        this.a = new Replay(start.program(), start.setup(), steps).orThrow();
        this.b = new Replay(other, start.setup(), steps).orThrow();
        while (a.hasNext() && b.hasNext() && difference() == null) {
            a.next();
            a.orThrow();
            b.next();
            b.orThrow();
        }
    }

    /** Null if they agree. */
    public @Nullable DifferenceKind difference() {
        if ((a.refusal() == null) != (b.refusal() == null)) {
            return DifferenceKind.ACCEPTANCE;
        }
        if (!start.program().takesMoves()) {
            return betweenJudges();
        }
        return TurnOutcome.between(
                a.game().engine(), b.game().engine(), start.setup().komi());
    }

    /** A judge may draw on its board as it works, so that does not count. */
    private @Nullable DifferenceKind betweenJudges() {
        if (firstDifferentLine() >= 0) {
            return DifferenceKind.OUTPUT;
        }
        return outcome(a).hasResultOf(outcome(b), start.setup().komi()) ? null : DifferenceKind.RESULT;
    }

    private static TurnOutcome outcome(Replay replay) {
        return TurnOutcome.of(replay.game().engine(), List.of());
    }

    /** The index of the first displayed line that differs, or -1. */
    public int firstDifferentLine() {
        return Arrays.mismatch(
                significant(a.game().output()).toArray(),
                significant(b.game().output()).toArray());
    }

    /** Displayed lines as an online judge compares them: with no white space at the end of a line or of the whole. */
    public static List<String> significant(List<String> lines) {
        return String.join("\n", lines)
                .stripTrailing()
                .lines()
                .map(String::stripTrailing)
                .toList();
    }

    /** Whether they part, in a game and in a way that the filter counts. */
    public boolean parts(DiffFilter filter) {
        DifferenceKind difference = difference();
        return difference != null
                && filter.counts(difference, a.refusal() != null)
                && moves().stream().allMatch(filter::follows);
    }

    public Side a() {
        return new Side(a.game(), a.refusal());
    }

    public Side b() {
        return new Side(b.game(), b.refusal());
    }

    /** The moves that were tried, each with its colour. If the programs part, it is over the last. */
    public List<Move> moves() {
        return RecordEntry.moves(a.taken());
    }

    /** The game as far as it was tried. */
    public StartingPoint tried() {
        return new StartingPoint(start.program(), start.setup(), a.taken());
    }
}
