package dolduk.app.cli.json;

import dolduk.app.report.Json;
import dolduk.app.report.MoveText;
import dolduk.board.Move;
import dolduk.game.Setup;
import dolduk.record.RecordEntry;
import dolduk.search.StartingPoint;
import dolduk.search.StopReason;
import dolduk.search.shrink.Edits;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** This class builds the JSON of {@code find} and {@code shrink}. */
public final class FindJson {
    private FindJson() {}

    public static Json found(List<Move> moves, Setup setup) {
        return new Json().put("found", true).put("moves", MoveText.points(moves, setup));
    }

    /**
     * Says that no such game was found. The answer field is false if the search proved that there is none, and
     * otherwise null.
     */
    public static Json none(boolean proved) {
        return new Json().put("found", proved ? false : null).put("moves", List.of());
    }

    /**
     * Returns the fields that report a search's work, each set to null, for a game that came from a record and not from
     * a search.
     */
    public static Json noSearch() {
        return new Json().put("states", null).put("stopped", null);
    }

    public static Json shrunk(int before, StartingPoint game, @Nullable StopReason stop) {
        List<Move> moves = RecordEntry.moves(game.steps());
        return new Json()
                .put("before", before)
                .put("after", Edits.size(game))
                .put("board", game.setup().position().rows())
                .put("moves", MoveText.points(moves, game.setup()))
                .put("colours", moves.stream().map(Move::colour).toList())
                .put("stopped", SearchJson.name(stop));
    }
}
