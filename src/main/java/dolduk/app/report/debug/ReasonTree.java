package dolduk.app.report.debug;

import dolduk.debug.trace.ProcedureCall;
import dolduk.debug.trace.Reason;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The reasons for a verdict that a web page lists. The reasons inside each procedure call are nested under it, as far
 * as there is room.
 *
 * @param omitted how many more conditions were tested
 */
public record ReasonTree(List<Row> rows, int omitted) {
    private static final int ROWS_A_LIST = 24;
    private static final int ROWS_IN_ALL = 400;
    private static final int VALUES_A_ROW = 12;
    private static final int CALLS_DEEP = 20;

    public record Row(Reason reason, List<Shown> values) {}

    /** A value. If a procedure call produced it, it comes with any reasons that were recorded inside that call. */
    public record Shown(TraceText.Phrase phrase, @Nullable ReasonTree call) {}

    public static ReasonTree of(List<Reason> all, TraceText words) {
        return of(Reason.significant(all), all.size(), ROWS_IN_ALL, 0, words);
    }

    /**
     * Keeps the most important reasons, in their original order. Any room that is left is divided equally among the
     * procedure calls that those reasons made.
     */
    private static ReasonTree of(List<Reason> reasons, int tested, int room, int depth, TraceText words) {
        List<Reason> kept = Reason.mostImportant(reasons, Math.min(room, ROWS_A_LIST));
        long calls = kept.stream()
                .flatMap(reason -> words.phrases(reason.values()).stream())
                .filter(value -> value.call() != null)
                .count();
        int roomInCall = depth == CALLS_DEEP ? 0 : (int) ((room - kept.size()) / Math.max(1, calls));
        return new ReasonTree(
                kept.stream()
                        .map(reason -> row(reason, roomInCall, depth, words))
                        .toList(),
                tested - kept.size());
    }

    private static Row row(Reason reason, int roomInCall, int depth, TraceText words) {
        List<Shown> values = new ArrayList<>();
        for (TraceText.Phrase value :
                words.phrases(reason.values()).stream().limit(VALUES_A_ROW).toList()) {
            ProcedureCall call = value.call();
            List<Reason> inside = call == null || roomInCall == 0 ? List.of() : call.reasons();
            values.add(new Shown(
                    value, inside.isEmpty() ? null : of(inside, inside.size(), roomInCall, depth + 1, words)));
        }
        return new Row(reason, values);
    }
}
