package dolduk.lang.check.lint;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.Diagnostics;
import dolduk.diagnostic.Edit;
import dolduk.diagnostic.Quotation;
import dolduk.diagnostic.Span;
import dolduk.lang.ir.Binder;
import dolduk.lang.ir.Op;
import dolduk.lang.ir.Step;
import dolduk.lang.ir.Step.Action;
import dolduk.lang.ir.Symbol;
import dolduk.lang.ir.Term;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Warns of single statements that cannot do what they seem to say. */
final class StatementWarnings {
    private final Diagnostics diagnostics;

    StatementWarnings(Diagnostics diagnostics) {
        this.diagnostics = diagnostics;
    }

    void check(Step step) {
        if (step.action() == Action.PUT && step.term(0).isEmptyColour() && holdsOnlyEmpty(step.term(1))) {
            diagnostics.warning(
                    step.span(),
                    tr("this does nothing: r(…) is a point only if it is already empty"),
                    tr("to empty a point whatever it holds, write move r to at(…)"));
        } else if (step.action().branches()) {
            for (Term part : step.term(0).conjuncts()) {
                addsWhatIsThere(part, step);
            }
            List<Term> terms = step.everyTerm();
            Map<Symbol, Integer> letterUses = new HashMap<>();
            for (Binder binder : step.letters()) {
                letterUses.put(binder.letter(), 0);
            }
            for (Term term : terms) {
                Integer uses = letterUses.get(term.symbol());
                if (uses != null) {
                    letterUses.put(term.symbol(), uses + 1);
                }
            }
            for (Term term : terms) {
                if (term.op() == Op.NOT && term.operand(0).op() == Op.NON_EMPTY) {
                    namedUnderNon(term, term.operand(0).operand(0), step, letterUses);
                }
            }
        }
    }

    private static boolean holdsOnlyEmpty(Term set) {
        return set.op() == Op.POINT
                && set.operand(2).op() == Op.HOLDING
                && set.operand(2).operand(0).isEmptyColour();
    }

    /**
     * Warns of {@code if < X ⊆ R(p)n > { add X to R(p)+ }}, which adds X to a list only if the list already covers it,
     * so that ⊄ was probably meant.
     */
    private void addsWhatIsThere(Term condition, Step branch) {
        Term test = condition;
        Term container = null;
        for (; test.op() == Op.EXISTS; test = test.operand(1)) {
            container = test.operand(0);
        }
        if (test.op() != Op.SUBSET && test.op() != Op.AMONG) {
            return;
        }
        Term right = test.operand(1);
        container = right.op() == Op.FOUND ? container : right.withoutUnion();
        if (container == null || container.op() != Op.MEMBERS) {
            return;
        }
        for (Step step : branch.then()) {
            if (step.action() == Action.DELETE) {
                return;
            }
            if (step.action() == Action.APPEND
                    && step.term(0).equals(test.operand(0))
                    && step.term(1).equals(container.operand(0))) {
                diagnostics.warning(
                        test.span(),
                        tr(
                                "line {0} adds {1} only where it is already within {2}",
                                step.span().line(),
                                Quotation.of(step.term(0).span()),
                                Quotation.of(step.term(1).span())),
                        tr("to add what is not there yet, write ⊄ (or !in)"),
                        negation(test));
            }
        }
    }

    /** Returns the edit that turns the test's {@code ⊆} into {@code ⊄}, or its {@code in} into {@code !in}. */
    private static @Nullable Edit negation(Term test) {
        Span whole = test.span();
        int left = test.operand(0).span().end();
        int right = test.operand(1).span().start();
        Matcher sign = Pattern.compile("⊆|∈|in").matcher(whole.source().text()).region(Math.min(left, right), right);
        return left >= whole.start() && sign.find()
                ? new Edit(
                        whole.source().span(sign.start(), sign.end()),
                        sign.group().equals("in") ? "!in" : "⊄")
                : null;
    }

    /**
     * Warns of {@code Non R(p)i} and {@code Non p(i, j)}. The search for values of i and j surrounds the whole
     * condition, including the {@code Non} ("not"). So these mean "there is one for which it fails", and not "there is
     * none".
     *
     * @param letterUses how often the condition mentions each loop variable of this {@code if} or {@code rif}, such as
     *     i in {@code ALL(p)i}
     */
    private void namedUnderNon(Term not, Term set, Step branch, Map<Symbol, Integer> letterUses) {
        if (set.op() == Op.FOUND && letterUses.containsKey(set.variable())) {
            diagnostics.warning(
                    not.span(),
                    tr(
                            "this is never true: {0} is searched outside Non, and no member is empty",
                            set.variable().name()),
                    tr("for \"there is none\", write m or n as the subscript"));
        } else if (set.op() == Op.POINT
                && branch.action() == Action.IF
                && letterUses.getOrDefault(set.operand(0).symbol(), 0) == 1
                && letterUses.getOrDefault(set.operand(1).symbol(), 0) == 1) {
            diagnostics.warning(
                    not.span(),
                    tr("the letters are searched outside Non, so this means \"some point is not one\""),
                    tr("for \"there is none\", write m, n as the coordinates"));
        }
    }
}
