package dolduk.app.cli.command;

import dolduk.app.cli.json.SolutionJson;
import dolduk.app.cli.output.Exit;
import dolduk.app.cli.output.Streams;
import dolduk.app.cli.search.SearchArguments;
import dolduk.app.cli.search.SearchRun;
import dolduk.app.report.SolutionText;
import dolduk.search.StartingPoint;
import dolduk.search.solve.Solution;
import dolduk.search.solve.Solver;
import java.util.Objects;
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
            "  dolduk solve hex --size 4 --set SWAP=false --save best.sgf"
        })
final class SolveCommand implements Subcommand {
    @Option(names = "--all", description = "Solve each legal move too, and draw the board with their values.")
    boolean all;

    @Mixin
    SearchArguments arguments = new SearchArguments();

    @Override
    public int run(Streams streams) {
        return arguments.forEachSize(
                streams,
                (search, start) -> search.prove(
                        start,
                        () -> Solver.solve(start, all, search.control()),
                        solution -> show(solution, start, search),
                        stopped -> partial(Objects.requireNonNull(stopped.partial()), start)));
    }

    private int show(Solution solution, StartingPoint start, SearchRun search) {
        search.printProof(
                SolutionJson.of(solution, all, start.setup()),
                SolutionText.lines(solution, start.game(), search.control().done(), search.style()));
        search.save(
                start.then(solution.line()),
                () -> start.program().name() + ", " + SolutionText.headline(solution) + ".");
        return Exit.FINE;
    }

    private SearchRun.PartialAnswer partial(Solution known, StartingPoint start) {
        return new SearchRun.PartialAnswer(
                SolutionJson.of(known, all, start.setup()),
                SolutionText.headline(known),
                SolutionText.eachMove(known, start.game()));
    }
}
