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

/** A comparison plays one game under two programs, until they differ, both refuse a move, or the game ends. */
public final class Comparison {
    /** A side is the game under one of the programs, with that program's refusal of the last move tried, if any. */
    public record Side(Game game, @Nullable Refusal refusal) {}

    private final StartingPoint start;

    private final Replay a;
    private final Replay b;

    /**
     * Plays the game under both programs.
     *
     * @param start the game under the first program, which may refuse some of its moves
     * @throws RunException if either program has a run-time error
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

    /** Returns how the programs differ, or null if they agree. */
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

    /**
     * Compares two judges, which are programs that take no moves and only assess a board. Their boards are not
     * compared, since a judge may change its board as it works.
     */
    private @Nullable DifferenceKind betweenJudges() {
        if (firstDifferentLine() >= 0) {
            return DifferenceKind.OUTPUT;
        }
        return outcome(a).hasResultOf(outcome(b), start.setup().komi()) ? null : DifferenceKind.RESULT;
    }

    private static TurnOutcome outcome(Replay replay) {
        return TurnOutcome.of(replay.game().engine(), List.of());
    }

    /** Returns the index of the first displayed line that differs, or -1 if none does. */
    public int firstDifferentLine() {
        return Arrays.mismatch(
                significant(a.game().output()).toArray(),
                significant(b.game().output()).toArray());
    }

    /** Returns the lines without trailing white space or trailing blank lines, which comparisons of output ignore. */
    public static List<String> significant(List<String> lines) {
        return String.join("\n", lines)
                .stripTrailing()
                .lines()
                .map(String::stripTrailing)
                .toList();
    }

    /** Returns whether the programs differ, and the filter accepts both the difference and the game's moves. */
    public boolean differs(DiffFilter filter) {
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

    /** Returns the moves that were tried, each with its colour. If the programs differ, it is on the last one. */
    public List<Move> moves() {
        return RecordEntry.moves(a.taken());
    }

    /** Returns the game up to and including the last move that was tried. */
    public StartingPoint tried() {
        return new StartingPoint(start.program(), start.setup(), a.taken());
    }
}
