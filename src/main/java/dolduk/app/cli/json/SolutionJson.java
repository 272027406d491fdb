package dolduk.app.cli.json;

import dolduk.app.report.Json;
import dolduk.app.report.MoveText;
import dolduk.board.Colour;
import dolduk.game.Setup;
import dolduk.search.solve.Solution;
import dolduk.search.solve.Solution.Convention;
import org.jspecify.annotations.Nullable;

/** This class builds the JSON of {@code solve}, in which a result that has not been proved is null. */
public final class SolutionJson {
    private SolutionJson() {}

    public static Json of(Solution solution, @Nullable Colour seeker, boolean withMoves, Setup setup) {
        Json json = new Json()
                .put("result", solution.result().orElse(null))
                .put("least", solution.bounds().least())
                .put("most", solution.bounds().most())
                .put("line", MoveText.points(solution.line(), setup))
                .put("repeats", solution.lineIsEndless())
                .put(
                        "assumes",
                        solution.conventions().stream()
                                .map(each -> name(each) + (seeker == null ? "-draws" : "-fails"))
                                .toList());
        if (seeker != null) {
            json.put("for", seeker)
                    .put(
                            "succeeds",
                            solution.result()
                                    .map(result -> result.winner() == seeker)
                                    .orElse(null));
        }
        if (!withMoves) {
            return json;
        }
        Json moves = new Json();
        solution.moves()
                .forEach((move, bounds) ->
                        moves.put(MoveText.point(move, setup), bounds.exact().orElse(null)));
        return json.put("moves", moves);
    }

    private static String name(Convention convention) {
        return switch (convention) {
            case NO_RESULT -> "no-result";
            case ENDLESS_PLAY -> "endless-play";
        };
    }
}
