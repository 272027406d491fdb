package dolduk.app.cli.json;

import dolduk.app.report.Json;
import dolduk.app.report.MatchText;
import dolduk.app.report.MoveText;
import dolduk.board.Colour;
import dolduk.game.Setup;
import dolduk.search.Outcome;
import dolduk.search.match.Match;
import dolduk.search.match.MatchGame;
import dolduk.search.match.Standings;
import dolduk.search.mcts.MoveStats;
import dolduk.search.play.Choice;
import dolduk.search.playout.Tally;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** This class builds the JSON of {@code best} and {@code match}. */
public final class PlayJson {
    private PlayJson() {}

    /** Returns the JSON of a player's choice. {@code choice} is null if the player has no move. */
    public static Json choice(@Nullable Choice choice, Setup setup, Outcome<?> outcome) {
        List<MoveStats> stats = choice == null ? List.of() : choice.stats();
        return new Json()
                .put("move", choice == null ? null : MoveText.point(choice.move(), setup))
                .put("resigns", choice != null && choice.resigns())
                .put("iterations", choice == null ? 0 : choice.iterations())
                .put("seconds", SearchJson.seconds(outcome))
                .put("moves", stats.stream().map(each -> moveStats(each, setup)).toList())
                .put("stopped", SearchJson.name(outcome.stopReason()));
    }

    private static Json moveStats(MoveStats moveStats, Setup setup) {
        MoveStats.Outlook outlook = moveStats.outlook();
        return new Json()
                .put("move", MoveText.point(moveStats.move(), setup))
                .put("iterations", moveStats.visits())
                .put("score", rounded(moveStats.mean()))
                .put(
                        "proved",
                        outlook == MoveStats.Outlook.OPEN
                                ? null
                                : outlook.name().toLowerCase(Locale.ROOT));
    }

    public static Json standings(Match match, Standings standings, Outcome<?> outcome) {
        Tally tally = standings.tally();
        Setup setup = match.start().setup();
        boolean none = tally.games() == 0;
        return new Json()
                .put("games", tally.games())
                .put("a", standings.wins(true))
                .put("b", standings.wins(false))
                .with(SearchJson.tally(tally, match.seed(), outcome))
                .put("a_as_black", standings.wins(true, Colour.BLACK))
                .put("b_as_black", standings.wins(false, Colour.BLACK))
                .put("length", none ? null : rounded(tally.meanLength()))
                .put("branching", none ? null : rounded(standings.branching()))
                .put("intervals", none || !match.isSample(standings) ? null : intervals(standings))
                .put(
                        "openings",
                        standings.openings().stream()
                                .map(each -> opening(each, setup))
                                .toList())
                .put(
                        "forfeits",
                        standings.forfeits().stream()
                                .map(game -> forfeit(match, game))
                                .toList());
    }

    private static Json intervals(Standings standings) {
        Tally tally = standings.tally();
        return new Json()
                .put("a", bounds(tally.chance(standings.wins(true))))
                .put("b", bounds(tally.chance(standings.wins(false))))
                .put("black", bounds(tally.chance(tally.wins(Colour.BLACK))))
                .put("white", bounds(tally.chance(tally.wins(Colour.WHITE))))
                .put("draws", bounds(tally.chance(tally.draws())))
                .put("length", tally.games() < 2 ? null : bounds(tally.meanLengthInterval()));
    }

    private static List<BigDecimal> bounds(Tally.Interval interval) {
        return List.of(rounded(interval.low()), rounded(interval.high()));
    }

    private static Json opening(Standings.Opening opening, Setup setup) {
        return new Json()
                .put("move", MoveText.point(opening.move(), setup))
                .put("games", opening.games())
                .put("wins", opening.wins())
                .put("losses", opening.losses());
    }

    private static Json forfeit(Match match, MatchGame game) {
        return new Json()
                .put("game", game.number())
                .put("player", game.isWonByA() ? "b" : "a")
                .put("reason", MatchText.ending(match, game));
    }

    private static BigDecimal rounded(double value) {
        return BigDecimal.valueOf(Math.round(value * 10_000), 4);
    }
}
