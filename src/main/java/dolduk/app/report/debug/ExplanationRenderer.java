package dolduk.app.report.debug;

import static dolduk.diagnostic.text.Messages.tr;
import static dolduk.diagnostic.text.Messages.trc;

import dolduk.app.report.MoveText;
import dolduk.board.Diagram;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.board.Shape;
import dolduk.debug.explain.Explanation;
import dolduk.debug.trace.ProcedureCall;
import dolduk.debug.trace.Reason;
import dolduk.diagnostic.TerminalText;
import dolduk.diagnostic.TextStyle;
import dolduk.game.Refusal;
import dolduk.runtime.engine.RunError;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Lays out explanations of why a move is accepted or refused, to fit a width and a height. If the reasons do not fit,
 * it drops the least important first, and among equally important ones the earliest.
 *
 * @param everything whether to list every condition, whatever the height
 */
public record ExplanationRenderer(int width, int height, TextStyle style, boolean everything) {
    public static final ExplanationRenderer SCREEN = new ExplanationRenderer(100, 30, TextStyle.PLAIN, false);

    private static final String INDENT = " ".repeat(12);
    private static final int TRUTH_WIDTH = 5;
    private static final int PATH_SHOWN = 12;
    private static final int MOST_ROWS = 9;
    private static final int POINTS_NAMED = 3;
    private static final int REGISTER_LINES = 3;
    /**
     * If the height is less than this, the board is shown without an extra row above and below the highlighted points.
     */
    private static final int ROOMY = 26;

    /**
     * A rendered explanation.
     *
     * @param calls the calls that can be expanded, which the lines number from 1
     * @param omitted how many conditions were tested but are not listed
     */
    public record Text(List<String> lines, List<ProcedureCall> calls, int omitted) {}

    /** Returns one sentence that gives the move and its verdict. */
    public static String verdict(Explanation explanation) {
        Move move = explanation.move();
        String subject = move == null
                ? tr("The program's start")
                : tr(
                        "Move {0}, {1} {2},",
                        explanation.number(), explanation.colour().worded(), MoveText.point(move, explanation.setup()));
        RunError error = explanation.error();
        if (error != null) {
            String line = error.diagnostic().span().lineSeenFrom(explanation.source());
            return error.kind() == RunError.Kind.INTERRUPTED
                    ? tr("{0} was interrupted on {1}, before any verdict.", subject, line)
                    : tr(
                            "{0} fails on {1}: {2}",
                            subject, line, error.diagnostic().message());
        }
        Refusal refusal = explanation.refusal();
        if (refusal != null) {
            return tr("{0} is refused: {1}", subject, refusal.reason());
        }
        return move == null ? tr("Turn 0 refuses nothing.") : tr("{0} is accepted.", subject);
    }

    public Text of(Explanation explanation) {
        List<String> head = new ArrayList<>();
        for (String line : verdict(explanation).split("\n", -1)) {
            wrap(List.of(TerminalText.printable(line).split(" ", -1)), " ", "", "  ")
                    .forEach(part -> head.add(style.bold(part)));
        }
        return under(head, explanation);
    }

    /** Renders an explanation without its verdict, for a front end that shows the verdict separately. */
    public Text grounds(Explanation explanation) {
        return under(new ArrayList<>(), explanation);
    }

    /**
     * Renders an explanation without its verdict and its list of the labels passed, to follow a full report of the
     * refusal.
     */
    public Text conditions(Explanation explanation) {
        return underPath(new ArrayList<>(), explanation);
    }

    private Text under(List<String> head, Explanation explanation) {
        List<String> path = explanation.path();
        if (!path.isEmpty()) {
            List<String> shown = path.subList(Math.max(0, path.size() - PATH_SHOWN), path.size());
            head.addAll(wrap(shown, " → ", tr("path:") + (shown.size() < path.size() ? " … → " : " "), "  "));
        }
        return underPath(head, explanation);
    }

    private Text underPath(List<String> head, Explanation explanation) {
        TraceText words = new TraceText(explanation.setup(), explanation.source());
        List<String> foot = new ArrayList<>();
        if (!explanation.recorded().isEmpty()) {
            ValueText values = new ValueText(explanation.setup());
            foot.addAll(wrap(
                    explanation.recorded().stream().map(values::change).toList(), "; ", tr("registers:") + " ", "  "));
        }
        if (!everything && foot.size() > REGISTER_LINES) {
            foot.subList(REGISTER_LINES, foot.size()).clear();
            foot.add(foot.remove(REGISTER_LINES - 1) + "…");
        }
        foot.addAll(board(explanation, words));
        return fit(head, explanation.reasons(), Reason.significant(explanation.reasons()), foot, words);
    }

    /** Renders the reasons inside one call. */
    public Text of(ProcedureCall call, TraceText words) {
        List<String> head = new ArrayList<>(List.of(style.bold(words.withResult(call))));
        if (!call.hasReasons()) {
            head.add(tr(
                    "The turn made too many calls to keep this one; break {0} stops in it.",
                    call.procedure().name()));
        }
        return fit(head, call.reasons(), call.reasons(), List.of(), words);
    }

    /**
     * Returns the opening lines {@code head}, as many reasons as there is room for, and the closing lines {@code foot}.
     *
     * @param wanted the subset of {@code reasons} to show if there is room
     */
    private Text fit(List<String> head, List<Reason> reasons, List<Reason> wanted, List<String> foot, TraceText words) {
        int room = Math.max(6, height - head.size() - foot.size());
        List<Reason> kept = everything ? reasons : Reason.mostImportant(wanted, room);
        while (!everything
                && kept.size() > 1
                && body(kept, new ArrayList<>(), words).size() > room) {
            kept = Reason.mostImportant(kept, kept.size() - 1);
        }
        List<ProcedureCall> calls = new ArrayList<>();
        List<String> lines = new ArrayList<>(head);
        lines.addAll(body(kept, calls, words));
        lines.addAll(foot);
        return new Text(List.copyOf(lines), List.copyOf(calls), reasons.size() - kept.size());
    }

    private List<String> body(List<Reason> reasons, List<ProcedureCall> calls, TraceText words) {
        List<String> lines = new ArrayList<>();
        String section = "";
        Map<String, String> shownSets = new HashMap<>();
        for (Reason reason : reasons) {
            String heading = words.heading(reason);
            if (!heading.equals(section)) {
                section = heading;
                lines.add(style.cyan(TerminalText.printable(section) + ":"));
                shownSets.clear();
            }
            lines.addAll(reason(reason, calls, shownSets, words));
        }
        return lines;
    }

    /**
     * Renders one reason.
     *
     * @param shownSets the sets shown so far, by name; a set is not shown again unless it has changed
     */
    private List<String> reason(
            Reason reason, List<ProcedureCall> calls, Map<String, String> shownSets, TraceText words) {
        String statement = SourceText.of(reason.step());
        List<String> values = new ArrayList<>();
        for (TraceText.Phrase value : words.phrases(reason.values())) {
            ProcedureCall call = value.call();
            if (call == null
                    && !value.points().isEmpty()
                    && value.shown().equals(shownSets.put(value.name(), value.shown()))) {
                continue;
            }
            if (call != null && !calls.contains(call)) {
                calls.add(call);
            }
            if (!value.text().equals(statement)) {
                values.add(value.text() + (call == null ? "" : " [" + (calls.indexOf(call) + 1) + "]"));
            } else if (call != null) {
                values.add("[" + (calls.indexOf(call) + 1) + "]");
            }
        }
        Boolean holds = reason.holds();
        String number = String.valueOf(reason.line());
        String margin = " ".repeat(Math.max(0, 5 - number.length())) + style.faint(number) + "  " + truth(holds);
        String text = statement
                + TraceText.pair(reason)
                + (reason.times() > 1 ? "  " + tr("({0} times)", reason.times()) : "")
                + (reason.outcome() == null ? "" : "  → " + TraceText.outcome(reason));
        List<String> lines = wrap(List.of(text.split(" ", -1)), " ", INDENT, INDENT);
        lines.set(0, margin + lines.get(0).substring(INDENT.length()));
        String all = String.join(", ", values);
        if (!values.isEmpty() && TerminalText.width(INDENT + text + "    " + all) < width) {
            lines.set(0, lines.get(0) + "    " + style.faint(all));
        } else if (!values.isEmpty()) {
            wrap(values, ", ", INDENT + "  ", INDENT + "  ").forEach(line -> lines.add(style.faint(line)));
        }
        return lines;
    }

    /** Renders the column that says whether a condition held. It is blank for any other statement. */
    private String truth(@Nullable Boolean holds) {
        if (holds == null) {
            return " ".repeat(TRUTH_WIDTH);
        }
        String word = holds ? trc("condition", "yes") : trc("condition", "no");
        return (holds ? style.green(word) : style.red(word)) + " ".repeat(TRUTH_WIDTH - TerminalText.width(word));
    }

    private List<String> wrap(List<String> pieces, String separator, String first, String later) {
        return TerminalText.wrapped(pieces, separator, first, later, width - 2);
    }

    /** Renders the board with its highlighted points, and a legend. */
    private List<String> board(Explanation explanation, TraceText words) {
        List<Point> marked = explanation.marked();
        if (marked.isEmpty()) {
            return List.of();
        }
        List<String> lines = new ArrayList<>(diagram(explanation, marked));
        List<String> names = new ArrayList<>();
        Set<Point> named = new HashSet<>();
        if (!explanation.wanted().isEmpty()) {
            names.add(tr("the points that are wanted"));
        } else if (explanation.move() != null && named.addAll(explanation.move().points())) {
            names.add(located(tr("the move"), explanation.move().points(), explanation));
        }
        Map<String, List<Point>> sets = new LinkedHashMap<>();
        for (TraceText.Phrase value : words.phrases(explanation.marks())) {
            if (named.addAll(value.points()) || sets.containsKey(value.name())) {
                sets.computeIfAbsent(value.name(), name -> new ArrayList<>()).addAll(value.points());
            }
        }
        sets.forEach((name, points) -> names.add(located(name, points, explanation)));
        String marks = String.join(", ", names);
        String legend = !explanation.changed()
                ? tr("[ ] marks {0}", marks)
                : explanation.refusal() != null
                        ? tr("[ ] marks {0}; this is the board before the refused move was undone", marks)
                        : tr("[ ] marks {0}; the board is as the turn left it", marks);
        lines.addAll(wrap(List.of(legend.split(" ", -1)), " ", "", "    "));
        return lines;
    }

    /**
     * Adds a highlighted set's points to its name if they are few. The diagram alone may not tell the sets apart,
     * because neighbouring highlighted points share one pair of brackets.
     */
    private static String located(String name, List<Point> points, Explanation explanation) {
        List<String> places = points.stream()
                .distinct()
                .map(new ValueText(explanation.setup())::part)
                .toList();
        return places.size() > POINTS_NAMED || explanation.marked().size() == 1
                ? name
                : tr("{0} at {1}", name, String.join(" ", places));
    }

    /**
     * Draws the board. A square grid is cut to the rows around the highlighted points; other shapes are drawn whole,
     * because a part of one is hard to read.
     */
    private List<String> diagram(Explanation explanation, List<Point> marked) {
        List<String> diagram =
                Diagram.lines(explanation.board(), explanation.setup().coords(), marked);
        Shape.Kind kind = explanation.board().geometry().shape().kind();
        if (kind.hasHexCells() || kind == Shape.Kind.LINES) {
            return diagram;
        }
        int margin = height < ROOMY ? 0 : 1;
        int top = Math.max(1, marked.get(0).row() - margin);
        int bottom = Math.min(diagram.size() - 1, marked.get(marked.size() - 1).row() + margin);
        if (!everything && bottom - top >= MOST_ROWS) {
            Point move = explanation.move() == null ? null : explanation.move().point();
            top = Math.max(top, Math.min(bottom - MOST_ROWS + 1, move == null ? top : move.row() - MOST_ROWS / 2));
            bottom = top + MOST_ROWS - 1;
        }
        List<String> lines = new ArrayList<>(diagram.subList(0, 1));
        lines.addAll(diagram.subList(top, bottom + 1));
        return lines;
    }
}
