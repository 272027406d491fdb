package dolduk.app.cli.search;

import static dolduk.diagnostic.text.Messages.tr;
import static dolduk.diagnostic.text.Messages.trc;

import dolduk.app.cli.json.GameJson;
import dolduk.app.cli.output.Exit;
import dolduk.app.cli.output.GameFailure;
import dolduk.app.cli.output.Progress;
import dolduk.app.cli.output.Streams;
import dolduk.app.report.Json;
import dolduk.app.report.SearchText;
import dolduk.diagnostic.Plural;
import dolduk.diagnostic.TerminalText;
import dolduk.diagnostic.UserError;
import dolduk.game.Program;
import dolduk.game.RunException;
import dolduk.record.input.InputGame;
import dolduk.search.Outcome;
import dolduk.search.StopReason;
import dolduk.search.Sweep;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs a {@link Sweep}, which asks one question of each game, over the games that {@code --records} names. It shows a
 * progress bar and reports each error.
 */
public final class RecordSweep {
    private final SearchRun search;
    private final Streams streams;
    private final List<String> inputs;
    private Sweep.Totals totals = new Sweep.Totals(0, 0);
    private @Nullable StopReason stop;
    private int exitCode = Exit.FINE;

    public RecordSweep(SearchRun search, List<String> inputs) {
        this.search = search;
        this.streams = search.streams;
        this.inputs = inputs;
    }

    /**
     * Reads the inputs as games of the program, and hands each one's answer to {@code show}, in order.
     *
     * @param prepare opens a game, and returns the work that another thread does on it
     * @param unanswered the JSON fields of a game that has an error instead of an answer
     */
    public <T> Sweep.Totals run(
            Program program, Function<InputGame, Supplier<T>> prepare, BiConsumer<InputGame, T> show, Json unanswered) {
        try (SearchMonitor monitor = search.monitor(trc("progress", "games"), Progress.UNKNOWN)) {
            Sweep.Job<T> job = new Sweep.Job<>() {
                @Override
                public Supplier<T> prepare(InputGame game) {
                    return prepare.apply(game);
                }

                @Override
                public void await(Runnable batch) {
                    monitor.await(() -> {
                        batch.run();
                        return batch;
                    });
                }

                @Override
                public void answered(InputGame game, T answer) {
                    show.accept(game, answer);
                }

                @Override
                public void failed(InputGame game, RuntimeException error, boolean wasOpened) {
                    GameFailure failure =
                            error instanceof RunException run ? GameFailure.of(run) : GameFailure.of((UserError) error);
                    exitCode = Math.max(exitCode, failure.exitCode());
                    if (wasOpened) {
                        streams.tell(TerminalText.printable(tr("in {0}:", game.name())));
                    }
                    streams.tell(failure.problem());
                    print(game, unanswered, failure.summary(), List.of());
                }
            };
            Outcome<Sweep.Totals> outcome =
                    Sweep.run(search.flags.session.opener(streams).games(inputs, program), job, search.control());
            totals = Objects.requireNonNull(outcome.best());
            stop = outcome.stopReason();
            return totals;
        }
    }

    /** Prints one game's answer, as JSON or as the lines. */
    public void print(InputGame game, Json answer, @Nullable String error, List<String> lines) {
        search.print(GameJson.source(game).with(answer).put("error", error), lines);
    }

    /**
     * Prints the summary, says if the sweep was stopped, and returns the exit code.
     *
     * @param rest what to say of the games that a stopped sweep did not reach
     */
    public int finish(List<String> summary, boolean found, String rest) {
        streams.printLines(search.flags.json ? List.of() : summary);
        if (stop != null) {
            streams.tell(SearchText.stopped(stop, Plural.grouped(totals.answered() + totals.errors(), "game")) + ": "
                    + rest);
            return Exit.RUN_TIME;
        }
        return Math.max(exitCode, found ? Exit.NO : Exit.FINE);
    }
}
