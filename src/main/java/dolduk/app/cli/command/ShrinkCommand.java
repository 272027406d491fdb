package dolduk.app.cli.command;

import static dolduk.diagnostic.text.Messages.tr;
import static dolduk.diagnostic.text.Messages.trc;

import dolduk.app.cli.flags.MaxStatesFlag;
import dolduk.app.cli.flags.PairFlags;
import dolduk.app.cli.flags.ProgramFlags;
import dolduk.app.cli.flags.SearchFlags;
import dolduk.app.cli.input.Opener;
import dolduk.app.cli.json.FindJson;
import dolduk.app.cli.output.Exit;
import dolduk.app.cli.output.Progress;
import dolduk.app.cli.output.Streams;
import dolduk.app.cli.search.SearchRun;
import dolduk.app.report.DisagreementText;
import dolduk.app.report.FindText;
import dolduk.diagnostic.Diagnostic;
import dolduk.diagnostic.TextStyle;
import dolduk.diagnostic.UserError;
import dolduk.game.Program;
import dolduk.game.ProgramPair;
import dolduk.game.Session;
import dolduk.search.Outcome;
import dolduk.search.StartingPoint;
import dolduk.search.StopReason;
import dolduk.search.diff.Comparison;
import dolduk.search.shrink.Diagnosis;
import dolduk.search.shrink.Edits;
import dolduk.search.shrink.Shrinker;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "shrink",
        header = "Shorten a record that is refused, that fails, or on which two programs differ.",
        footer = {
            "",
            "The smaller game goes wrong in the same way. Exits with 3 if it was cut short.",
            "",
            "Examples:",
            "  dolduk shrink yeoul game.sgf --save small.sgf",
            "  dolduk shrink go game.sgf --diff go --set-b KO=positional"
        })
final class ShrinkCommand implements Subcommand {
    @Parameters(index = "0", paramLabel = "PROGRAM", description = ProgramFlags.PROGRAM_HELP)
    String name = "";

    @Parameters(index = "1", arity = "0..1", paramLabel = "RECORD", description = "The game, or a judge's board.")
    @Nullable
    String input;

    @Option(
            names = "--diff",
            paramLabel = "OTHER",
            description = "Keep a game on which PROGRAM and this program differ.")
    @Nullable
    String otherName;

    @Mixin
    PairFlags pair = new PairFlags();

    @Option(
            names = "--in-turn",
            description = "Keep it a game that could be played: the sides move in turn, and no setup stone is added.")
    boolean inTurn;

    @Option(names = "--keep-board", description = "Keep the board's size, even if a smaller one needs fewer moves.")
    boolean keepBoard;

    @Mixin
    MaxStatesFlag limit = new MaxStatesFlag();

    @Mixin
    SearchFlags flags = new SearchFlags();

    @Override
    public int run(Streams streams) {
        Opener opener = flags.session.opener(streams);
        if (input == null && opener.settings().moves() == null) {
            throw new UserError(tr("there is no game to shrink"), tr("name a record, or give --moves"));
        } else if (otherName == null && pair.isUsed()) {
            throw new UserError(
                    tr("--set-a and --set-b are for two programs"), tr("name the second with --diff, or use --set"));
        }
        List<String> files =
                Stream.of(name, input, otherName).filter(Objects::nonNull).toList();
        SearchRun search = new SearchRun(flags, limit.maxStates, files, streams).from(input);
        if (otherName == null) {
            return shrink(opener.open(opener.load(name), input), null, search, streams);
        }
        ProgramPair programs = pair.load(name, otherName, opener);
        ProgramPair.Opened opened = opener.open(programs, opener.first(input, programs.a()));
        search.alsoUnder(opened.other());
        return shrink(opened.session(), opened.other(), search, streams);
    }

    private int shrink(Session session, @Nullable Program other, SearchRun search, Streams streams) {
        String source = session.name();
        Program program = session.program();
        StartingPoint whole = StartingPoint.of(session);
        Diagnosis original = Diagnosis.of(whole, other);
        if (original.symptom() == null) {
            throw other == null
                    ? new UserError(
                            source,
                            tr(
                                    "there is nothing to shrink: {0} refuses nothing here, and does not fail",
                                    program.name()),
                            tr("to shrink a difference, name the other program with --diff"))
                    : new UserError(source, tr("there is nothing to shrink: the two programs agree here"), "");
        }
        Shrinker shrinker = new Shrinker(original, other, search.control());
        boolean sameBoard = keepBoard || !program.takesMoves();
        return search.sample(
                whole,
                trc("progress", "tries"),
                Progress.UNKNOWN,
                () -> shrinker.shrink(inTurn, sameBoard),
                outcome -> show(whole, outcome, other, search, streams));
    }

    private int show(
            StartingPoint whole,
            Outcome<StartingPoint> outcome,
            @Nullable Program other,
            SearchRun search,
            Streams streams) {
        StartingPoint small = Objects.requireNonNull(outcome.best());
        StopReason stop = outcome.stopReason();
        Diagnostic error = Diagnosis.of(small, other).error();
        Supplier<String> headline = () -> FindText.shrunk(Edits.size(whole), small);
        TextStyle style = streams.outStyle();
        if (flags.json) {
            streams.println(FindJson.shrunk(Edits.size(whole), small, stop).toString());
        } else {
            streams.println(style.bold(headline.get()));
            streams.printLines(FindText.recipe(small, whole.setup().position().size()));
            streams.printLines(
                    other == null || error != null
                            ? FindText.ending(small, style)
                            : new DisagreementText(new Comparison(small, other)).inFull(style));
            if (error != null) {
                streams.tell(error);
            }
        }
        if (stop != null) {
            streams.tell(FindText.stoppedShrinking(stop, outcome.cost().count()));
        }
        search.save(small, headline);
        return stop == null ? Exit.FINE : Exit.RUN_TIME;
    }
}
