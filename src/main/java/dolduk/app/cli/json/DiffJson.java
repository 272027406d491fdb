package dolduk.app.cli.json;

import dolduk.app.cli.output.GameOutcome;
import dolduk.app.report.DisagreementText;
import dolduk.app.report.Json;
import dolduk.app.report.MoveText;
import dolduk.board.Move;
import dolduk.game.Game;
import dolduk.game.Setup;
import dolduk.record.GameRecord;
import dolduk.record.input.InputGame;
import dolduk.search.StopReason;
import dolduk.search.diff.Comparison;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The JSON of {@code diff}. */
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

    /** None was found. Unless the comparison finished, which proves that there is none, the answer is null. */
    public static Json noDifference(boolean proved) {
        return new Json()
                .put("differ", proved ? false : null)
                .put("moves", List.of())
                .put("a", null)
                .put("b", null)
                .put("reason", null);
    }

    /** What a search that was cut short has shown. */
    public static Json agreeUpTo(long moves) {
        return noDifference(false).put("depth", moves);
    }

    /** How many boards two judges were tried on, and why that stopped if it was cut short. */
    public static Json boards(long count, @Nullable StopReason stop) {
        return new Json().put("boards", count).put("stopped", SearchJson.name(stop));
    }

    /** What {@code run --json} says of the game; its {@code input} is the program. */
    private static Json side(Comparison.Side side) {
        Game game = side.game();
        Setup setup = game.setup();
        GameRecord start = setup.record(List.of());
        InputGame input = InputGame.of(game.program().name(), start);
        return GameJson.of(new GameOutcome(input, setup, game, side.refusal(), null, null, null, false));
    }
}
