package dolduk.app.cli.command;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.cli.flags.MaxStatesFlag;
import dolduk.app.cli.flags.SearchFlags;
import dolduk.app.cli.flags.StartArguments;
import dolduk.app.cli.input.Opener;
import dolduk.app.cli.json.FindJson;
import dolduk.app.cli.output.Exit;
import dolduk.app.cli.output.Streams;
import dolduk.app.cli.search.RecordFind;
import dolduk.app.cli.search.SearchRun;
import dolduk.app.report.FindText;
import dolduk.diagnostic.Spelling;
import dolduk.diagnostic.TextStyle;
import dolduk.diagnostic.UserError;
import dolduk.game.Program;
import dolduk.game.Session;
import dolduk.search.SearchControl;
import dolduk.search.StartingPoint;
import dolduk.search.find.Find;
import dolduk.search.find.Goal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "find",
        header = "Find the shortest game whose last move has some property, or the records that have such a move.",
        footer = {
            "",
            "The move must have all that is asked for.",
            "Exits with 1 if one is found, 0 if there is none, and 3 if the search was cut short.",
            "",
            "Examples:",
            "  dolduk find go --size 3 --where \"n-TAKEN = 3\"",
            "  dolduk find yeoul --size 2x3 --at COMP --save comp.sgf",
            "  dolduk find yeoul --refused duool --records games/"
        })
final class FindCommand implements Subcommand {
    @Mixin
    StartArguments arguments = new StartArguments();

    @Option(
            names = "--where",
            paramLabel = "CONDITION",
            description =
                    "This holds after the move. It is in the language, with the program's variables and procedures.")
    @Nullable
    String where;

    @Option(names = "--at", paramLabel = "LABEL", description = "The move's turn passes this label.")
    @Nullable
    String label;

    @Option(
            names = "--refused",
            paramLabel = "TEXT",
            description = "The move is refused, with this text in the reason; \"\" for any.")
    @Nullable
    String refused;

    @Option(names = "--stuck", description = "The move leaves no legal move and no result.")
    boolean stuck;

    @Option(
            names = "--records",
            arity = "1..*",
            paramLabel = "INPUT",
            description = "Do not search all play: look through these records, or folders of them.")
    List<String> records = new ArrayList<>();

    @Mixin
    MaxStatesFlag limit = new MaxStatesFlag();

    @Mixin
    SearchFlags flags = new SearchFlags();

    @Override
    public int run(Streams streams) {
        if (where == null && label == null && refused == null && !stuck) {
            throw new UserError(tr("say what to find"), tr("give --where, --at, --refused or --stuck"));
        }
        SearchFlags.requireOneSource(arguments.input(), records);
        List<String> files = new ArrayList<>(arguments.files());
        files.addAll(records);
        SearchRun search = new SearchRun(flags, limit.maxStates, files, streams);
        Opener opener = flags.session.opener(streams);
        Program program = SearchFlags.searchable(opener.load(arguments.program()));
        Goal goal = new Goal(where, label == null ? null : declared(label, program), refused, stuck);
        if (records.isEmpty()) {
            return explore(
                    Find.observing(SearchFlags.start(program, arguments, opener), goal, search.control()),
                    goal,
                    search,
                    streams.outStyle());
        }
        // A slip in the condition is told once, and not for every game.
        Find.observing(
                StartingPoint.of(Session.open(program, opener.settings().forOtherInputs())), goal, search.control());
        return new RecordFind(program, goal, flags, search, streams).run(records);
    }

    private static String declared(String label, Program program) {
        Set<String> labels = Goal.labels(program);
        if (!labels.contains(label)) {
            throw new UserError(
                    tr("{0} has no label {1}", program.name(), label),
                    Spelling.suggest(
                            label, labels, labels.isEmpty() ? "" : tr("it has {0}", String.join(", ", labels))));
        }
        return label;
    }

    private static int explore(StartingPoint start, Goal goal, SearchRun search, TextStyle style) {
        SearchControl control = search.control();
        return search.explore(
                start,
                () -> Find.shortest(start, goal, control),
                moves -> {
                    if (moves.isEmpty()) {
                        search.print(FindJson.none(true), List.of(FindText.none(control.done())));
                        return Exit.FINE;
                    }
                    search.print(FindJson.found(moves.get(), start.setup()), FindText.found(start, moves.get(), style));
                    search.save(start.then(moves.get()), () -> FindText.comment(goal));
                    return Exit.NO;
                },
                () -> new SearchRun.PartialAnswer(
                        FindJson.none(false).put("depth", control.established()),
                        FindText.noneUpTo(control.established())));
    }
}
