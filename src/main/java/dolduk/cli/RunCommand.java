package dolduk.cli;

import dolduk.board.Move;
import dolduk.cli.Games.Entry;
import dolduk.cli.Outcome.Fault;
import dolduk.diagnostic.Ink;
import dolduk.game.Game;
import dolduk.game.Program;
import dolduk.game.RunException;
import dolduk.record.GameRecord;
import dolduk.record.Problem;
import dolduk.record.RecordException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "run",
        header = "Play games, or judge positions, under a program.",
        footer = {
            "",
            "Examples:",
            "  dolduk run go game.sgf --set KO=positional",
            "  dolduk run go --size 9 --moves \"E5 E4 pass\" --legal",
            "  dolduk run omok < board.txt",
            "  dolduk run yeoul games/ --json",
            "  dolduk run tictactoe"
        })
final class RunCommand implements Subcommand {
    @Parameters(index = "0", paramLabel = "PROGRAM", description = ProgramFlags.PROGRAM_HELP)
    String programName = "";

    @Parameters(
            index = "1..*",
            paramLabel = "INPUT",
            description = "A record, grid or move list; a folder of them; or - for stdin. With no INPUT and no --moves,"
                    + " stdin is read; on a terminal you are asked for moves.")
    List<String> inputs = new ArrayList<>();

    @Mixin
    InputFlags input = new InputFlags();

    @Option(names = "--legal", description = "List the legal moves in the last position.")
    boolean legal;

    @Option(names = "--expect", description = "Compare what x.in displays with x.out beside it.")
    boolean expect;

    @Option(names = "--json", description = "Print one JSON object a line, one for each game.")
    boolean json;

    @Mixin
    InsightFlags insight = new InsightFlags();

    @Mixin
    PageFlag page = new PageFlag();

    @Mixin
    ProgramFlags loading = new ProgramFlags();

    @Mixin
    GameFlags game = new GameFlags();

    /** A {@code run} with no options needs no parser, and loading one would double its time. */
    static Optional<Subcommand> withoutOptions(List<String> arguments) {
        if (arguments.size() < 2 || !arguments.get(0).equals("run")) {
            return Optional.empty();
        }
        for (String argument : arguments) {
            if (argument.startsWith("-")) {
                return Optional.empty();
            }
        }
        RunCommand command = new RunCommand();
        command.programName = arguments.get(1);
        command.inputs = arguments.subList(2, arguments.size());
        return Optional.of(command);
    }

    @Override
    public int run(Streams streams) throws Failure, RecordException {
        if (expect && (inputs.isEmpty() || inputs.contains(InputFiles.STDIN))) {
            throw Failure.usage("--expect needs files", "it compares what x.in displays with x.out beside it");
        }
        page.check(inputs.isEmpty() ? List.of(InputFiles.STDIN) : inputs, programName);
        Program program = loading.load(programName, streams);
        if (inputs.isEmpty()) {
            return runWithoutInput(program, streams);
        }
        return runAll(program, new Games(inputs, streams.in(), input.readOptions(program, game)), streams);
    }

    private int runWithoutInput(Program program, Streams streams) throws Failure, RecordException {
        GameRecord empty = game.emptyRecord(program);
        if (input.moves != null) {
            return runOne(program, Entry.of("--moves", empty), 0, streams);
        }
        if (streams.terminals().in() && program.takesMoves()) {
            TerminalPlay dialogue = new TerminalPlay(program.start(game.setup(empty)), streams);
            List<Move> moves = dialogue.play();
            return runOne(program, Entry.of(InputFiles.STDIN, empty.then(moves)), dialogue.linesShown(), streams);
        }
        if (streams.terminals().in()) {
            streams.tell(streams.errInk().faint("Type or paste a board, or nothing for an empty one; then Ctrl-D."));
        }
        return runAll(program, Games.ofStdinOr(empty, streams.in(), input.readOptions(program, game)), streams);
    }

    private int runAll(Program program, Games games, Streams streams) throws Failure, RecordException {
        Entry first = games.next();
        if (!games.hasNext()) {
            return runOne(program, first, 0, streams);
        }
        page.refuseSeveral();
        int threads = Runtime.getRuntime().availableProcessors();
        Batch batch = new Batch(streams, threads, entry -> judge(program, entry, false, streams));
        int exitCode = batch.run(first, games);
        if (!json) {
            streams.println(streams.outInk().bold(batch.summary(expect)));
        }
        return exitCode;
    }

    /** @param linesSeen how many displayed lines were shown while a person played */
    private int runOne(Program program, Entry entry, int linesSeen, Streams streams) throws RecordException {
        Report report = judge(program, entry, true, streams);
        if (!json && streams.terminals().out()) {
            report.results.subList(0, linesSeen).clear();
        }
        report.print(streams);
        if (page.isWanted() && report.exitCode != Exit.BAD_INPUT) {
            page.write(entry, new Replay(program, entry.name(), input.complete(entry.orThrow(), game), game));
        }
        return report.exitCode;
    }

    /** Plays one game and lays out its lines, on any thread. Nothing is printed yet. */
    private Report judge(Program program, Entry entry, boolean alone, Streams streams) {
        List<Problem> warnings = new ArrayList<>();
        List<String> traced = new ArrayList<>();
        Outcome outcome;
        try {
            GameRecord record = input.complete(entry.orThrow(), game);
            warnings.addAll(record.warnings());
            Replay replay = new Replay(program, entry.name(), record, game);
            warnings.addAll(replay.warnings());
            insight.trace(replay, entry.name(), alone, streams, traced);
            outcome = outcome(entry, replay, streams.errInk());
        } catch (RecordException e) {
            outcome = unplayed(entry, Fault.of(e, streams.errInk()));
        } catch (OutOfMemoryError e) {
            Failure failure = new Failure(Exit.RUN_TIME, entry.name() + ": " + Main.OUT_OF_MEMORY, Main.MORE_MEMORY);
            outcome = unplayed(entry, new Fault(Exit.RUN_TIME, Main.OUT_OF_MEMORY, failure.render(streams.errInk())));
        }
        Report report = new Report(outcome);
        report.warnings.addAll(traced);
        for (Problem warning : warnings) {
            report.warnings.add(warning.render(streams.errInk()));
        }
        if (json) {
            report.results.add(outcome.json().toString());
        } else if (alone) {
            report.addInFull(outcome, streams);
        } else {
            report.addInBrief(outcome, streams.outInk());
        }
        boolean aside = json || !program.takesMoves();
        (aside ? report.errors : report.results)
                .addAll(insight.explanation(outcome, aside ? streams.errInk() : streams.outInk()));
        return report;
    }

    private Outcome unplayed(Entry entry, Fault fault) {
        return new Outcome(entry, null, null, null, fault, legal ? List.of() : null, null);
    }

    private Outcome outcome(Entry entry, Replay replay, Ink ink) {
        Game played = replay.game();
        Fault fault = replay.error() == null ? null : Fault.of(replay.error(), ink);
        List<String> points = legal ? List.of() : null;
        String difference = null;
        if (played != null && fault == null) {
            try {
                points = legal ? Verdicts.points(played.legalMoves(), replay.setup()) : null;
                difference = difference(entry.path(), played);
            } catch (RunException e) {
                fault = Fault.of(e, ink);
            } catch (RecordException e) {
                fault = Fault.of(e, ink);
            }
        }
        return new Outcome(entry, replay.setup(), played, replay.refusal(), fault, points, difference);
    }

    private @Nullable String difference(@Nullable Path file, Game played) throws RecordException {
        return expect && file != null ? Expected.difference(file, played.output()) : null;
    }
}
