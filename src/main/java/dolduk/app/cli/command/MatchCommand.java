package dolduk.app.cli.command;

import static dolduk.diagnostic.text.Messages.tr;
import static dolduk.diagnostic.text.Messages.trc;

import dolduk.app.cli.flags.FlagValues;
import dolduk.app.cli.flags.PlayerFlags;
import dolduk.app.cli.json.PlayJson;
import dolduk.app.cli.output.Exit;
import dolduk.app.cli.output.Streams;
import dolduk.app.cli.search.SearchArguments;
import dolduk.app.cli.search.SearchRun;
import dolduk.app.report.MatchText;
import dolduk.app.report.TallyText;
import dolduk.search.Outcome;
import dolduk.search.SearchControl;
import dolduk.search.StopReason;
import dolduk.search.match.Match;
import dolduk.search.match.Pace;
import dolduk.search.match.Standings;
import dolduk.search.play.PlayerSpec;
import dolduk.search.playout.Playout;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "match",
        header = "Play games between two players: which is stronger, and is the game fair?",
        footer = {
            "",
            "A is black in the first game, and they change colours after each. With one player on both sides, the report is on the game's balance."
                    + " Here --save keeps every game, and --html writes the report with plots.",
            "",
            "With none of --a, --b and --games, the match takes a minute at most, with a weaker player or fewer games if need be.",
            "",
            "Examples:",
            "  dolduk match hex --size 7 --a mcts:1000 --b random",
            "  dolduk match connect-four --a mcts:2000 --b mcts:2000 --html balance.html",
            "  dolduk match go --size 7 --a mcts:0.5s --b \"gtp:gnugo --mode gtp\" --games 10"
        })
final class MatchCommand implements Subcommand {
    private static final long USUAL_GAMES = 100;
    private static final Duration USUAL_TIME = Duration.ofMinutes(1);

    @Option(
            names = "--a",
            paramLabel = "P",
            description = "One player: " + PlayerFlags.PLAYER_HELP + " Default: mcts:1000.")
    @Nullable
    String a;

    @Option(names = "--b", paramLabel = "P", description = "The other. Default: the same as A.")
    @Nullable
    String b;

    @Option(
            names = "--games",
            paramLabel = "N",
            converter = FlagValues.Positive.class,
            description = "How many to play. Default: 100.")
    @Nullable
    Long games;

    @Option(
            names = "--seed",
            paramLabel = "S",
            description = "A whole number that fixes the players' luck. Default: 1.")
    long seed = 1;

    @Option(
            names = "--max-moves",
            paramLabel = "M",
            converter = FlagValues.Positive.class,
            description =
                    "Cut a game off after this many moves. Default: 5 for each point of the board, and at least 1000.")
    @Nullable
    Long maxMoves;

    @Mixin
    PlayerFlags players = new PlayerFlags();

    @Mixin
    SearchArguments arguments = new SearchArguments();

    @Override
    public int run(Streams streams) {
        PlayerSpec named = PlayerSpec.parse(Objects.requireNonNullElse(a, "mcts:1000"));
        PlayerSpec second = b == null ? null : PlayerSpec.parse(b);
        return arguments.once(streams, (search, start) -> {
            MatchText.requireOpen(start.game());
            int longest = maxMoves == null
                    ? Playout.usualLimit(start.setup().position().size())
                    : (int) Math.min(maxMoves, Integer.MAX_VALUE);
            PlayerSpec first = isBare() ? Pace.playerFor(start, longest, time()) : named;
            if (!first.equals(named)) {
                streams.tell(tr("{0} would take too long here, so {1} plays; --a names another player", named, first));
            }
            Match match = new Match(
                    start,
                    first,
                    Objects.requireNonNullElse(second, first),
                    Objects.requireNonNullElse(games, USUAL_GAMES),
                    seed,
                    longest,
                    arguments.flags.save.savesGames());
            return search.sample(
                    start,
                    trc("progress", "games"),
                    match.games(),
                    () -> play(match, search.control()),
                    outcome -> show(match, outcome, search, streams));
        });
    }

    /** Returns whether the command line names neither player and no number of games. */
    private boolean isBare() {
        return a == null && b == null && games == null;
    }

    private Duration time() {
        return Objects.requireNonNullElse(arguments.flags.timeout, USUAL_TIME);
    }

    private Outcome<Standings> play(Match match, SearchControl control) {
        return isBare()
                ? control.within(time(), () -> match.play(players::player, control))
                : match.play(players::player, control);
    }

    private int show(Match match, Outcome<Standings> outcome, SearchRun search, Streams streams) {
        Standings standings = Objects.requireNonNull(outcome.best());
        search.print(PlayJson.standings(match, standings, outcome), MatchText.lines(match, standings, search.style()));
        String played = TallyText.played(standings.tally(), match.games());
        int exitCode;
        if (outcome.stopReason() == StopReason.TIME && arguments.flags.timeout == null) {
            streams.tell(tr("played {0} in a minute; give --games or --timeout for more", played));
            exitCode = standings.tally().games() > 0 ? Exit.FINE : Exit.RUN_TIME;
        } else {
            exitCode = search.finish(outcome, played);
        }
        if (standings.tally().games() > 0) {
            arguments.flags.save.write(match, standings, streams);
        }
        return exitCode;
    }
}
