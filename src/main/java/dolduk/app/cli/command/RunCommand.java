package dolduk.app.cli.command;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.cli.flags.PageFlag;
import dolduk.app.cli.flags.ProgramFlags;
import dolduk.app.cli.flags.SessionFlags;
import dolduk.app.cli.flags.ThreadsFlag;
import dolduk.app.cli.input.Opener;
import dolduk.app.cli.output.Exit;
import dolduk.app.cli.output.Streams;
import dolduk.app.cli.run.AgainstFlags;
import dolduk.app.cli.run.Batch;
import dolduk.app.cli.run.CoverageFlag;
import dolduk.app.cli.run.ExplainFlags;
import dolduk.app.cli.run.GameReport;
import dolduk.app.cli.run.GameRunner;
import dolduk.app.cli.run.OptionRow;
import dolduk.app.cli.run.TerminalPlay;
import dolduk.debug.coverage.Coverage;
import dolduk.diagnostic.UserError;
import dolduk.game.Program;
import dolduk.game.ProgramFiles;
import dolduk.game.Session;
import dolduk.game.Settings;
import dolduk.record.input.InputFiles;
import dolduk.record.input.InputGame;
import dolduk.record.input.InputGames;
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
            "  dolduk run go game.sgf --set KO=simple,positional,situational",
            "  dolduk run go --size 9 --moves \"E5 E4 pass\" --legal",
            "  dolduk run omok < board.txt",
            "  dolduk run yeoul games/ --json",
            "  dolduk run tictactoe",
            "  dolduk run hex --size 7 --against mcts:1s"
        })
final class RunCommand implements Subcommand {
    @Parameters(index = "0", paramLabel = "PROGRAM", description = ProgramFlags.PROGRAM_HELP)
    String programName = "";

    // The arity lets picocli take all inputs at once. Without it, picocli copies the remaining arguments for each one.
    @Parameters(
            index = "1..*",
            arity = "0..*",
            paramLabel = "INPUT",
            description =
                    "A record, grid or move list; a folder or zip of them; or - for stdin. With no INPUT and no --moves,"
                            + " stdin is read; on a terminal you are asked for moves.")
    List<String> inputs = new ArrayList<>();

    @Mixin
    SessionFlags flags = new SessionFlags();

    @Option(names = "--legal", description = "List the legal moves in the last position.")
    boolean legal;

    @Option(names = "--expect", description = "Compare what x.in displays with x.out beside it.")
    boolean expect;

    @Option(names = "--json", description = "Print one JSON object a line, one for each game.")
    boolean json;

    @Option(
            names = {"-q", "--quiet"},
            description =
                    "Leave out boards, progress and the inputs' warnings, and only count the program's. Of many games, list only those that are refused,"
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

    @Override
    public int run(Streams streams) {
        if (expect && (inputs.isEmpty() || inputs.contains(InputFiles.STDIN))) {
            throw new UserError(tr("--expect needs files"), tr("it compares what x.in displays with x.out beside it"));
        }
        threads.check();
        page.check(inputs.isEmpty() ? List.of(InputFiles.STDIN) : inputs, programName);
        if (page.isWanted()) {
            streams.outlastReaders(Long.MAX_VALUE);
        }
        Opener typed = flags.opener(streams);
        List<GameRunner> runners = runners(typed, streams);
        GameRunner runner = runners.get(0);
        Program program = runner.program();
        Settings settings = runner.settings();
        Opener opener = new Opener(settings, typed.strict(), streams);
        if (against.isWanted()) {
            return playAgainst(runner, opener, streams);
        } else if (!inputs.isEmpty() || settings.game() != null) {
            return runAll(
                    runners, opener.games(inputs.isEmpty() ? List.of(InputFiles.STDIN) : inputs, program), streams);
        }
        InputGame empty = Session.emptyInput(program, settings);
        if (settings.moves() != null) {
            return runAll(runners, empty, opener.games(List.of(), program), streams);
        } else if (streams.terminals().in() && program.takesMoves() && runners.size() == 1) {
            TerminalPlay dialogue = new TerminalPlay(opener.open(program, empty), streams);
            dialogue.play();
            return report(runner, dialogue, streams);
        } else if (streams.terminals().in()) {
            streams.note(tr("Type or paste a board, or nothing for an empty one; then Ctrl-D."));
        }
        return runAll(
                runners, InputGames.ofStdinOr(empty.orThrow(), streams.in(), settings.readOptions(program)), streams);
    }

    /**
     * Returns a runner for each combination of the values that {@code --set} lists, or a single runner if it lists
     * none.
     */
    private List<GameRunner> runners(Opener opener, Streams streams) {
        Program declared = opener.loadAsDeclared(programName, new ProgramFiles(), quiet);
        List<OptionRow> rows = OptionRow.all(declared, opener.settings());
        if (rows.size() > 1 && (against.isWanted() || page.isWanted())) {
            throw new UserError(
                    tr("--against and --html are for one game, and --set lists several values"), tr("give one value"));
        }
        Program first = rows.get(0).applyTo(opener.settings()).configure(declared);
        Coverage covered = coverage.start(first);
        List<GameRunner> runners = new ArrayList<>();
        for (OptionRow row : rows) {
            Settings settings = row.applyTo(opener.settings());
            Program program = settings.configure(declared);
            if (!program.shape().equals(first.shape())) {
                throw new UserError(
                        tr("the values that --set lists are played on different boards"), tr("give one value"));
            }
            runners.add(new GameRunner(
                    program,
                    settings,
                    row,
                    explain,
                    new GameRunner.Asked(legal, expect, json, quiet),
                    covered,
                    streams));
        }
        return runners;
    }

    private int playAgainst(GameRunner runner, Opener opener, Streams streams) {
        if (inputs.size() > 1 || inputs.contains(InputFiles.STDIN)) {
            throw new UserError(tr("--against goes on from one file at most, and reads your moves from stdin"), "");
        }
        Program program = runner.program();
        Opener.requireMoves(
                program, tr("{0} has no get, so it takes no moves", program.name()), tr("leave out --against"));
        Session session = opener.played(opener.open(program, inputs.isEmpty() ? null : inputs.get(0)));
        TerminalPlay dialogue = new TerminalPlay(session, streams);
        against.play(dialogue, session.game().next());
        return report(runner, dialogue, streams);
    }

    /** Reports a game that a person has played, just as if it had been read from stdin. */
    private int report(GameRunner runner, TerminalPlay dialogue, Streams streams) {
        Session session = dialogue.session();
        return runOne(
                runner.continuing(session),
                InputGame.of(InputFiles.STDIN, session.played()),
                dialogue.linesShown(),
                streams);
    }

    private int runAll(List<GameRunner> runners, InputGames games, Streams streams) {
        return runAll(runners, games.next(), games, streams);
    }

    private int runAll(List<GameRunner> runners, InputGame first, InputGames rest, Streams streams) {
        GameRunner runner = runners.get(0);
        if (runners.size() == 1 && !rest.hasNext()) {
            return runOne(runner, first, 0, streams);
        }
        page.refuseSeveral();
        Batch batch = new Batch(streams, threads.count(), quiet, runners);
        int exitCode = batch.run(first, rest);
        if (!json) {
            batch.summaries(expect)
                    .forEach(line -> streams.println(streams.outStyle().bold(line)));
        }
        CoverageFlag.print(runner.coverage(), json, streams);
        return exitCode;
    }

    /**
     * Runs and reports one game. It leaves out the first {@code linesSeen} lines of the program's output, which the
     * person saw while playing.
     */
    private int runOne(GameRunner runner, InputGame entry, int linesSeen, Streams streams) {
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
}
