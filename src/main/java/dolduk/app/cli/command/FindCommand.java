package dolduk.app.cli.command;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.cli.flags.SearchFlags;
import dolduk.app.cli.input.Opener;
import dolduk.app.cli.json.FindJson;
import dolduk.app.cli.output.Exit;
import dolduk.app.cli.output.Streams;
import dolduk.app.cli.search.RecordSweep;
import dolduk.app.cli.search.SearchArguments;
import dolduk.app.cli.search.SearchRun;
import dolduk.app.report.FindText;
import dolduk.app.report.Json;
import dolduk.diagnostic.UserError;
import dolduk.game.Program;
import dolduk.game.Session;
import dolduk.record.RecordEntry;
import dolduk.record.input.InputGame;
import dolduk.search.StartingPoint;
import dolduk.search.Sweep;
import dolduk.search.find.Find;
import dolduk.search.find.Goal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
    @Option(
            names = "--where",
            paramLabel = "CONDITION",
            description =
                    "This holds after the move. It is in the language, with the program's variables and procedures.")
    @Nullable
    String where;

    @Option(
            names = "--at",
            paramLabel = "PLACE",
            description =
                    "The move's turn comes to this place, written as for the shell's break: a label, a procedure, [FILE:]LINE or move N, perhaps with if CONDITION.")
    @Nullable
    String at;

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
    SearchArguments arguments = new SearchArguments();

    /** This is the shortest game found in the records so far. It ends at the first move that meets the goal. */
    private @Nullable StartingPoint shortest;

    private long found;

    @Override
    public int run(Streams streams) {
        if (where == null && at == null && refused == null && !stuck) {
            throw new UserError(tr("say what to find"), tr("give --where, --at, --refused or --stuck"));
        }
        SearchFlags.requireOneSource(arguments.start.input(), records);
        SearchRun search = arguments.newSearch(records, streams);
        Opener opener = arguments.flags.session.opener(streams);
        Program program = SearchFlags.searchable(opener.load(arguments.start.program()));
        Goal goal = new Goal(where, at, refused, stuck);
        if (records.isEmpty()) {
            return inAllPlay(
                    Find.observing(
                            search.startAt(SearchFlags.start(program, arguments.start, opener)),
                            goal,
                            search.control()),
                    goal,
                    search);
        }
        // Compiling the condition now reports a mistake in it once, and not for every game.
        Find.observing(
                StartingPoint.of(Session.open(program, opener.settings().forOtherInputs())), goal, search.control());
        return inRecords(program, goal, opener, search);
    }

    private static int inAllPlay(StartingPoint start, Goal goal, SearchRun search) {
        return search.prove(
                start,
                () -> Find.shortest(start, goal, search.control()),
                moves -> {
                    if (moves.isEmpty()) {
                        search.printProof(
                                FindJson.none(true),
                                List.of(FindText.none(search.control().done())));
                        return Exit.FINE;
                    }
                    search.printProof(
                            FindJson.found(moves.get(), start.setup()),
                            FindText.found(start, moves.get(), search.style()));
                    search.save(start.then(moves.get()), () -> FindText.comment(goal));
                    return Exit.NO;
                },
                stopped -> new SearchRun.PartialAnswer(
                        FindJson.none(false).put("depth", stopped.established()),
                        FindText.noneUpTo(stopped.established())));
    }

    private int inRecords(Program program, Goal goal, Opener opener, SearchRun search) {
        RecordSweep sweep = new RecordSweep(search, records);
        Sweep.Totals totals = sweep.<Optional<StartingPoint>>run(
                program,
                input -> {
                    StartingPoint game = StartingPoint.of(opener.open(program, input));
                    return () -> Find.inRecord(game, goal, search.control());
                },
                (input, game) -> show(input, game.orElse(null), sweep, search),
                FindJson.none(false).with(FindJson.noSearch()));
        int exitCode = sweep.finish(
                List.of(FindText.inRecords(found, totals.answered(), totals.errors())),
                found > 0,
                tr("the rest were not searched"));
        if (shortest != null) {
            search.save(shortest, () -> FindText.comment(goal));
        }
        return exitCode;
    }

    private void show(InputGame input, @Nullable StartingPoint game, RecordSweep sweep, SearchRun search) {
        if (game == null) {
            sweep.print(input, FindJson.none(true).with(FindJson.noSearch()), null, List.of());
            return;
        }
        found++;
        if (shortest == null || game.steps().size() < shortest.steps().size()) {
            shortest = game;
            search.from(input.name()).continues(input.orThrow());
        }
        Json json = FindJson.found(RecordEntry.moves(game.steps()), game.setup());
        sweep.print(input, json.with(FindJson.noSearch()), null, List.of(FindText.inRecord(input.name(), game)));
    }
}
