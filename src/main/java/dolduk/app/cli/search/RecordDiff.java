package dolduk.app.cli.search;

import static dolduk.diagnostic.TerminalText.printable;
import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.cli.flags.SearchFlags;
import dolduk.app.cli.json.DiffJson;
import dolduk.app.cli.output.Streams;
import dolduk.app.report.DisagreementText;
import dolduk.app.report.Json;
import dolduk.diagnostic.Digits;
import dolduk.diagnostic.Plural;
import dolduk.game.ProgramPair;
import dolduk.record.input.InputGame;
import dolduk.search.DiffFilter;
import dolduk.search.StartingPoint;
import dolduk.search.diff.Comparison;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** {@code diff --records}: compares two programs on real games, and groups the disagreements by reason. */
public final class RecordDiff implements RecordSweep.Job<Comparison> {
    private final ProgramPair programs;
    private final DiffFilter filter;
    private final SearchFlags flags;
    private final SearchRun search;
    private final Streams streams;
    private final RecordSweep<Comparison> sweep;
    /** For each reason, a line for each game. */
    private final Map<String, List<String>> groups = new LinkedHashMap<>();

    private @Nullable Comparison first;
    private long differing;
    private long bothRefuse;
    private long leftOut;

    public RecordDiff(ProgramPair programs, DiffFilter filter, SearchFlags flags, SearchRun search, Streams streams) {
        this.programs = programs;
        this.filter = filter;
        this.flags = flags;
        this.search = search;
        this.streams = streams;
        this.sweep = new RecordSweep<>(this, flags, search, streams);
    }

    public int run(List<String> inputs) {
        sweep.run(inputs, programs.a());
        if (!flags.json) {
            printSummary();
        }
        int exitCode = sweep.finish(first != null, tr("the rest were not compared"));
        if (first != null) {
            search.alsoUnder(first.b().game().program());
            search.save(first.tried(), new DisagreementText(first)::summary);
        }
        return exitCode;
    }

    @Override
    public Supplier<Comparison> prepare(InputGame entry) {
        ProgramPair.Opened opened = flags.session.opener(streams).open(programs, entry);
        return () -> new Comparison(StartingPoint.of(opened.session()), opened.other());
    }

    @Override
    public Json unanswered() {
        return DiffJson.noDifference(false);
    }

    @Override
    public void take(InputGame entry, Comparison comparison) {
        boolean part = comparison.parts(filter);
        if (part) {
            differing++;
            first = first == null ? comparison : first;
            DisagreementText text = new DisagreementText(comparison);
            groups.computeIfAbsent(text.reason(), reason -> new ArrayList<>())
                    .add(printable("  " + entry.name() + ": " + text.place()));
        } else if (comparison.difference() != null) {
            leftOut++;
        } else if (comparison.a().refusal() != null) {
            bothRefuse++;
        }
        if (flags.json) {
            sweep.print(
                    entry,
                    part ? DiffJson.difference(comparison, comparison.moves()) : DiffJson.noDifference(true),
                    null);
        }
    }

    /** The commonest reason first. */
    private void printSummary() {
        List<String> reasons = new ArrayList<>(groups.keySet());
        reasons.sort(Comparator.comparingInt(reason -> -games(reason).size()));
        for (String reason : reasons) {
            streams.println(streams.outStyle().bold(Plural.grouped(games(reason).size(), "game") + ": " + reason));
            streams.printLines(games(reason));
        }
        streams.println(summary());
    }

    private String summary() {
        String all = Plural.grouped(sweep.answered(), "game");
        List<String> parts = new ArrayList<>();
        parts.add(
                differing == 0
                        ? tr("they part in none of {0}", all)
                        : tr("they part in {0} of {1}", Digits.grouped(differing), all));
        if (leftOut > 0) {
            parts.add(tr("in {0} they part in a way that was not asked for", Plural.grouped(leftOut, "game")));
        }
        if (bothRefuse > 0) {
            parts.add(tr("in {0} both refuse the same move", Plural.grouped(bothRefuse, "game")));
        }
        if (sweep.errors() > 0) {
            parts.add(tr("{0} could not be compared", Plural.grouped(sweep.errors(), "other")));
        }
        return String.join("; ", parts);
    }

    private List<String> games(String reason) {
        return groups.getOrDefault(reason, List.of());
    }
}
