package dolduk.app.cli.command;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.cli.flags.GameFlags;
import dolduk.app.cli.flags.InputFlags;
import dolduk.app.cli.flags.PageFlag;
import dolduk.app.cli.flags.ProgramFlags;
import dolduk.app.cli.flags.SearchFlags;
import dolduk.app.cli.flags.ThreadsFlag;
import dolduk.app.cli.input.InputFiles;
import dolduk.app.cli.input.InputGame;
import dolduk.app.cli.input.InputGames;
import dolduk.app.cli.output.Exit;
import dolduk.app.cli.output.Streams;
import dolduk.app.cli.run.AgainstFlags;
import dolduk.app.cli.run.Batch;
import dolduk.app.cli.run.CoverageFlag;
import dolduk.app.cli.run.ExplainFlags;
import dolduk.app.cli.run.GameReport;
import dolduk.app.cli.run.GameRunner;
import dolduk.app.cli.run.TerminalPlay;
import dolduk.board.Move;
import dolduk.diagnostic.UserError;
import dolduk.game.Game;
import dolduk.game.Program;
import dolduk.record.GameRecord;
import dolduk.search.StartingPoint;
import java.util.ArrayList;
import java.util.List;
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
            "  dolduk run tictactoe",
            "  dolduk run hex --size 7 --against mcts:1s"
        })
final class RunCommand implements Subcommand {
    @Parameters(index = "0", paramLabel = "PROGRAM", description = ProgramFlags.PROGRAM_HELP)
    String programName = "";

    @Parameters(
            index = "1..*",
            paramLabel = "INPUT",
            description =
                    "A record, grid or move list; a folder or zip of them; or - for stdin. With no INPUT and no --moves,"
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

    @Option(
            names = {"-q", "--quiet"},
            description =
                    "Leave out boards, progress and the inputs' warnings. Of many games, list only those that are refused,"
                            + " fail or are not as expected.")
    boolean quiet;

    @Mixin
    ThreadsFlag threads = new ThreadsFlag();

    @Mixin
    AgainstFlags against = new AgainstFlags();

    @Mixin
    ExplainFlags explain = new ExplainFlags();

    @Mixin
    CoverageFlag coverage = new CoverageFlag();

    @Mixin
    PageFlag page = new PageFlag();

    @Mixin
    ProgramFlags loading = new ProgramFlags();

    @Mixin
    GameFlags game = new GameFlags();

    @Override
    public int run(Streams streams) {
        if (expect && (inputs.isEmpty() || inputs.contains(InputFiles.STDIN))) {
            throw new UserError(tr("--expect needs files"), tr("it compares what x.in displays with x.out beside it"));
        }
        threads.check();
        page.check(inputs.isEmpty() ? List.of(InputFiles.STDIN) : inputs, programName);
        Program program = loading.load(programName, streams);
        if (against.isWanted()) {
            return playAgainst(program, streams);
        } else if (inputs.isEmpty()) {
            return runWithoutInput(program, streams);
        }
        return runAll(
                program, new InputGames(inputs, streams.in(), input.readOptions(program, loading, game)), streams);
    }

    private int playAgainst(Program program, Streams streams) {
        if (inputs.size() > 1 || inputs.contains(InputFiles.STDIN)) {
            throw new UserError(tr("--against goes on from one file at most, and reads your moves from stdin"), "");
        }
        String name = inputs.isEmpty() ? null : inputs.get(0);
        ProgramFlags.requireMoves(
                program, tr("{0} has no get, so it takes no moves", program.name()), tr("leave out --against"));
        InputFlags.Opening opening = input.open(name, program, loading, game, streams);
        GameRecord record = opening.record();
        StartingPoint start =
                new StartingPoint(opening.program(), game.setup(opening.program(), record), record.steps());
        SearchFlags.requirePlayable(start, name, streams);
        Game played = start.game();
        TerminalPlay dialogue = new TerminalPlay(played, streams);
        against.play(dialogue, played.next());
        // The record has those of --moves already, and its warnings have been shown.
        input = new InputFlags();
        return runOne(
                opening.program(),
                InputGame.of(InputFiles.STDIN, StartingPoint.of(played).record()),
                dialogue.linesShown(),
                streams);
    }

    private int runWithoutInput(Program program, Streams streams) {
        GameRecord empty = game.emptyRecord(program);
        if (input.hasMoves()) {
            return runOne(program, InputGame.of("--moves", empty), 0, streams);
        }
        if (streams.terminals().in() && program.takesMoves()) {
            TerminalPlay dialogue = new TerminalPlay(program.start(game.setup(program, empty)), streams);
            List<Move> moves = dialogue.play();
            return runOne(program, InputGame.of(InputFiles.STDIN, empty.then(moves)), dialogue.linesShown(), streams);
        }
        if (streams.terminals().in()) {
            streams.note(tr("Type or paste a board, or nothing for an empty one; then Ctrl-D."));
        }
        return runAll(
                program, InputGames.ofStdinOr(empty, streams.in(), input.readOptions(program, loading, game)), streams);
    }

    private int runAll(Program program, InputGames games, Streams streams) {
        InputGame first = games.next();
        if (!games.hasNext()) {
            return runOne(program, first, 0, streams);
        }
        page.refuseSeveral();
        GameRunner runner = runner(program, streams);
        Batch batch = new Batch(streams, threads.count(), quiet, entry -> runner.run(entry, false));
        int exitCode = batch.run(first, games);
        if (!json) {
            streams.println(streams.outStyle().bold(batch.summary(expect)));
        }
        CoverageFlag.print(runner.coverage(), json, streams);
        return exitCode;
    }

    /** @param linesSeen how many displayed lines were shown while a person played */
    private int runOne(Program program, InputGame entry, int linesSeen, Streams streams) {
        GameRunner runner = runner(program, streams);
        GameReport report = runner.run(entry, true);
        if (!json && streams.terminals().out()) {
            report.skip(linesSeen);
        }
        report.print(streams);
        CoverageFlag.print(runner.coverage(), json, streams);
        if (page.isWanted() && report.exitCode() != Exit.BAD_INPUT) {
            runner.writePage(entry, page);
        }
        return report.exitCode();
    }

    private GameRunner runner(Program program, Streams streams) {
        return new GameRunner(
                program,
                loading,
                input,
                game,
                explain,
                new GameRunner.Asked(legal, expect, json, quiet),
                coverage.start(program),
                streams);
    }
}
