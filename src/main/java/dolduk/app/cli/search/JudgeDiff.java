package dolduk.app.cli.search;

import static dolduk.diagnostic.text.Messages.tr;
import static dolduk.diagnostic.text.Messages.trc;

import dolduk.app.cli.flags.SearchFlags;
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
import dolduk.game.Program;
import dolduk.game.ProgramPair;
import dolduk.game.Session;
import dolduk.record.input.InputGame;
import dolduk.search.DiffFilter;
import dolduk.search.StartingPoint;
import dolduk.search.StopReason;
import dolduk.search.diff.Comparison;
import dolduk.search.shrink.Diagnosis;
import dolduk.search.shrink.Edits;
import dolduk.search.shrink.JudgeComparison;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** {@code diff} of two judges, on given boards or on random ones. It ends with the smallest board on which they differ. */
public final class JudgeDiff implements RecordSweep.Job<JudgeDiff.Tried> {
    /** A given board, and what it shrinks to; that is null if they agree on it. */
    public record Tried(Board board, @Nullable Board shrunk) {}

    /** A board under the first judge, with the second judge on the same shape. */
    public record Board(StartingPoint start, Program other) {
        @Nullable
        Diagnostic error() {
            return Diagnosis.of(start, other).error();
        }

        Comparison compared() {
            return new Comparison(start, other);
        }

        List<String> rows() {
            return start.setup().position().rows();
        }
    }

    private final ProgramPair judges;
    private final DiffFilter filter;
    private final SearchFlags flags;
    private final SearchRun search;
    private final Streams streams;
    private final RecordSweep<Tried> sweep;
    private @Nullable Board smallest;
    private long differing;
    private boolean anyFails;

    public JudgeDiff(ProgramPair judges, DiffFilter filter, SearchFlags flags, SearchRun search, Streams streams) {
        this.judges = judges;
        this.filter = filter;
        this.flags = flags;
        this.search = search;
        this.streams = streams;
        this.sweep = new RecordSweep<>(this, flags, search, streams);
    }

    public int onRandom(long count, long seed) {
        StartingPoint empty = boardOf(Session.emptyInput(judges.a(), judges.shared())).start;
        JudgeComparison trial = new JudgeComparison(judges.b(), filter, search.control());
        return search.watch(
                empty,
                trc("progress", "boards"),
                count,
                () -> trial.onRandom(empty, count, seed),
                done -> show(done, SearchText.agreeOnRandom(done.boards(), seed)));
    }

    public int onOne(StartingPoint board) {
        JudgeComparison trial = new JudgeComparison(judges.b(), filter, search.control());
        return search.watch(
                board,
                trc("progress", "boards"),
                1,
                () -> trial.on(board),
                shrunk -> show(trial, SearchText.agreeOnBoard()));
    }

    private int show(JudgeComparison trial, String agreement) {
        StartingPoint found = trial.smallest();
        Board board = found == null ? null : new Board(found, judges.b());
        StopReason stop = search.control().stopped();
        if (flags.json) {
            Json answer = board == null ? DiffJson.noDifference(stop == null) : json(board);
            streams.println(answer.with(DiffJson.boards(trial.boards(), stop)).toString());
        } else if (board == null) {
            streams.println(streams.outStyle().green(agreement));
        }
        if (stop != null) {
            streams.tell(SearchText.stopped(stop, Plural.grouped(trial.boards(), "board")));
        }
        return board != null ? show(board) : stop == null ? Exit.FINE : Exit.RUN_TIME;
    }

    public int onRecords(List<String> inputs) {
        sweep.run(inputs, judges.a());
        if (!flags.json) {
            streams.println(SearchText.differOnBoards(differing, sweep.answered()));
        }
        int exitCode = sweep.finish(differing > 0, tr("the rest were not compared"));
        if (smallest != null) {
            exitCode = Math.max(exitCode, show(smallest));
        }
        return anyFails ? Exit.RUN_TIME : exitCode;
    }

    @Override
    public Supplier<Tried> prepare(InputGame entry) {
        Board board = boardOf(entry);
        return () -> new Tried(
                board,
                new JudgeComparison(board.other, filter, search.control())
                        .on(board.start)
                        .map(shrunk -> new Board(shrunk, board.other))
                        .orElse(null));
    }

    private Board boardOf(InputGame entry) {
        ProgramPair.Opened opened = flags.session.opener(streams).open(judges, entry);
        return new Board(StartingPoint.of(opened.session()), opened.other());
    }

    @Override
    public Json unanswered() {
        return DiffJson.noDifference(false).put("shrunk", null);
    }

    @Override
    public void take(InputGame entry, Tried tried) {
        Board shrunk = tried.shrunk;
        if (shrunk == null) {
            sweep.print(entry, DiffJson.noDifference(true).put("shrunk", null), null);
            return;
        }
        differing++;
        smallest = smallest == null || Edits.size(shrunk.start) < Edits.size(smallest.start) ? shrunk : smallest;
        String failure = failure(tried.board);
        anyFails |= failure != null;
        sweep.print(entry, json(tried.board).put("shrunk", shrunk.rows()), failure);
        if (!flags.json) {
            String answers = failure != null ? failure : new DisagreementText(tried.board.compared()).answers();
            streams.println(TerminalText.printable(entry.name() + ": " + answers));
        }
    }

    /** The run-time error that either judge meets on the board, on one line; or null. */
    private static @Nullable String failure(Board board) {
        Diagnostic error = board.error();
        return error == null ? null : Problem.of(error).summary();
    }

    private static Json json(Board board) {
        String failure = failure(board);
        Json answer = failure == null ? DiffJson.difference(board.compared(), List.of()) : DiffJson.noDifference(false);
        return answer.put("shrunk", board.rows()).put("error", failure);
    }

    /** Shows and saves a shrunk board, and gives the exit code. */
    private int show(Board board) {
        Diagnostic error = board.error();
        search.alsoUnder(board.other);
        if (!flags.json) {
            streams.println(SearchText.smallestBoard(Edits.size(board.start)));
        }
        if (error != null) {
            streams.printLines(flags.json ? List.of() : FindText.board(board.start.setup(), streams.outStyle()));
            streams.tell(error);
            search.save(
                    board.start,
                    () -> tr("This board fails: {0}", Problem.of(error).summary()));
            return Exit.RUN_TIME;
        }
        DisagreementText text = new DisagreementText(board.compared());
        streams.printLines(flags.json ? List.of() : text.inFull(streams.outStyle()));
        search.save(board.start, text::answers);
        return Exit.NO;
    }
}
