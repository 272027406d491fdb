package dolduk.app.report.debug;

import static dolduk.diagnostic.text.Messages.tr;
import static dolduk.diagnostic.text.Messages.trc;

import dolduk.board.Colour;
import dolduk.board.Geometry;
import dolduk.board.Part;
import dolduk.board.Point;
import dolduk.debug.trace.Decision;
import dolduk.debug.trace.Jump;
import dolduk.debug.trace.ProcedureCall;
import dolduk.debug.trace.Reason;
import dolduk.debug.trace.Section;
import dolduk.debug.trace.Value;
import dolduk.diagnostic.Source;
import dolduk.game.Setup;
import dolduk.lang.ir.Step;
import dolduk.lang.ir.Term;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Puts a turn's calls, conditions and jumps into words. */
public final class TraceText {
    private static final int DEEPEST_INDENT = 12;

    /**
     * A {@link Value} in words.
     *
     * @param name the expression as it was written or, for a call, its name with the values of its arguments
     * @param shown the value, or an empty string if the name says it all; if a condition tried several values, they are
     *     separated by {@code |}
     * @param call the call that gave the value, which the user can expand, or null
     */
    public record Phrase(
            String name,
            String shown,
            List<Point> points,
            @Nullable ProcedureCall call) {
        public String text() {
            return shown.isEmpty() ? name : name + " = " + shown;
        }
    }

    private final Geometry geometry;
    private final ValueText values;
    private final Source own;

    /**
     * Creates a renderer. {@code own} is the program's own source; lines in any other source are shown with their
     * file's name.
     */
    public TraceText(Setup setup, Source own) {
        this.own = own;
        this.geometry = setup.position().geometry();
        this.values = new ValueText(setup);
    }

    /** Returns the procedure's name with the values of its arguments, as in {@code FOUL(8, 8)}. */
    public String title(ProcedureCall call) {
        return call.arguments().stream()
                .map(values::brief)
                .collect(Collectors.joining(", ", call.procedure().name() + "(", ")"));
    }

    /** Returns a call's title with its result, as in {@code FOUL(8, 8) = 3}. */
    public String withResult(ProcedureCall call) {
        return call.result() == null ? title(call) : title(call) + " = " + values.brief(call.result());
    }

    /**
     * Names the part of the program that is running, by its procedure call or its label. The result is empty for the
     * statements that precede the program's first label.
     */
    public String section(Section section) {
        ProcedureCall call = section.call();
        return call == null ? section.label() : title(call);
    }

    /** Returns the name under which a call stack lists a frame that is in this section. */
    public String frame(Section within) {
        return within.equals(Section.TOP) ? tr("the main statements") : section(within);
    }

    /**
     * Returns the heading for a reason: the procedure call or label that it falls under, and its file unless that is
     * the program's own. The heading may be empty.
     */
    public String heading(Reason reason) {
        return heading(reason, reason.step().span().source().name());
    }

    /** Returns the heading for a reason, using {@code file} as the name of its file. */
    public String heading(Reason reason, String file) {
        String section = section(reason.section());
        if (reason.step().span().source().equals(own)) {
            return section;
        }
        return section.isEmpty() ? trc("file", "in {0}", file) : trc("file", "{0}, in {1}", section, file);
    }

    /**
     * Returns a suffix that names the player for whom a statement with {@code p/q} ran; such a statement runs once for
     * each player. The suffix is empty for any other statement.
     */
    public static String pair(Reason reason) {
        return reason.pair() == null
                ? ""
                : "  " + tr("(p/q is {0})", reason.pair().worded());
    }

    /**
     * Returns the text of the statement that ran as the direct result of a condition, or an empty string if there is
     * none.
     */
    public static String outcome(Reason reason) {
        Step outcome = reason.outcome();
        return outcome == null ? "" : SourceText.of(outcome);
    }

    /** Returns a phrase for each value. A variable that is mentioned twice gives only one phrase. */
    public List<Phrase> phrases(List<Value> all) {
        Map<String, Phrase> distinct = new LinkedHashMap<>();
        for (Value value : all) {
            Phrase phrase = phrase(value);
            distinct.putIfAbsent(phrase.text(), phrase);
        }
        return List.copyOf(distinct.values());
    }

    private Phrase phrase(Value value) {
        List<Point> points = value.points(geometry);
        if (value instanceof Value.Called called) {
            ProcedureCall call = called.call();
            return new Phrase(title(call), call.result() == null ? "" : values.brief(call.result()), points, call);
        }
        if (value instanceof Value.Computed computed) {
            Term term = computed.term();
            String shown = computed.samples().stream()
                    .map(sample -> sample(sample, term))
                    .collect(Collectors.joining(" | ", "", computed.more() ? " | …" : ""));
            return new Phrase(
                    computed.isDecidingPoint()
                            ? tr("deciding point")
                            : inColour(SourceText.of(term.span()), computed.pair()),
                    shown,
                    points,
                    null);
        }
        return new Phrase(fact(value), "", points, null);
    }

    /** Replaces each {@code p/q} and {@code q/p} with its colour, so that {@code R(p/q)} becomes {@code R(black)}. */
    private static String inColour(String text, @Nullable Colour pair) {
        boolean whole = text.equals("p/q") || text.equals("q/p");
        return pair == null || whole
                ? text
                : text.replaceAll("\\bp/q\\b", pair.toString())
                        .replaceAll("\\bq/p\\b", pair.opposite().toString());
    }

    /** Formats a value that is shown as a clause rather than as {@code name = value}. */
    private String fact(Value value) {
        if (value instanceof Value.EmptyDomain empty) {
            String domain = SourceText.of(empty.domain());
            return empty.isRange() ? tr("{0} has no value", domain) : tr("{0} has no member", domain);
        } else if (value instanceof Value.Handed handed) {
            Part part = handed.part();
            return part == null ? tr("the move has no part left") : tr("given {0}", values.part(part));
        } else if (value instanceof Value.LeftOver extra) {
            return tr("this get starts the next move, so {0} is left over", values.part(extra.part()));
        } else if (value instanceof Value.Holds holds) {
            String point = values.part(holds.point());
            return holds.stone() == null
                    ? tr("{0} is empty", point)
                    : tr("{0} holds a {1} stone", point, holds.stone().worded());
        } else if (value instanceof Value.Lies lies) {
            String point = values.part(lies.point());
            String set = SourceText.of(lies.set());
            return lies.inside() ? tr("{0} is in {1}", point, set) : tr("{0} is not in {1}", point, set);
        } else if (value instanceof Value.NoLegalMove stuck) {
            return noLegalMove(stuck.side());
        }
        Value.Membership found = (Value.Membership) value;
        String position = SourceText.of(found.position());
        String family = SourceText.of(found.family());
        return found.number() == 0
                ? tr("{0} is none of the {1} in {2}", position, found.size(), family)
                : tr("{0} is member {1} of {2} in {3}", position, found.number(), found.size(), family);
    }

    public static String noLegalMove(Colour side) {
        return tr("{0} has no legal move", side.worded());
    }

    private String sample(Value.Sample sample, Term term) {
        return ("".equals(sample.value()) ? "\"\"" : values.brief(sample.value(), term.isPoint()))
                + (sample.setOn() == null
                        ? ""
                        : " (" + sample.setOn().lineSeenFrom(term.span().source()) + ")");
    }

    /** Formats a decision with its values, as in {@code < N > 3 > is true: N = 4}. */
    public String decision(Decision decision) {
        String shown = phrases(decision.values()).stream().map(Phrase::text).collect(Collectors.joining(", "));
        return truth(decision.step(), decision.holds()) + (shown.isEmpty() ? "" : ": " + shown);
    }

    /** Formats the outcome of a condition, as in {@code < N > 3 > is true}. */
    static String truth(Step condition, boolean holds) {
        String text = SourceText.of(condition);
        return holds ? tr("< {0} > is true", text) : tr("< {0} > is false", text);
    }

    /** Formats a jump to a label as one short line, without its cause. */
    @SuppressWarnings("Untranslated") // The word is the language's.
    public String briefGoto(Jump jump) {
        return tr("turn {0}, {1}:", jump.turn(), jump.from().lineSeenFrom(own)) + " goto " + section(jump.target());
    }

    /** Formats a jump as one line of a trace. */
    public String jump(Jump jump) {
        String target = section(jump.target());
        String what = switch (jump.kind()) {
            case GOTO -> "goto " + target;
            case WORD -> tr("{0}, so goto {1}", jump.word(), target);
            case STUCK ->
                tr(
                        "stuck, so goto {0}, as {1} has no legal move",
                        target, jump.side().worded());
            case FALL -> tr("fall into {0}", target);
            case CALL -> "call " + target;
            case RETURN ->
                tr(
                        "return from {0}",
                        withResult(Objects.requireNonNull(jump.target().call())));
        };
        String line = jump.from().lineSeenFrom(own);
        String text = tr("turn {0}, {1}:", jump.turn(), line) + " "
                + "  ".repeat(Math.min(jump.depth(), DEEPEST_INDENT)) + what;
        Decision cause = jump.cause();
        if (cause == null) {
            return text;
        }
        String causeLine = cause.step().span().lineSeenFrom(own);
        return causeLine.equals(line)
                ? trc("jump", "{0}, as {1}", text, decision(cause))
                : trc("jump", "{0}, as {1} {2}", text, causeLine, decision(cause));
    }
}
