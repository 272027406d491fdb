package dolduk.lang.check;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.Diagnostics;
import dolduk.diagnostic.Source;
import dolduk.diagnostic.Span;
import dolduk.diagnostic.Spelling;
import dolduk.lang.ir.AdviceLine;
import dolduk.lang.ir.Binder;
import dolduk.lang.ir.Op;
import dolduk.lang.ir.Procedure;
import dolduk.lang.ir.PromptEntry.Query;
import dolduk.lang.ir.Scope;
import dolduk.lang.ir.Step;
import dolduk.lang.ir.Step.Action;
import dolduk.lang.ir.Symbols;
import dolduk.lang.ir.Term;
import dolduk.lang.ir.Type;
import dolduk.lang.ir.Variable;
import dolduk.lang.syntax.Expr;
import dolduk.lang.syntax.SyntaxTree;
import dolduk.lang.syntax.SyntaxTree.Aspect;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Checks the {@code advise} declarations, which guide the computer player, and turns each into checked statements
 * ("steps") that compute its value.
 */
final class AdviceLines {
    private AdviceLines() {}

    /**
     * Returns a program's own {@code advise} lines, followed by those that it inherits through {@code use}. It inherits
     * only the kinds of advice that it does not give itself.
     */
    static List<Aspect> inherit(List<Aspect> own, List<Aspect> used) {
        List<String> given = own.stream().map(AdviceLines::word).toList();
        List<Aspect> all = new ArrayList<>(own);
        if (!given.contains(AdviceLine.NONE)) {
            used.stream().filter(aspect -> !given.contains(word(aspect))).forEach(all::add);
        }
        return all;
    }

    /**
     * Returns the {@code advise} lines that call no procedure which an importing program has replaced. Only these lines
     * are used to infer the types of parameters, since the replacement may be an unrelated procedure with the same
     * name.
     */
    static List<Aspect> callingTheirOwn(LinkedProgram linked, Symbols symbols) {
        List<Aspect> lines = new ArrayList<>();
        for (Aspect aspect : linked.whole().advice()) {
            List<Source> known = linked.file(aspect.span().source()).sources();
            if (aspect.formula().stream().allMatch(expr -> callsOnly(expr, known, symbols))) {
                lines.add(aspect);
            }
        }
        return lines;
    }

    private static boolean callsOnly(Expr expr, List<Source> known, Symbols symbols) {
        Procedure callee = expr instanceof Expr.Apply call
                ? symbols.procedure(call.callee().text())
                : null;
        return (callee == null || known.contains(callee.span().source()))
                && expr.parts().stream().allMatch(part -> callsOnly(part, known, symbols));
    }

    private static String word(Aspect aspect) {
        return aspect.subject().span().text();
    }

    /**
     * Checks the {@code advise} lines, and returns those that have no error. An error in a line that was inherited
     * through {@code use} is not reported, since the importing program may have replaced what the line relies on.
     *
     * @param contexts makes a context that has the scope of the main statements and reports to the diagnostics that it
     *     is given
     */
    static List<AdviceLine> check(SyntaxTree tree, Diagnostics diagnostics, Function<Diagnostics, Context> contexts) {
        List<AdviceLine> lines = new ArrayList<>();
        for (Aspect aspect : tree.advice()) {
            Diagnostics found = aspect.span().source().equals(tree.source()) ? diagnostics : new Diagnostics();
            AdviceLine line = isWellFormed(aspect, found) ? line(aspect, contexts.apply(found)) : null;
            if (line != null && !found.hasErrors()) {
                lines.add(line);
            }
        }
        return List.copyOf(lines);
    }

    private static boolean isWellFormed(Aspect aspect, Diagnostics diagnostics) {
        String word = word(aspect);
        if (!AdviceLine.WORDS.contains(word)) {
            Span subject = aspect.subject().span();
            String known = tr("advise is followed by one of {0}", String.join(", ", AdviceLine.WORDS));
            diagnostics.error(
                    subject,
                    tr("there is no advice called {0}", word),
                    Spelling.advice(subject, word, AdviceLine.WORDS, known));
            return false;
        }
        boolean takesValue = !word.equals(AdviceLine.NONE);
        if (!aspect.arguments().isEmpty() || !aspect.faces().isEmpty() || takesValue != (aspect.value() != null)) {
            diagnostics.error(
                    aspect.span(), tr("{0} is not written like this", word), tr("write it as: {0}", example(word)));
            return false;
        }
        return true;
    }

    @SuppressWarnings("Untranslated") // The examples are program text, so they are not translated.
    private static String example(String word) {
        return switch (word) {
            case AdviceLine.NONE -> "advise none";
            case "worth" -> "advise worth = NUMBER";
            default -> "advise " + word + " = SET when CONDITION";
        };
    }

    private static @Nullable AdviceLine line(Aspect aspect, Context context) {
        Expr value = aspect.value();
        if (value == null) {
            return null;
        }
        AdviceLine.Kind kind = AdviceLine.Kind.valueOf(word(aspect).toUpperCase(Locale.ROOT));
        Type type = kind == AdviceLine.Kind.WORTH ? Type.NUMBER : Type.SET;
        List<Query> queries = Readouts.entry(aspect, value, type, context).queries();
        if (context.diagnostics.hasErrors()) {
            return null;
        }
        Variable total = new Variable("", aspect.span(), type, Variable.Kind.LOCAL, context.frameSize++);
        Procedure whole = gathering(queries, total, context);
        forbidEndingTheTurn(aspect, whole, context.diagnostics);
        return new AdviceLine(
                kind, total, whole, queries.size() == 1 ? pointwise(queries.get(0), total, context) : null);
    }

    private static AdviceLine.@Nullable Pointwise pointwise(Query query, Variable total, Context context) {
        List<Binder> letters = query.letters();
        Term point = query.term();
        if (letters.size() < 2
                || point.op() != Op.POINT
                || !runsThrough(point.operand(0), letters.get(0), Op.ROWS)
                || !runsThrough(point.operand(1), letters.get(1), Op.COLUMNS)) {
            return null;
        }
        Query rest = new Query(letters.subList(2, letters.size()), query.condition(), point, query.pass());
        return new AdviceLine.Pointwise(
                letters.get(0).letter(), letters.get(1).letter(), gathering(List.of(rest), total, context));
    }

    /**
     * Whether the coordinate is just this loop variable, and the variable runs from 1 to {@code last}, which is the
     * number of rows or of columns.
     */
    private static boolean runsThrough(Term coordinate, Binder binder, Op last) {
        return coordinate.equals(Term.read(binder.letter(), coordinate.span())) && binder.countsUpTo(last);
    }

    /**
     * Returns a procedure that adds each query's expression to {@code total}. It does so once for each value of the
     * query's loop variables (such as i and j in {@code p(i, j)}) that meets the query's condition.
     */
    private static Procedure gathering(List<Query> queries, Variable total, Context context) {
        Span span = total.span();
        Scope scope = context.scope;
        List<Step> steps = new ArrayList<>();
        for (Query query : queries) {
            Term condition = Objects.requireNonNullElse(query.condition(), Term.truth(span, true));
            Step add = Step.simple(Action.ADD, span, scope, total, List.of(query.term()));
            Action action = query.letters().isEmpty() ? Action.IF : Action.RIF;
            steps.add(
                    new Step(action, span, scope, null, List.of(condition), query.letters(), List.of(add), List.of()));
        }
        Procedure procedure = new Procedure("advise", span, List.of());
        procedure.define(steps, context.frameSize);
        return procedure;
    }

    /** Reports an error if the procedures that the advice calls can refuse a move or end the game. */
    private static void forbidEndingTheTurn(Aspect aspect, Procedure advice, Diagnostics diagnostics) {
        Set<Procedure> seen = new HashSet<>();
        List<Step> stops = new ArrayList<>();
        Deque<Procedure> waiting = new ArrayDeque<>(List.of(advice));
        while (!waiting.isEmpty()) {
            Step.walk(waiting.remove().body(), step -> {
                if (step.action().flow() == Step.Flow.STOP) {
                    stops.add(step);
                }
                for (Term term : step.everyTerm()) {
                    if (term.op() == Op.CALL && seen.add(term.procedure())) {
                        waiting.add(term.procedure());
                    }
                }
            });
        }
        if (!stops.isEmpty()) {
            String place = stops.get(0).span().lineSeenFrom(aspect.span().source());
            diagnostics.error(
                    aspect.span(),
                    stops.get(0).action() == Action.REFUSE
                            ? tr("advice cannot refuse a move, but this leads to {0}", place)
                            : tr("advice cannot end the game, but this leads to {0}", place),
                    tr("let the advice call only procedures that return a value"));
        }
    }
}
