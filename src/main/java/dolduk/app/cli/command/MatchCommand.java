package dolduk.app.cli.command;

import static dolduk.diagnostic.text.Messages.trc;

import dolduk.app.cli.flags.FlagValues;
import dolduk.app.cli.flags.PlayerFlags;
import dolduk.app.cli.json.PlayJson;
import dolduk.app.cli.output.Streams;
import dolduk.app.cli.search.SearchArguments;
import dolduk.app.cli.search.SearchRun;
import dolduk.app.report.MatchText;
import dolduk.app.report.TallyText;
import dolduk.search.Outcome;
import dolduk.search.match.Match;
import dolduk.search.match.Standings;
import dolduk.search.mcts.Mcts;
import dolduk.search.play.PlayerSpec;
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
            "Examples:",
            "  dolduk match hex --size 7 --a mcts:1000 --b random",
            "  dolduk match connect-four --a mcts:2000 --b mcts:2000 --html balance.html",
            "  dolduk match go --size 7 --a mcts:0.5s --b \"gtp:gnugo --mode gtp\" --games 10"
        })
final class MatchCommand implements Subcommand {
    @Option(
            names = "--a",
            paramLabel = "P",
            description = "One player: " + PlayerFlags.PLAYER_HELP + " Default: mcts:1000.")
    String a = "mcts:1000";

    @Option(names = "--b", paramLabel = "P", description = "The other. Default: the same as A.")
    @Nullable
    String b;

    @Option(
            names = "--games",
            paramLabel = "N",
            converter = FlagValues.Positive.class,
            description = "How many to play. Default: 100.")
    long games = 100;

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
                    "Cut a game off after this many moves. Default: 5 for each point of the board, and at least 200.")
    @Nullable
    Long maxMoves;

    @Mixin
    PlayerFlags players = new PlayerFlags();

    @Mixin
    SearchArguments arguments = new SearchArguments();

    @Override
    public int run(Streams streams) {
        PlayerSpec first = PlayerSpec.parse(a);
        PlayerSpec second = b == null ? first : PlayerSpec.parse(b);
        return arguments.once(streams, (search, start) -> {
            MatchText.requireOpen(start.game());
            int longest = maxMoves == null
                    ? Mcts.longGame(start.setup().position().size())
                    : (int) Math.min(maxMoves, Integer.MAX_VALUE);
            Match match = new Match(start, first, second, games, seed, longest, arguments.flags.save.savesGames());
            return search.sample(
                    start,
                    trc("progress", "games"),
                    games,
                    () -> match.play(players::player, search.control()),
                    outcome -> show(match, outcome, search, streams));
        });
    }

    private int show(Match match, Outcome<Standings> outcome, SearchRun search, Streams streams) {
        Standings standings = Objects.requireNonNull(outcome.best());
        search.print(PlayJson.standings(match, standings, outcome), MatchText.lines(match, standings, search.style()));
        int exitCode = search.finish(outcome, TallyText.played(standings.tally(), games));
        if (standings.tally().games() > 0) {
            arguments.flags.save.write(match, standings, streams);
        }
        return exitCode;
    }
}
