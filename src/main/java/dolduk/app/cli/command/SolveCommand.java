package dolduk.app.cli.command;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.cli.flags.FlagValues;
import dolduk.app.cli.json.SolutionJson;
import dolduk.app.cli.output.Exit;
import dolduk.app.cli.output.Streams;
import dolduk.app.cli.search.SearchArguments;
import dolduk.app.cli.search.SearchRun;
import dolduk.app.report.SolutionText;
import dolduk.board.Colour;
import dolduk.diagnostic.UserError;
import dolduk.search.Puzzle;
import dolduk.search.StartingPoint;
import dolduk.search.solve.Solution;
import dolduk.search.solve.Solver;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "solve",
        header = "Prove who wins with best play.",
        footer = {
            "",
            "Exits with 0 if it has a proof, and 3 if the search was cut short.",
            "",
            "Examples:",
            "  dolduk solve tictactoe --moves A1 --all",
            "  dolduk solve hex --size 4 --set SWAP=false --save best.sgf",
            "  dolduk solve go corner.sgf --within A1..C3 --goal \"B2 in ALL(r)\""
        })
final class SolveCommand implements Subcommand {
    @Option(names = "--all", description = "Solve each legal move too, and draw the board with their values.")
    boolean all;

    @Option(
            names = "--within",
            paramLabel = "POINTS",
            description = "Allow moves only on these points, as in \"A1..C3 D1\".")
    @Nullable
    String within;

    @Option(
            names = "--goal",
            paramLabel = "CONDITION",
            description = "Ask whether the side to move can force this condition to hold, instead of who wins.")
    @Nullable
    String goal;

    @Option(
            names = "--for",
            paramLabel = "COLOUR",
            converter = FlagValues.Side.class,
            description = "Whose goal it is. Default: the side to move.")
    @Nullable
    Colour seeker;

    @Mixin
    SearchArguments arguments = new SearchArguments();

    @Override
    public int run(Streams streams) {
        if (seeker != null && goal == null) {
            throw new UserError(tr("--for says whose goal it is, so it needs --goal"), "");
        }
        return arguments.forEachSize(streams, (search, start) -> {
            Puzzle puzzle = Puzzle.typed(within, goal, seeker, start.game());
            return search.prove(
                    start,
                    () -> Solver.solve(start, puzzle, all, search.control()),
                    solution -> show(solution, puzzle.seeker(), start, search),
                    stopped -> partial(Objects.requireNonNull(stopped.partial()), puzzle.seeker(), start));
        });
    }

    private int show(Solution solution, @Nullable Colour side, StartingPoint start, SearchRun search) {
        search.printProof(
                SolutionJson.of(solution, side, all, start.setup()),
                SolutionText.lines(
                        solution, side, start.game(), search.control().done(), search.style()));
        search.save(
                start.then(solution.line()),
                () -> start.program().name() + ", "
                        + SolutionText.headline(solution, side, start.program().look()::name) + ".");
        return Exit.FINE;
    }

    private SearchRun.PartialAnswer partial(Solution known, @Nullable Colour side, StartingPoint start) {
        return new SearchRun.PartialAnswer(
                SolutionJson.of(known, side, all, start.setup()),
                SolutionText.headline(known, side, start.program().look()::name),
                SolutionText.eachMove(known, side, start.game()));
    }
}
