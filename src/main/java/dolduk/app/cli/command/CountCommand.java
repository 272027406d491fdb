package dolduk.app.cli.command;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.cli.json.SearchJson;
import dolduk.app.cli.output.Exit;
import dolduk.app.cli.output.Streams;
import dolduk.app.cli.search.SearchArguments;
import dolduk.app.cli.search.SearchRun;
import dolduk.app.report.SearchText;
import dolduk.diagnostic.UserError;
import dolduk.search.Outcome;
import dolduk.search.SearchControl;
import dolduk.search.StartingPoint;
import dolduk.search.count.Count;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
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
    /** The depth is limited because each move of a sequence takes a frame on the stack. */
    private static final int MAX_DEPTH = 1_000_000;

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

    @Option(
            names = "--distinct",
            description = "With --depth, count as one the moves that reach the same state, as draughts tables do.")
    boolean distinct;

    @Option(names = "--positions", description = "Count the distinct boards, with the first and the final ones.")
    boolean positions;

    @Mixin
    SearchArguments arguments = new SearchArguments();

    @Override
    public int run(Streams streams) {
        if (depth != null && positions) {
            throw new UserError(
                    tr("--depth counts sequences and --positions counts boards"), tr("give only one of them"));
        }
        if ((perft || distinct) && depth == null) {
            throw new UserError(
                    tr("{0} counts the sequences of one length", perft ? "--perft" : "--distinct"),
                    tr("give that length with --depth"));
        }
        if (depth != null && (depth < 0 || depth > MAX_DEPTH)) {
            throw new UserError(tr("--depth is from 0 to {0}, not {1}", MAX_DEPTH, depth), "");
        }
        return arguments.forEachSize(streams, this::count);
    }

    private int count(SearchRun search, StartingPoint start) {
        SearchControl control = search.control();
        Integer length = depth;
        if (positions) {
            return prove(search, start, () -> Count.positions(start, control), SearchText::positions);
        } else if (length == null) {
            return prove(search, start, () -> Count.games(start, control), SearchText::games);
        }
        return prove(
                search,
                start,
                () -> Count.sequences(start, length, !perft, distinct, control),
                count -> SearchText.sequences(count, length));
    }

    private <T extends Count.Answer> int prove(
            SearchRun search, StartingPoint start, Supplier<Outcome<T>> count, Function<BigInteger, String> inWords) {
        return search.prove(
                start,
                count,
                answer -> {
                    if (answer instanceof Count.Endless endless) {
                        return search.endless(start, endless.lasso(), SearchJson.count(positions, null), false);
                    }
                    Count.Finite finite = (Count.Finite) answer;
                    search.printProof(
                            SearchJson.count(positions, finite.count()),
                            List.of(inWords.apply(finite.count())),
                            start,
                            finite.stuck());
                    return Exit.FINE;
                },
                stopped -> new SearchRun.PartialAnswer(
                        SearchJson.count(positions, null),
                        positions ? SearchText.positionsSoFar(stopped.established()) : tr("the count is not known")));
    }
}
