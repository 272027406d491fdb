package dolduk.app.cli.command;

import dolduk.app.cli.flags.FlagValues;
import dolduk.app.cli.flags.MaxStatesFlag;
import dolduk.app.cli.flags.PlayerFlags;
import dolduk.app.cli.flags.SearchFlags;
import dolduk.app.cli.flags.StartArguments;
import dolduk.app.cli.json.PlayJson;
import dolduk.app.cli.output.Exit;
import dolduk.app.cli.output.Streams;
import dolduk.app.cli.search.SearchRun;
import dolduk.app.report.MatchText;
import dolduk.app.report.SearchText;
import dolduk.app.report.TallyText;
import dolduk.search.SearchControl;
import dolduk.search.StartingPoint;
import dolduk.search.StopReason;
import dolduk.search.match.Match;
import dolduk.search.match.Standings;
import dolduk.search.mcts.Mcts;
import dolduk.search.play.PlayerSpec;
import dolduk.search.playout.Tally;
import java.time.Duration;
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
    @Mixin
    StartArguments arguments = new StartArguments();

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
    MaxStatesFlag limit = new MaxStatesFlag();

    @Mixin
    SearchFlags flags = new SearchFlags();

    @Override
    public int run(Streams streams) {
        PlayerSpec first = PlayerSpec.parse(a);
        PlayerSpec second = b == null ? first : PlayerSpec.parse(b);
        SearchRun search = new SearchRun(flags, limit.maxStates, arguments.files(), streams);
        StartingPoint start = flags.start(arguments, streams);
        MatchText.requireOpen(start.game());
        int longest = maxMoves == null
                ? Mcts.longGame(start.setup().position().size())
                : (int) Math.min(maxMoves, Integer.MAX_VALUE);
        Match match = new Match(start, first, second, games, seed, longest, flags.save.savesGames());
        SearchControl control = search.control();
        long began = System.nanoTime();
        return search.play(
                start,
                games,
                () -> match.play(players::player, control),
                standings -> show(match, standings, Duration.ofNanos(System.nanoTime() - began), control, streams));
    }

    private int show(Match match, Standings standings, Duration took, SearchControl control, Streams streams) {
        Tally tally = standings.tally();
        StopReason stop = tally.games() < games ? control.stopped() : null;
        if (flags.json) {
            streams.println(PlayJson.standings(match, standings, took, stop).toString());
        } else if (tally.games() > 0) {
            streams.printLines(MatchText.lines(match, standings, streams.outStyle()));
        }
        if (stop != null) {
            streams.tell(SearchText.stopped(stop, TallyText.played(tally, games)));
        }
        if (tally.games() > 0) {
            flags.save.write(match, standings, streams);
        }
        return stop == null ? Exit.FINE : Exit.RUN_TIME;
    }
}
