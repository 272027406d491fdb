package dolduk.app.cli.search;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.cli.flags.SearchFlags;
import dolduk.app.cli.json.FindJson;
import dolduk.app.cli.output.Streams;
import dolduk.app.report.FindText;
import dolduk.app.report.Json;
import dolduk.game.Program;
import dolduk.record.RecordEntry;
import dolduk.record.input.InputGame;
import dolduk.search.StartingPoint;
import dolduk.search.find.Find;
import dolduk.search.find.Goal;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** {@code find --records}: lists the games that have a move which meets the goal, each with the first such move. */
public final class RecordFind implements RecordSweep.Job<Optional<StartingPoint>> {
    private final Program program;
    private final Goal goal;
    private final SearchFlags flags;
    private final SearchRun search;
    private final Streams streams;
    private final RecordSweep<Optional<StartingPoint>> sweep;
    private @Nullable StartingPoint shortest;
    private long found;

    public RecordFind(Program program, Goal goal, SearchFlags flags, SearchRun search, Streams streams) {
        this.program = program;
        this.goal = goal;
        this.flags = flags;
        this.search = search;
        this.streams = streams;
        this.sweep = new RecordSweep<>(this, flags, search, streams);
    }

    public int run(List<String> inputs) {
        sweep.run(inputs, program);
        if (!flags.json) {
            streams.println(FindText.inRecords(found, sweep.answered(), sweep.errors()));
        }
        int exitCode = sweep.finish(found > 0, tr("the rest were not searched"));
        if (shortest != null) {
            search.save(shortest, () -> FindText.comment(goal));
        }
        return exitCode;
    }

    @Override
    public Supplier<Optional<StartingPoint>> prepare(InputGame entry) {
        StartingPoint start = StartingPoint.of(flags.session.opener(streams).open(program, entry));
        return () -> Find.inRecord(start, goal, search.control());
    }

    @Override
    public Json unanswered() {
        return FindJson.none(false).with(FindJson.noSearch());
    }

    @Override
    public void take(InputGame entry, Optional<StartingPoint> answer) {
        if (answer.isEmpty()) {
            sweep.print(entry, FindJson.none(true).with(FindJson.noSearch()), null);
            return;
        }
        StartingPoint game = answer.get();
        found++;
        shortest = shortest == null || game.steps().size() < shortest.steps().size() ? game : shortest;
        sweep.print(
                entry,
                FindJson.found(RecordEntry.moves(game.steps()), game.setup()).with(FindJson.noSearch()),
                null);
        if (!flags.json) {
            streams.println(FindText.inRecord(entry.name(), game));
        }
    }
}
