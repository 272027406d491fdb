package dolduk.app.cli.command;

import dolduk.app.cli.flags.FlagValues;
import dolduk.app.cli.flags.SearchFlags;
import dolduk.app.cli.flags.StartArguments;
import dolduk.app.cli.json.SearchJson;
import dolduk.app.cli.output.Exit;
import dolduk.app.cli.output.Streams;
import dolduk.app.cli.search.SearchRun;
import dolduk.app.report.GameText;
import dolduk.app.report.SearchText;
import dolduk.app.report.TallyText;
import dolduk.board.Move;
import dolduk.search.SearchControl;
import dolduk.search.StartingPoint;
import dolduk.search.StopReason;
import dolduk.search.playout.Playout;
import dolduk.search.playout.Tally;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "playout",
        header = "Play uniformly random games: who wins, and how long do they last?",
        footer = {
            "",
            "--save keeps the first game that is left with no legal move and no result.",
            "",
            "Examples:",
            "  dolduk playout tictactoe --games 100000",
            "  dolduk playout go --size 9 --komi 7.5 --moves E5 --games 10000 --seed 2"
        })
final class PlayoutCommand implements Subcommand {
    private static final int MOST_MOVES = 1_000_000_000;

    @Mixin
    StartArguments arguments = new StartArguments();

    @Option(
            names = "--games",
            paramLabel = "N",
            converter = FlagValues.Positive.class,
            description = "How many to play. Default: 1000.")
    long games = 1000;

    @Option(names = "--seed", paramLabel = "S", description = "A whole number that fixes the games. Default: 1.")
    long seed = 1;

    @Option(
            names = "--max-moves",
            paramLabel = "M",
            converter = FlagValues.Positive.class,
            description = "Cut a game off after this many moves. Default: 5 x rows x columns.")
    @Nullable
    Long maxMoves;

    @Mixin
    SearchFlags flags = new SearchFlags();

    private record Timed(Tally tally, Duration took) {}

    @Override
    public int run(Streams streams) {
        SearchRun search = new SearchRun(flags, Long.MAX_VALUE, arguments.files(), streams);
        StartingPoint start = flags.start(arguments, streams);
        int limit = maxMoves == null
                ? Playout.usualLimit(start.setup().position().size())
                : (int) Math.min(maxMoves, MOST_MOVES);
        SearchControl control = search.control();
        return search.play(start, games, () -> play(start, limit, control), played -> {
            int exitCode = show(played, limit, control, streams);
            keep(start, played.tally.firstStuck(), search, streams);
            return exitCode;
        });
    }

    private void keep(StartingPoint start, @Nullable List<Move> stuck, SearchRun search, Streams streams) {
        if (stuck != null && flags.save.isWanted()) {
            StartingPoint game = start.then(stuck);
            search.save(game, () -> GameText.whyNoResult(game.game()));
        } else if (flags.save.isWanted()) {
            streams.note(SearchText.noneStuck());
        }
    }

    private Timed play(StartingPoint start, int limit, SearchControl control) {
        long began = System.nanoTime();
        Tally tally = Playout.play(start, games, seed, limit, control);
        return new Timed(tally, Duration.ofNanos(System.nanoTime() - began));
    }

    private int show(Timed played, int limit, SearchControl control, Streams streams) {
        Tally tally = played.tally;
        StopReason stop = tally.games() < games ? control.stopped() : null;
        if (flags.json) {
            streams.println(SearchJson.tally(tally, seed, played.took, stop).toString());
        } else if (tally.games() > 0) {
            streams.printLines(TallyText.lines(tally, seed, limit, played.took));
        }
        if (stop != null) {
            streams.tell(SearchText.stopped(stop, TallyText.played(tally, games)));
        }
        return stop == null ? Exit.FINE : Exit.RUN_TIME;
    }
}
