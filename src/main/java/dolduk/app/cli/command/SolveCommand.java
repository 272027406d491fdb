package dolduk.app.cli.command;

import dolduk.app.cli.flags.MaxStatesFlag;
import dolduk.app.cli.flags.SearchFlags;
import dolduk.app.cli.flags.StartArguments;
import dolduk.app.cli.json.SolutionJson;
import dolduk.app.cli.output.Exit;
import dolduk.app.cli.output.Streams;
import dolduk.app.cli.search.SearchRun;
import dolduk.app.report.SolutionText;
import dolduk.search.StartingPoint;
import dolduk.search.solve.Solution;
import dolduk.search.solve.Solver;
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
    @Mixin
    StartArguments arguments = new StartArguments();

    @Option(names = "--all", description = "Solve each legal move too, and draw the board with their values.")
    boolean all;

    @Mixin
    MaxStatesFlag limit = new MaxStatesFlag();

    @Mixin
    SearchFlags flags = new SearchFlags();

    @Override
    public int run(Streams streams) {
        return SearchRun.forEachSize(
                arguments, flags, limit.maxStates, streams, (search, start) -> explore(search, start, streams));
    }

    private int explore(SearchRun search, StartingPoint start, Streams streams) {
        Solver solver = new Solver(start, search.control());
        return search.explore(
                start,
                () -> solver.solve(all),
                solution -> proved(solution, start, search, streams),
                () -> new SearchRun.PartialAnswer(
                        SolutionJson.of(solver.known(), all, start.setup()),
                        SolutionText.headline(solver.known()),
                        SolutionText.eachMove(solver.known(), start.game())));
    }

    private int proved(Solution solution, StartingPoint start, SearchRun search, Streams streams) {
        search.print(
                SolutionJson.of(solution, all, start.setup()),
                SolutionText.lines(solution, start.game(), search.control().done(), streams.outStyle()));
        search.save(
                start.then(solution.line()),
                () -> start.program().name() + ", " + SolutionText.headline(solution) + ".");
        return Exit.FINE;
    }
}
