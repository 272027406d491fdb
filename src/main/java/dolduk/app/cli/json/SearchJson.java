package dolduk.app.cli.json;

import dolduk.app.report.Json;
import dolduk.app.report.MoveText;
import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.debug.explain.Explanation;
import dolduk.debug.trace.Reason;
import dolduk.diagnostic.Problem;
import dolduk.game.Setup;
import dolduk.search.SearchControl;
import dolduk.search.StopReason;
import dolduk.search.TurnFailed;
import dolduk.search.count.Lasso;
import dolduk.search.playout.Tally;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The JSON of {@code playout}, {@code count} and {@code cycle}, and the fields that every search has. */
public final class SearchJson {
    private SearchJson() {}

    /** How much a search did, and why it stopped if it did not finish. */
    public static Json effort(SearchControl control, @Nullable StopReason stop) {
        return new Json()
                .put("states", control.done())
                .put("bytes", control.bytes())
                .put("stopped", name(stop));
    }

    /** A count, which is null if it is not known or not finite. */
    public static Json count(boolean ofPositions, @Nullable BigInteger count) {
        return new Json().put(ofPositions ? "positions" : "games", count);
    }

    public static Json endless(Lasso lasso, Setup setup) {
        return endless(true, MoveText.points(lasso.prefix(), setup), MoveText.points(lasso.loop(), setup));
    }

    /** For each move of a loop, why it is accepted. */
    public static Json why(List<Explanation> lap) {
        List<Json> moves = new ArrayList<>();
        for (Explanation move : lap) {
            Reason last = move.lastCheck();
            moves.add(new Json()
                    .put("move", move.number())
                    .put("path", move.path())
                    .put(
                            "file",
                            last == null ? null : last.step().span().source().name())
                    .put("line", last == null ? null : last.line())
                    .put("holds", last == null ? null : last.holds()));
        }
        return new Json().put("why", moves);
    }

    /** None was found. Unless the search finished, which proves that there is none, the answer is null. */
    public static Json noEndlessGame(boolean proved) {
        return endless(proved ? false : null, List.of(), List.of());
    }

    private static Json endless(@Nullable Boolean endless, List<String> prefix, List<String> loop) {
        return new Json().put("endless", endless).put("prefix", prefix).put("loop", loop);
    }

    public static Json tally(Tally tally, long seed, Duration took, @Nullable StopReason stop) {
        return new Json()
                .put("games", tally.games())
                .put("moves", tally.moves())
                .put("black", tally.wins(Colour.BLACK))
                .put("white", tally.wins(Colour.WHITE))
                .put("draws", tally.draws())
                .put("unfinished", tally.unfinished())
                .put("seconds", seconds(took))
                .put("seed", seed)
                .put("stopped", name(stop));
    }

    /** A game that has no legal move and no result; null if none was met. */
    public static Json stuck(@Nullable List<Move> game, Setup setup) {
        return new Json().put("stuck", game == null ? null : MoveText.points(game, setup));
    }

    /** A run-time error, and the game that meets it. */
    public static Json failure(TurnFailed failure, Setup setup) {
        return new Json()
                .put("error", Problem.of(failure.diagnostic()).summary())
                .put("game", MoveText.points(failure.moves(), setup));
    }

    static BigDecimal seconds(Duration took) {
        return BigDecimal.valueOf(took.toNanos() / 1000, 6);
    }

    static @Nullable String name(@Nullable StopReason stop) {
        return stop == null
                ? null
                : switch (stop) {
                    case STATES -> "max-states";
                    case TIME -> "timeout";
                    case MEMORY -> "memory";
                    case INTERRUPT -> "interrupt";
                };
    }
}
