package dolduk.app.cli.command;

import static dolduk.diagnostic.text.Messages.tr;
import static dolduk.diagnostic.text.Messages.trc;

import dolduk.app.cli.flags.FlagValues;
import dolduk.app.cli.flags.SearchFlags;
import dolduk.app.cli.flags.StartArguments;
import dolduk.app.cli.json.SearchJson;
import dolduk.app.cli.output.Streams;
import dolduk.app.cli.search.SearchRun;
import dolduk.app.report.GameText;
import dolduk.app.report.TallyText;
import dolduk.board.Move;
import dolduk.runtime.engine.RandomMoves.Draw;
import dolduk.search.StartingPoint;
import dolduk.search.playout.Playout;
import dolduk.search.playout.Tally;
import java.util.List;
import java.util.Objects;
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
            description =
                    "Cut a game off after this many moves. Default: 5 for each point of the board, and at least 1000.")
    @Nullable
    Long maxMoves;

    @Option(
            names = "--by-parts",
            description =
                    "Draw each part of a move in turn, as the computer player does. It is faster, but not uniform.")
    boolean byParts;

    @Mixin
    SearchFlags flags = new SearchFlags();

    @Override
    public int run(Streams streams) {
        SearchRun search = new SearchRun(flags, Long.MAX_VALUE, arguments.files(), streams).from(arguments.input());
        StartingPoint start = search.startAt(flags.start(arguments, streams));
        int limit = maxMoves == null
                ? Playout.usualLimit(start.setup().position().size())
                : (int) Math.min(maxMoves, MOST_MOVES);
        return search.sample(
                start,
                trc("progress", "games"),
                games,
                () -> Playout.play(start, games, seed, limit, byParts ? Draw.BY_PARTS : Draw.EVEN, search.control()),
                outcome -> {
                    Tally tally = Objects.requireNonNull(outcome.best());
                    search.print(
                            SearchJson.tally(tally, seed, outcome),
                            TallyText.lines(
                                    start.program().look(),
                                    tally,
                                    seed,
                                    limit,
                                    outcome.cost().time()));
                    int exitCode = search.finish(outcome, TallyText.played(tally, games));
                    saveStuck(start, tally.firstStuck(), search, streams);
                    return exitCode;
                });
    }

    private void saveStuck(StartingPoint start, @Nullable List<Move> stuck, SearchRun search, Streams streams) {
        if (stuck != null && flags.save.isWanted()) {
            StartingPoint game = start.then(stuck);
            search.save(game, () -> GameText.whyNoResult(game.game()));
        } else if (flags.save.isWanted()) {
            streams.note(tr("nothing was saved: every game that was not cut off has a result"));
        }
    }
}
