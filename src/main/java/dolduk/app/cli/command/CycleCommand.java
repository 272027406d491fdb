package dolduk.app.cli.command;

import dolduk.app.cli.json.SearchJson;
import dolduk.app.cli.output.Exit;
import dolduk.app.cli.output.Streams;
import dolduk.app.cli.search.SearchArguments;
import dolduk.app.cli.search.SearchRun;
import dolduk.app.report.Json;
import dolduk.app.report.SearchText;
import dolduk.search.StartingPoint;
import dolduk.search.count.Cycle;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "cycle",
        header = "Find a game that can go on for ever, or prove that there is none.",
        footer = {
            "",
            "Exits with 0 if every game ends, 1 if one need not, and 3 if the search was cut short.",
            "",
            "Examples:",
            "  dolduk cycle yeoul --size 2x2 --save loop.sgf",
            "  dolduk cycle yeoul --size 1x3..1x6 --why",
            "  dolduk cycle go --size 1x3 --set KO=positional"
        })
final class CycleCommand implements Subcommand {
    @Option(names = "--why", description = "Say on a line for each move of the loop why it is accepted.")
    boolean why;

    @Mixin
    SearchArguments arguments = new SearchArguments();

    @Override
    public int run(Streams streams) {
        return arguments.forEachSize(
                streams,
                (search, start) -> search.prove(
                        start,
                        () -> Cycle.find(start, search.control()),
                        answer -> show(answer, start, search),
                        stopped -> new SearchRun.PartialAnswer(
                                SearchJson.noEndlessGame(false), SearchText.endingUnknown())));
    }

    private int show(Cycle.Answer answer, StartingPoint start, SearchRun search) {
        if (answer.lasso() != null) {
            return search.endless(start, answer.lasso(), new Json(), why);
        }
        String proof = SearchText.noEndlessGame(search.control().done());
        List<String> lines = List.of(search.style().green(proof), search.style().faint(SearchText.state(start)));
        search.printProof(SearchJson.noEndlessGame(true), lines, start, answer.stuck());
        return Exit.FINE;
    }
}
