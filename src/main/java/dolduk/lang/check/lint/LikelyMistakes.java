package dolduk.lang.check.lint;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.Diagnostics;
import dolduk.diagnostic.Quotation;
import dolduk.diagnostic.Span;
import dolduk.lang.ir.Op;
import dolduk.lang.ir.Step;
import dolduk.lang.ir.Step.Action;
import dolduk.lang.ir.Term;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Warns of code that is legal but is usually a mistake, such as {@code &} written for {@code And}. */
final class LikelyMistakes {
    private final Diagnostics diagnostics;
    private @Nullable Step firstStoneOfP;
    private boolean otherSidePlays;

    LikelyMistakes(Diagnostics diagnostics) {
        this.diagnostics = diagnostics;
    }

    void check(Step step) {
        otherSidePlays |= step.action() == Action.CHANGE;
        boolean puts = step.action() == Action.PUT || step.action() == Action.PLACE;
        if (puts && step.term(0).op() != Op.SIDE) {
            otherSidePlays |= !step.term(0).isEmptyColour();
        } else if (puts && firstStoneOfP == null) {
            firstStoneOfP = step;
        }
        if (step.action() == Action.DISPLAY) {
            return;
        }
        List<Term> terms = step.everyTerm();
        for (int i = 0; i < terms.size(); i++) {
            Term term = terms.get(i);
            if (term.op() == Op.NON_EMPTY) {
                unionAsCondition(
                        term.operand(0),
                        i + 1 < terms.size() && terms.get(i + 1).op() == Op.NOT);
            } else if (term.op().comparesValues()) {
                sizeOfWhatMayBeAbsent(term, 0);
                sizeOfWhatMayBeAbsent(term, 1);
            }
        }
    }

    /**
     * Warns if only p, the side to move, ever places stones and the sides never change. Call it after {@link #check}
     * has seen every step.
     */
    void checkSides() {
        if (firstStoneOfP != null && !otherSidePlays) {
            diagnostics.warning(
                    firstStoneOfP.span(),
                    tr("the sides never change, so one side places every stone"),
                    tr("end the turn with change (q, p)"));
        }
    }

    /**
     * Warns of {@code X & Y} as a condition, since {@code &} is a union and not "and". {@code Non {X & Y}} is exempt
     * unless Y is a point, as it usually means "both are empty".
     */
    private void unionAsCondition(Term set, boolean underNon) {
        if (set.op() != Op.UNION || (underNon && !set.operand(1).isPoint())) {
            return;
        }
        Span left = set.operand(0).span();
        int right = Math.max(left.end(), set.operand(1).span().start());
        if (left.source().span(left.end(), right).text().contains("&")) {
            diagnostics.warning(
                    set.span(),
                    tr("& is a union, so as a condition this means \"or\""),
                    tr("for both, write And; for either, Or"));
        }
    }

    /**
     * Warns of a size test that is never true, such as {@code n-p(i, j) = 0}. A point has size 1, and a member of a
     * list has size at least 1. If the point or member does not exist, its size has no value at all, rather than 0, and
     * every comparison with it is false.
     */
    private void sizeOfWhatMayBeAbsent(Term test, int place) {
        Term size = test.operand(place);
        Term number = test.operand(1 - place);
        if (size.op() != Op.SIZE || number.op() != Op.CONSTANT) {
            return;
        }
        Term set = size.operand(0);
        if (!set.isPoint() && set.op() != Op.MEMBER && set.op() != Op.FOUND) {
            return;
        }
        long other = number.value();
        for (long points : set.isPoint() ? new long[] {1} : new long[] {1, Math.max(1, other), Long.MAX_VALUE}) {
            if ((place == 0 ? test.op().apply(points, other) : test.op().apply(other, points)) != 0) {
                return;
            }
        }
        String written = Quotation.of(set.span());
        boolean counts = other > 1 || (other == 1 && test.op() == (place == 0 ? Op.GREATER : Op.LESS));
        diagnostics.warning(
                test.span(),
                set.isPoint()
                        ? tr(
                                "this is never true: {0} is one point, or else is absent, which fails every comparison",
                                written)
                        : tr(
                                "this is never true: {0} has a point, or else is absent, which fails every comparison",
                                written),
                counts
                        ? tr("to count points, take a whole set, as in n-ALL(p) or n-ALL(r)")
                        : tr("for \"there is none\", write Non {0}", written));
    }
}
