package dolduk.app.cli.json;

import dolduk.app.cli.output.GameOutcome;
import dolduk.app.report.DisagreementText;
import dolduk.app.report.Json;
import dolduk.app.report.MoveText;
import dolduk.board.Move;
import dolduk.diagnostic.Diagnostic;
import dolduk.diagnostic.Problem;
import dolduk.game.Game;
import dolduk.game.Setup;
import dolduk.record.GameRecord;
import dolduk.record.input.InputGame;
import dolduk.search.StopReason;
import dolduk.search.diff.Comparison;
import dolduk.search.shrink.JudgeComparison;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** This class builds the JSON of {@code diff}. */
public final class DiffJson {
    private DiffJson() {}

    public static Json difference(Comparison comparison, List<Move> moves) {
        return new Json()
                .put("differ", true)
                .put("moves", MoveText.points(moves, comparison.a().game().setup()))
                .put("a", side(comparison.a()))
                .put("b", side(comparison.b()))
                .put("reason", new DisagreementText(comparison).reason());
    }

    /**
     * Says that no difference was found. The field {@code differ} is false if the search proved that there is none, and
     * otherwise null.
     */
    public static Json noDifference(boolean proved) {
        return new Json()
                .put("differ", proved ? false : null)
                .put("moves", List.of())
                .put("a", null)
                .put("b", null)
                .put("reason", null);
    }

    /**
     * Returns the JSON for a board on which two programs that take no moves differ, or on which one fails. It includes
     * {@code shrunk}, the smallest version of that board.
     */
    public static Json judged(JudgeComparison.Board board, JudgeComparison.Board shrunk) {
        Diagnostic error = board.error();
        return (error == null ? difference(board.compared(), List.of()) : noDifference(false))
                .put("shrunk", shrunk.start().setup().position().rows())
                .put("error", error == null ? null : Problem.of(error).summary());
    }

    /**
     * Returns how many boards were tried, and why the search was stopped. The reason is null if the search finished.
     */
    public static Json boards(long count, @Nullable StopReason stop) {
        return new Json().put("boards", count).put("stopped", SearchJson.name(stop));
    }

    /**
     * Returns what {@code run --json} would say of the game under one of the two programs, with that program's name in
     * the field {@code input}.
     */
    private static Json side(Comparison.Side side) {
        Game game = side.game();
        Setup setup = game.setup();
        GameRecord start = setup.record(List.of());
        InputGame input = InputGame.of(game.program().name(), start);
        return GameJson.of(new GameOutcome(input, setup, game, side.refusal(), null, null, null, false, "", List.of()));
    }
}
