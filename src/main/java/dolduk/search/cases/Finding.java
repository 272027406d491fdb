package dolduk.search.cases;

import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.diagnostic.Diagnostic;
import dolduk.game.Refusal;
import dolduk.search.Outcome;
import dolduk.search.count.Lasso;
import dolduk.search.solve.Solution;
import java.math.BigInteger;
import java.util.List;

/** Describes what actually happened when a line of a test case failed. */
public sealed interface Finding {
    record Refused(Refusal refusal) implements Finding {}

    record Failed(Diagnostic error) implements Finding {}

    record Accepted(Move move) implements Finding {}

    record RefusedOtherwise(Move move, Refusal refusal) implements Finding {}

    /** The move was not tried, because the game was already over. */
    record NotTried(Move move) implements Finding {}

    record AlsoLegal(List<Move> moves) implements Finding {}

    record BoardDiffers(List<Point> points) implements Finding {}

    /**
     * The stones are as the diagram shows, but the counts with these names differ. A program declares such a count as
     * in {@code number SEEDS}.
     */
    record NumbersDiffer(List<String> names) implements Finding {}

    /** A line of the output, counted from 1, is missing or is not the expected one. */
    record OutputDiffers(int line) implements Finding {}

    record NotAsInFile(ExpectedOutput.Difference difference) implements Finding {}

    record Games(BigInteger count) implements Finding {}

    record Positions(BigInteger count) implements Finding {}

    record Sequences(BigInteger count, int depth) implements Finding {}

    record Endless(Lasso lasso) implements Finding {}

    record Solved(Solution solution) implements Finding {}

    record SearchCutShort(Outcome.Stopped<?> outcome) implements Finding {}

    record SearchFailed(Outcome.Failed<?> failure) implements Finding {}

    enum Plain implements Finding {
        /** The game ended before its record did. */
        RECORD_GOES_ON,
        /** The side to move or the result is not the expected one. */
        STANDS_OTHERWISE,
        EVERY_GAME_ENDS
    }
}
