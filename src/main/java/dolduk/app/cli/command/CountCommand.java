package dolduk.app.cli.command;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.cli.flags.MaxStatesFlag;
import dolduk.app.cli.flags.SearchFlags;
import dolduk.app.cli.flags.StartArguments;
import dolduk.app.cli.json.SearchJson;
import dolduk.app.cli.output.Exit;
import dolduk.app.cli.output.Streams;
import dolduk.app.cli.search.SearchRun;
import dolduk.app.report.SearchText;
import dolduk.diagnostic.UserError;
import dolduk.search.SearchControl;
import dolduk.search.StartingPoint;
import dolduk.search.count.Count;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "count",
        header = "Count all games, the move sequences of one length, or the boards that play can reach.",
        footer = {
            "",
            "Counting all games exits with 1 if one of them is endless.",
            "",
            "Examples:",
            "  dolduk count tictactoe",
            "  dolduk count othello --depth 6",
            "  dolduk count go --size 1x4,2..3 --positions"
        })
final class CountCommand implements Subcommand {
    /** Each move of a sequence takes a frame of the stack. */
    private static final int MAX_DEPTH = 1_000_000;

    @Mixin
    StartArguments arguments = new StartArguments();

    @Option(
            names = "--depth",
            paramLabel = "N",
            description = "Count the sequences of this many moves. A game that ends sooner counts once.")
    @Nullable
    Integer depth;

    @Option(
            names = "--perft",
            description = "With --depth, leave out the games that end sooner, as published tables do.")
    boolean perft;

    @Option(names = "--positions", description = "Count the distinct boards, with the first and the final ones.")
    boolean positions;

    @Mixin
    MaxStatesFlag limit = new MaxStatesFlag();

    @Mixin
    SearchFlags flags = new SearchFlags();

    @Override
    public int run(Streams streams) {
        if (depth != null && positions) {
            throw new UserError(
                    tr("--depth counts sequences and --positions counts boards"), tr("give only one of them"));
        }
        if (perft && depth == null) {
            throw new UserError(tr("--perft counts the sequences of one length"), tr("give that length with --depth"));
        }
        if (depth != null && (depth < 0 || depth > MAX_DEPTH)) {
            throw new UserError(tr("--depth is from 0 to {0}, not {1}", MAX_DEPTH, depth), "");
        }
        return SearchRun.forEachSize(arguments, flags, limit.maxStates, streams, this::explore);
    }

    private int explore(SearchRun search, StartingPoint start) {
        SearchControl control = search.control();
        return search.explore(
                start,
                () -> count(start, control),
                answer -> show(answer, start, search),
                () -> new SearchRun.PartialAnswer(
                        SearchJson.count(positions, null),
                        positions ? SearchText.positionsSoFar(control.established()) : SearchText.countUnknown()));
    }

    private Count.Answer count(StartingPoint start, SearchControl control) {
        if (positions) {
            return Count.positions(start, control);
        }
        return depth == null ? Count.games(start, control) : Count.sequences(start, depth, !perft, control);
    }

    private int show(Count.Answer answer, StartingPoint start, SearchRun search) {
        if (answer instanceof Count.Endless endless) {
            return search.endless(start, endless.lasso(), SearchJson.count(positions, null), false);
        }
        Count.Finite finite = (Count.Finite) answer;
        search.print(
                SearchJson.count(positions, finite.count()), List.of(inWords(finite.count())), start, finite.stuck());
        return Exit.FINE;
    }

    private String inWords(BigInteger count) {
        if (positions) {
            return SearchText.positions(count);
        }
        return depth == null ? SearchText.games(count) : SearchText.sequences(count, depth);
    }
}
