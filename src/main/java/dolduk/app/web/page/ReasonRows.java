package dolduk.app.web.page;

import dolduk.app.report.debug.ReasonTree;
import dolduk.app.report.debug.SourceText;
import dolduk.app.report.debug.TraceText;
import dolduk.board.Point;
import dolduk.debug.trace.Reason;
import dolduk.diagnostic.Span;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Converts an explanation's reasons to the {@code Reasons} of {@code reasons.js}. It builds maps and not records, because the browser build has no reflection with which to write a record as JSON.
 *
 * @param place converts a place in the program to the form that the page uses
 * @param points converts a non-empty set of points to the form that the page uses */
public record ReasonRows(TraceText words, Function<Span, ?> place, Function<List<Point>, ?> points) {
    public Map<String, Object> of(List<Reason> reasons) {
        return rows(ReasonTree.of(reasons, words));
    }

    private Map<String, Object> rows(ReasonTree tree) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("rows", tree.rows().stream().map(this::row).toList());
        fields.put("omitted", tree.omitted());
        return fields;
    }

    private Map<String, Object> row(ReasonTree.Row row) {
        Reason reason = row.reason();
        Span span = reason.step().span();
        String file = span.source().name();
        String statement = SourceText.of(reason.step());
        List<Object> values = new ArrayList<>();
        for (ReasonTree.Shown value : row.values()) {
            boolean addsNothing = value.call() == null
                    && value.phrase().points().isEmpty()
                    && value.phrase().text().equals(statement);
            if (!addsNothing) {
                values.add(value(value));
            }
        }
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("place", place.apply(span));
        fields.put("heading", PageText.clipped(words.heading(reason, PageText.fileName(file))));
        fields.put("text", PageText.clipped(statement) + TraceText.pair(reason));
        if (reason.holds() != null) {
            fields.put("holds", reason.holds());
        }
        fields.put("times", reason.times());
        fields.put("outcome", PageText.clipped(TraceText.outcome(reason)));
        fields.put("decides", reason.weight() == Reason.Weight.DECIDING);
        fields.put("values", values);
        return fields;
    }

    private Map<String, Object> value(ReasonTree.Shown value) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("text", PageText.clipped(value.phrase().text()));
        if (!value.phrase().points().isEmpty()) {
            fields.put("points", points.apply(value.phrase().points()));
        }
        ReasonTree call = value.call();
        if (call != null) {
            fields.put("call", rows(call));
        }
        return fields;
    }
}
