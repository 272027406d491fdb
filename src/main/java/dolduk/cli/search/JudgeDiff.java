package dolduk.cli.search;

import static dolduk.text.Messages.tr;
import static dolduk.text.Messages.trc;

import dolduk.cli.flags.SearchFlags;
import dolduk.cli.input.InputGame;
import dolduk.cli.json.DiffJson;
import dolduk.cli.output.Exit;
import dolduk.cli.output.Streams;
import dolduk.diagnostic.Diagnostic;
import dolduk.diagnostic.Plural;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.TerminalText;
import dolduk.game.Program;
import dolduk.record.GameRecord;
import dolduk.report.DisagreementText;
import dolduk.report.FindText;
import dolduk.report.Json;
import dolduk.report.SearchText;
import dolduk.search.DiffFilter;
import dolduk.search.StartingPoint;
import dolduk.search.StopReason;
import dolduk.search.diff.Comparison;
import dolduk.search.shrink.Diagnosis;
import dolduk.search.shrink.Edits;
import dolduk.search.shrink.JudgeTrial;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** {@code diff} of two judges, on given boards or on random ones. It ends with the smallest board on which they differ. */
public final class JudgeDiff implements RecordSweep.Job<JudgeDiff.Tried> {
    /** A given board, and what it shrinks to; that is null if they agree on it. */
    public record Tried(StartingPoint board, @Nullable StartingPoint shrunk) {}

    private final Program a;
    private final Program b;
    private final DiffFilter filter;
    private final SearchFlags flags;
    private final SearchRun search;
    private final Streams streams;
    private final RecordSweep<Tried> sweep;
    private @Nullable StartingPoint smallest;
    private long differing;
    private boolean anyFails;

    public JudgeDiff(Program a, Program b, DiffFilter filter, SearchFlags flags, SearchRun search, Streams streams) {
        this.a = a;
        this.b = b;
        this.filter = filter;
        this.flags = flags;
        this.search = search;
        this.streams = streams;
        this.sweep = new RecordSweep<>(this, flags, search, streams);
    }

    public int onRandom(long count, long seed) {
        StartingPoint empty = boardOf(InputGame.of("--moves", flags.game.emptyRecord(a)));
        JudgeTrial trial = new JudgeTrial(b, filter, search.control());
        return search.watch(
                empty,
                trc("progress", "boards"),
                count,
                () -> trial.onRandom(empty, count, seed),
                done -> show(done, SearchText.agreeOnRandom(done.boards(), seed)));
    }

    public int onOne(InputGame entry) {
        StartingPoint board = boardOf(entry);
        JudgeTrial trial = new JudgeTrial(b, filter, search.control());
        return search.watch(
                board,
                trc("progress", "boards"),
                1,
                () -> trial.on(board),
                shrunk -> show(trial, SearchText.agreeOnBoard()));
    }

    private int show(JudgeTrial trial, String agreement) {
        StartingPoint board = trial.smallest();
        StopReason stop = search.control().stopped();
        if (flags.json) {
            Json answer = board == null ? DiffJson.noDifference(stop == null) : json(board);
            streams.println(answer.with(DiffJson.boards(trial.boards(), stop)).toString());
        } else if (board == null) {
            streams.println(streams.outInk().green(agreement));
        }
        if (stop != null) {
            streams.tell(SearchText.stopped(stop, Plural.grouped(trial.boards(), "board")));
        }
        return board != null ? show(board) : stop == null ? Exit.FINE : Exit.RUN_TIME;
    }

    public int onRecords(List<String> inputs) {
        sweep.run(inputs, a);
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
        streams.tellProblems(entry.orThrow().warnings());
        StartingPoint board = boardOf(entry);
        return () -> new Tried(
                board, new JudgeTrial(b, filter, search.control()).on(board).orElse(null));
    }

    private StartingPoint boardOf(InputGame entry) {
        GameRecord record = flags.input.complete(entry, a, flags.game);
        SearchFlags.requireSamePoints(a, b, record.size());
        return flags.whole(entry.name(), a, record, streams);
    }

    @Override
    public Json unanswered() {
        return DiffJson.noDifference(false).put("shrunk", null);
    }

    @Override
    public void take(InputGame entry, Tried tried) {
        StartingPoint shrunk = tried.shrunk;
        if (shrunk == null) {
            sweep.print(entry, DiffJson.noDifference(true).put("shrunk", null), null);
            return;
        }
        differing++;
        smallest = smallest == null || Edits.size(shrunk) < Edits.size(smallest) ? shrunk : smallest;
        String failure = failure(tried.board);
        anyFails |= failure != null;
        sweep.print(
                entry, json(tried.board).put("shrunk", shrunk.setup().position().rows()), failure);
        if (!flags.json) {
            String answers = failure != null ? failure : new DisagreementText(new Comparison(tried.board, b)).answers();
            streams.println(TerminalText.printable(entry.name() + ": " + answers));
        }
    }

    /** The run-time error that either judge meets on the board, on one line; or null. */
    private @Nullable String failure(StartingPoint board) {
        Diagnostic error = Diagnosis.of(board, b).error();
        return error == null ? null : Problem.of(error).summary();
    }

    private Json json(StartingPoint board) {
        String failure = failure(board);
        Json answer = failure == null
                ? DiffJson.difference(new Comparison(board, b), List.of())
                : DiffJson.noDifference(false);
        return answer.put("shrunk", board.setup().position().rows()).put("error", failure);
    }

    /** Shows and saves a shrunk board, and gives the exit code. */
    private int show(StartingPoint board) {
        Diagnostic error = Diagnosis.of(board, b).error();
        if (!flags.json) {
            streams.println(SearchText.smallestBoard(Edits.size(board)));
        }
        if (error != null) {
            streams.printLines(flags.json ? List.of() : FindText.board(board.setup(), streams.outInk()));
            streams.tell(error);
            search.save(
                    board, () -> tr("This board fails: {0}", Problem.of(error).summary()));
            return Exit.RUN_TIME;
        }
        DisagreementText text = new DisagreementText(new Comparison(board, b));
        streams.printLines(flags.json ? List.of() : text.inFull(streams.outInk()));
        search.save(board, text::answers);
        return Exit.NO;
    }
}
