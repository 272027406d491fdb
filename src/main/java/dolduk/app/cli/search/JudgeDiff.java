package dolduk.app.cli.search;

import static dolduk.diagnostic.text.Messages.tr;
import static dolduk.diagnostic.text.Messages.trc;

import dolduk.app.cli.input.Opener;
import dolduk.app.cli.json.DiffJson;
import dolduk.app.cli.output.Exit;
import dolduk.app.cli.output.Streams;
import dolduk.app.report.DisagreementText;
import dolduk.app.report.FindText;
import dolduk.app.report.Json;
import dolduk.app.report.SearchText;
import dolduk.diagnostic.Diagnostic;
import dolduk.diagnostic.Plural;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.TerminalText;
import dolduk.game.ProgramPair;
import dolduk.record.input.InputGame;
import dolduk.search.DiffFilter;
import dolduk.search.Outcome;
import dolduk.search.StartingPoint;
import dolduk.search.StopReason;
import dolduk.search.shrink.JudgeComparison;
import dolduk.search.shrink.JudgeComparison.Board;
import dolduk.search.shrink.JudgeComparison.Verdict;
import java.util.List;

/**
 * This class runs {@code diff} on two judges, which are programs that assess a board and take no moves. It ends by
 * showing the smallest board on which they differ.
 */
public final class JudgeDiff {
    private final SearchRun search;
    private final Streams streams;
    private final JudgeComparison judges;

    public JudgeDiff(DiffFilter filter, SearchRun search) {
        this.search = search;
        this.streams = search.streams;
        this.judges = new JudgeComparison(filter, search.control());
    }

    public int onRandom(Board empty, long count, long seed) {
        return search.sample(
                empty.start(),
                trc("progress", "boards"),
                count,
                () -> judges.onRandom(empty, count, seed),
                outcome -> show(outcome, SearchText.agreeOnRandom(judges.boards(), seed)));
    }

    public int onOne(Board board) {
        return search.sample(
                board.start(),
                trc("progress", "boards"),
                1,
                () -> judges.on(board),
                outcome -> show(outcome, tr("no difference on this board")));
    }

    private int show(Outcome<?> outcome, String agreement) {
        Board board = judges.smallest();
        StopReason stop = outcome.stopReason();
        Json answer = board == null ? DiffJson.noDifference(stop == null) : DiffJson.judged(board, board);
        search.print(
                answer.with(DiffJson.boards(judges.boards(), stop)),
                board == null ? List.of(search.style().green(agreement)) : List.of());
        int exitCode = search.finish(outcome, Plural.grouped(judges.boards(), "board"));
        return board == null ? exitCode : showSmallest(board);
    }

    public int onRecords(ProgramPair programs, Opener opener, RecordSweep sweep) {
        sweep.run(
                programs.a(),
                game -> {
                    ProgramPair.Opened opened = opener.open(programs, game);
                    return () -> judges.compare(new Board(StartingPoint.of(opened.session()), opened.other()));
                },
                (game, verdict) -> show(game, verdict, sweep),
                DiffJson.noDifference(false).put("shrunk", null));
        Board smallest = judges.smallest();
        int exitCode = sweep.finish(
                List.of(SearchText.differOnBoards(judges.differing(), judges.boards())),
                smallest != null,
                tr("the rest were not compared"));
        if (smallest != null) {
            exitCode = Math.max(exitCode, showSmallest(smallest));
        }
        return judges.anyFails() ? Exit.RUN_TIME : exitCode;
    }

    private void show(InputGame game, Verdict verdict, RecordSweep sweep) {
        judges.add(verdict);
        Board shrunk = verdict.shrunk();
        if (shrunk == null) {
            sweep.print(game, DiffJson.noDifference(true).put("shrunk", null), null, List.of());
            return;
        }
        Diagnostic error = verdict.board().error();
        String failure = error == null ? null : Problem.of(error).summary();
        String answers =
                failure != null ? failure : new DisagreementText(verdict.board().compared()).answers();
        sweep.print(
                game,
                DiffJson.judged(verdict.board(), shrunk),
                failure,
                List.of(TerminalText.printable(game.name() + ": " + answers)));
    }

    /** Shows and saves a board that has been reduced to a smallest example, and returns the exit code. */
    private int showSmallest(Board board) {
        Diagnostic error = board.error();
        search.alsoUnder(board.other());
        if (!search.flags.json) {
            streams.println(SearchText.smallestBoard(board.stones()));
            streams.printLines(
                    error != null
                            ? FindText.board(board.start().setup(), search.style())
                            : new DisagreementText(board.compared()).inFull(search.style()));
        }
        if (error != null) {
            streams.tell(error);
            search.save(
                    board.start(),
                    () -> tr("This board fails: {0}", Problem.of(error).summary()));
            return Exit.RUN_TIME;
        }
        search.save(board.start(), new DisagreementText(board.compared())::answers);
        return Exit.NO;
    }
}
