package dolduk.app.cli.json;

import dolduk.app.report.Json;
import dolduk.app.report.MoveText;
import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.debug.explain.Explanation;
import dolduk.debug.trace.Reason;
import dolduk.diagnostic.Problem;
import dolduk.game.Setup;
import dolduk.search.Outcome;
import dolduk.search.SearchControl;
import dolduk.search.StopReason;
import dolduk.search.count.Lasso;
import dolduk.search.playout.Tally;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** This class builds the JSON of {@code playout}, {@code count} and {@code cycle}, and the fields of every search. */
public final class SearchJson {
    private SearchJson() {}

    /** Returns how much work a search did, and why it was stopped. The reason is null if the search finished. */
    public static Json cost(SearchControl control, @Nullable StopReason stop) {
        return new Json()
                .put("states", control.done())
                .put("bytes", control.bytes())
                .put("stopped", name(stop));
    }

    /** Returns the field for a count, which is null if the count is unknown or infinite. */
    public static Json count(boolean ofPositions, @Nullable BigInteger count) {
        return new Json().put(ofPositions ? "positions" : "games", count);
    }

    public static Json endless(Lasso lasso, Setup setup) {
        return endless(true, MoveText.points(lasso.prefix(), setup), MoveText.points(lasso.loop(), setup));
    }

    /** Returns, for each move of a loop, the last condition that the program tested while playing that move. */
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

    /**
     * Says that no endless game was found. The answer field is false if the search proved that there is none, and
     * otherwise null.
     */
    public static Json noEndlessGame(boolean proved) {
        return endless(proved ? false : null, List.of(), List.of());
    }

    private static Json endless(@Nullable Boolean endless, List<String> prefix, List<String> loop) {
        return new Json().put("endless", endless).put("prefix", prefix).put("loop", loop);
    }

    public static Json tally(Tally tally, long seed, Outcome<?> outcome) {
        return new Json()
                .put("games", tally.games())
                .put("moves", tally.moves())
                .put("black", tally.wins(Colour.BLACK))
                .put("white", tally.wins(Colour.WHITE))
                .put("draws", tally.draws())
                .put("unfinished", tally.unfinished())
                .put("seconds", seconds(outcome))
                .put("seed", seed)
                .put("stopped", name(outcome.stopReason()));
    }

    /** Returns the field for a game that has no legal move and no result. It is null if the search met none. */
    public static Json stuck(@Nullable List<Move> game, Setup setup) {
        return new Json().put("stuck", game == null ? null : MoveText.points(game, setup));
    }

    /** Returns a run-time error, and the moves that lead to it. */
    public static Json failure(Outcome.Failed<?> failure, Setup setup) {
        return new Json()
                .put("error", Problem.of(failure.error()).summary())
                .put("game", MoveText.points(failure.moves(), setup));
    }

    static BigDecimal seconds(Outcome<?> outcome) {
        return BigDecimal.valueOf(outcome.cost().time().toNanos() / 1000, 6);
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
