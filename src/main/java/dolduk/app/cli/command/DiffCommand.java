package dolduk.app.cli.command;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.cli.flags.FlagValues;
import dolduk.app.cli.flags.MaxStatesFlag;
import dolduk.app.cli.flags.PairFlags;
import dolduk.app.cli.flags.ProgramFlags;
import dolduk.app.cli.flags.SearchFlags;
import dolduk.app.cli.flags.StartArguments;
import dolduk.app.cli.input.Opener;
import dolduk.app.cli.json.DiffJson;
import dolduk.app.cli.output.Exit;
import dolduk.app.cli.output.Streams;
import dolduk.app.cli.search.JudgeDiff;
import dolduk.app.cli.search.RecordSweep;
import dolduk.app.cli.search.SearchRun;
import dolduk.app.report.DiffTallyText;
import dolduk.app.report.DisagreementText;
import dolduk.app.report.Json;
import dolduk.app.report.SearchText;
import dolduk.board.Move;
import dolduk.diagnostic.UserError;
import dolduk.game.Program;
import dolduk.game.ProgramPair;
import dolduk.search.DiffFilter;
import dolduk.search.StartingPoint;
import dolduk.search.Sweep;
import dolduk.search.diff.Comparison;
import dolduk.search.diff.Diff;
import dolduk.search.diff.DiffTally;
import dolduk.search.shrink.JudgeComparison;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "diff",
        header = "Find the shortest game that two programs judge differently, or prove that there is none.",
        footer = {
            "",
            "Two judges, which take no moves, are compared on the given boards or on random ones.",
            "Exits with 0 if they always agree, 1 if they differ, and 3 if the search was cut short.",
            "",
            "Examples:",
            "  dolduk diff yeoul go --size 2x3 --save differ.sgf",
            "  dolduk diff go go --size 2x2 --set-a KO=positional --set-b KO=situational",
            "  dolduk diff yeoul go --records games/",
            "  dolduk diff yeoul go --size 3 --no-pass --only b-refuses",
            "  dolduk diff omok mine.rule"
        })
final class DiffCommand implements Subcommand {
    private static final long DEFAULT_BOARDS = 10_000;

    @Parameters(index = "0", paramLabel = "A", description = ProgramFlags.PROGRAM_HELP)
    String nameA = "";

    @Parameters(index = "1", paramLabel = "B", description = "The program to compare it with; it may be the same one.")
    String nameB = "";

    @Parameters(index = "2", arity = "0..1", paramLabel = "INPUT", description = StartArguments.INPUT_HELP)
    @Nullable
    String input;

    @Mixin
    PairFlags pair = new PairFlags();

    @Option(
            names = "--records",
            arity = "1..*",
            paramLabel = "INPUT",
            description = "Do not search: compare the programs on these records, or folders of them.")
    List<String> records = new ArrayList<>();

    @Option(names = "--no-pass", description = "Leave out the games that have a pass.")
    boolean noPass;

    @Option(
            names = "--only",
            paramLabel = "KIND",
            converter = FlagValues.OnlyKind.class,
            description = "Count only this kind of difference: a-refuses, b-refuses, board or result. May be repeated.")
    List<DiffFilter.Only> only = new ArrayList<>();

    @Option(
            names = "--boards",
            paramLabel = "N",
            converter = FlagValues.Positive.class,
            description = "For two judges: how many random boards to try. Default: 10,000.")
    @Nullable
    Long boards;

    @Option(names = "--seed", paramLabel = "S", description = "For two judges: the seed of those boards. Default: 1.")
    @Nullable
    Long seed;

    @Mixin
    MaxStatesFlag limit = new MaxStatesFlag();

    @Mixin
    SearchFlags flags = new SearchFlags();

    @Override
    public int run(Streams streams) {
        SearchFlags.requireOneSource(input, records);
        List<String> files = new ArrayList<>(List.of(nameA, nameB));
        files.addAll(input == null ? records : List.of(input));
        SearchRun search = new SearchRun(flags, limit.maxStates, files, streams).from(input);
        Opener opener = flags.session.opener(streams);
        ProgramPair programs = pair.load(nameA, nameB, opener);
        boolean random = !programs.a().takesMoves()
                && input == null
                && records.isEmpty()
                && opener.settings().moves() == null;
        if (!random && (boards != null || seed != null)) {
            throw new UserError(
                    tr("--boards and --seed are for two judges that are given no board"), tr("leave them out"));
        }
        if (!records.isEmpty()) {
            RecordSweep sweep = new RecordSweep(search, records);
            return programs.a().takesMoves()
                    ? onRecords(programs, opener, sweep, search)
                    : new JudgeDiff(filter(), search).onRecords(programs, opener, sweep);
        }
        ProgramPair.Opened opened = opener.open(programs, opener.first(input, programs.a()));
        StartingPoint start = search.startAt(opened.session());
        Program a = start.program();
        Program b = opened.other();
        if (input == null && opener.settings().size() == null && !a.size().equals(b.size())) {
            throw new UserError(
                    tr("{0} is for a {1} board and {2} for {3}", a.name(), a.size(), b.name(), b.size()),
                    tr("choose the board with --size"));
        }
        if (!a.takesMoves()) {
            JudgeDiff judges = new JudgeDiff(filter(), search);
            JudgeComparison.Board board = new JudgeComparison.Board(start, b);
            return random
                    ? judges.onRandom(board, boards == null ? DEFAULT_BOARDS : boards, seed == null ? 1 : seed)
                    : judges.onOne(board);
        }
        search.alsoUnder(b);

        Comparison given = new Comparison(start, b);
        if (given.difference() != null) {
            return found(given, List.of(), search);
        }
        opener.played(opened.session());
        return explore(start, b, search);
    }

    private DiffFilter filter() {
        return new DiffFilter(!noPass, only.isEmpty() ? DiffFilter.ALL.kinds() : Set.copyOf(only));
    }

    private int explore(StartingPoint start, Program b, SearchRun search) {
        return search.prove(
                start,
                () -> Diff.shortest(start, b, filter(), search.control()),
                moves -> {
                    if (moves.isPresent()) {
                        return found(new Comparison(start.then(moves.get()), b), moves.get(), search);
                    }
                    String proof = SearchText.noDifference(search.control().done(), filter());
                    search.printProof(
                            DiffJson.noDifference(true), List.of(search.style().green(proof)));
                    return Exit.FINE;
                },
                stopped -> new SearchRun.PartialAnswer(
                        DiffJson.noDifference(false).put("depth", stopped.established()),
                        SearchText.agreeUpTo(stopped.established(), filter())));
    }

    /** Shows and saves a difference between the programs. The moves lead to it from the search's starting point. */
    private static int found(Comparison comparison, List<Move> moves, SearchRun search) {
        DisagreementText text = new DisagreementText(comparison);
        search.printProof(DiffJson.difference(comparison, moves), text.inFull(search.style()));
        search.save(comparison.tried(), text::summary);
        return Exit.NO;
    }

    private int onRecords(ProgramPair programs, Opener opener, RecordSweep sweep, SearchRun search) {
        DiffTally tally = new DiffTally(filter());
        DiffTallyText text = new DiffTallyText();
        Sweep.Totals totals = sweep.<Comparison>run(
                programs.a(),
                game -> {
                    ProgramPair.Opened opened = opener.open(programs, game);
                    return () -> new Comparison(StartingPoint.of(opened.session()), opened.other());
                },
                (game, comparison) -> {
                    boolean differs = tally.add(comparison);
                    if (differs) {
                        text.add(game.name(), comparison);
                    }
                    if (comparison.equals(tally.first())) {
                        search.from(game.name()).continues(game.orThrow());
                    }
                    Json json =
                            differs ? DiffJson.difference(comparison, comparison.moves()) : DiffJson.noDifference(true);
                    sweep.print(game, json, null, List.of());
                },
                DiffJson.noDifference(false));
        Comparison first = tally.first();
        int exitCode = sweep.finish(
                text.lines(tally, totals, search.style()), first != null, tr("the rest were not compared"));
        if (first != null) {
            search.alsoUnder(first.b().game().program());
            search.save(first.tried(), new DisagreementText(first)::summary);
        }
        return exitCode;
    }
}
