package dolduk.runtime.interpreter.compile;

import dolduk.diagnostic.Span;
import dolduk.lang.ir.Op;
import dolduk.lang.ir.Term;
import dolduk.lang.ir.Variable;
import dolduk.runtime.interpreter.node.Connections;
import dolduk.runtime.interpreter.node.Fused;
import dolduk.runtime.interpreter.node.FusedSets;
import dolduk.runtime.interpreter.node.NumberNode;
import dolduk.runtime.interpreter.node.NumberNode.Leaf;
import dolduk.runtime.interpreter.node.PointNode;
import dolduk.runtime.interpreter.node.SearchNode;
import dolduk.runtime.interpreter.node.SetNode;
import dolduk.runtime.interpreter.node.TruthNode;
import java.util.List;

/**
 * Builds the nodes of the optimised plan, the version of a program that runs when nobody is tracing
 * it. The nodes report to no observer, and the commonest groups of operations become a single node
 * from {@link Fused} or {@link Connections}.
 */
final class Fuser extends TermCompiler {
    /** Counts the {@link FusedSets.Tabulated} nodes, which cache a set for each point, that have been built. */
    private int tables;

    /**
     * This is true while the body of a {@link FusedSets.Tabulated} node is being built. The sets
     * inside that body need no caches of their own.
     */
    private boolean tabulating;

    Fuser(Compiler compiler) {
        super(compiler);
    }

    @Override
    boolean isWatched() {
        return false;
    }

    @Override
    NumberNode plainNumber(Term term) {
        if (term.op() == Op.OPPOSITE && term.operand(0).op() == Op.SIDE) {
            return new Leaf(Leaf.Kind.SIDE, 1);
        }
        if (term.op() == Op.PLUS && isNearLocal(term)) {
            return new NumberNode.Offset(slot(term), offset(term), term.span());
        }
        return switch (term.op()) {
            case CHOOSE -> new Fused.Choose(truth(term.operand(0)), number(term.operand(1)), number(term.operand(2)));
            case LET -> new Fused.Let(term.variable().slot(), node(term.operand(0)), number(term.operand(1)));
            default -> super.plainNumber(term);
        };
    }

    private static boolean isLocal(Term term) {
        return term.op() == Op.VARIABLE && !term.variable().isGlobal();
    }

    @Override
    TruthNode plainTruth(Term term) {
        if (term.op() == Op.CHOOSE || (term.op() == Op.LET && term.variable().kind() != Variable.Kind.TEMPORARY)) {
            return new TruthNode.OfNumber(plainNumber(term));
        }
        if (term.op() == Op.NON_EMPTY) {
            return nonEmpty(term);
        }
        if (term.op() == Op.EQUAL
                && term.operand(0).op() == Op.SIZE
                && isComponentAtPoint(term.operand(0).operand(0))
                && term.operand(1).equals(Term.number(term.span(), 1))) {
            Term component = term.operand(0).operand(0);
            return new Connections.IsLone(point(component.operand(0)), set(component.operand(1)));
        }
        boolean compared = (term.op() == Op.SUBSET || term.op() == Op.OUTSIDE) && term.isHarmless();
        if (compared
                && term.operand(0).isPoint()
                && (term.op() == Op.SUBSET || !term.operand(1).mayBeAbsent())) {
            return new Fused.PointIn(point(term.operand(0)), set(term.operand(1)), term.op() == Op.SUBSET);
        }
        return compared && term.op() == Op.SUBSET
                ? subset(term, term.operand(0), term.operand(1))
                : super.plainTruth(term);
    }

    private TruthNode subset(Term term, Term left, Term right) {
        if (isLibertiesOfChain(left)) {
            Term chain = left.operand(0);
            return new Connections.LibertiesWithin(point(chain.operand(0)), content(chain.operand(1)), set(right));
        }
        Term component = left.op() == Op.EMPTIES ? left.operand(0) : left;
        if (isComponentAtPoint(component)) {
            return new Connections.ComponentWithin(
                    point(component.operand(0)), set(component.operand(1)), left.op() == Op.EMPTIES, set(right));
        }
        if (left.op() == Op.LIBERTIES || (left.op() == Op.AROUND && !isOnePoint(left.operand(0)))) {
            return new Connections.AroundWithin(set(left.operand(0)), left.op() == Op.LIBERTIES, set(right));
        }
        return super.plainTruth(term);
    }

    private static boolean isComponentAtPoint(Term set) {
        return set.op() == Op.FLOOD && isOnePoint(set.operand(0));
    }

    private TruthNode nonEmpty(Term term) {
        Term set = term.operand(0);
        if (set.op() == Op.POINT && set.operand(2).op() == Op.HOLDING) {
            return holds(set.operand(0), set.operand(1), content(set.operand(2)));
        }
        if (isLibertiesOfChain(set)) {
            return new Connections.HasLiberty(
                    point(set.operand(0).operand(0)), content(set.operand(0).operand(1)));
        }
        return super.plainTruth(term);
    }

    private TruthNode holds(Term row, Term column, NumberNode content) {
        Fused.Holds general = new Fused.Holds(number(row), number(column), content);
        return isNearLocal(row) && isNearLocal(column)
                ? new Fused.HoldsNear(slot(row), offset(row), slot(column), offset(column), content, general)
                : general;
    }

    /** Tells whether the term is a local variable, or a local variable plus a constant that fits in an int. */
    private static boolean isNearLocal(Term term) {
        return isLocal(term)
                || (term.op() == Op.PLUS
                        && isLocal(term.operand(0))
                        && term.operand(1).op() == Op.CONSTANT
                        && offset(term) == (int) offset(term));
    }

    private static int slot(Term nearLocal) {
        return (isLocal(nearLocal) ? nearLocal : nearLocal.operand(0))
                .variable()
                .slot();
    }

    private static long offset(Term nearLocal) {
        return isLocal(nearLocal) ? 0 : nearLocal.operand(1).value();
    }

    /** Tells whether the term is the liberties ({@code z-}) of the chain of stones at one point. */
    private static boolean isLibertiesOfChain(Term set) {
        return set.op() == Op.LIBERTIES
                && isComponentAtPoint(set.operand(0))
                && isStones(set.operand(0).operand(1));
    }

    private static boolean isOnePoint(Term set) {
        return set.isPoint() || set.op() == Op.CURRENT || set.op() == Op.LATEST;
    }

    private static boolean isStones(Term set) {
        return set.op() == Op.HOLDING && !set.operand(0).isEmptyColour();
    }

    private PointNode point(Term term) {
        return (PointNode) set(term);
    }

    private NumberNode content(Term holding) {
        return number(holding.operand(0));
    }

    @Override
    SetNode plainSet(Term term) {
        Term source = tabulating ? null : SetPatterns.soleSource(term);
        if (source == null) {
            return computedSet(term);
        }
        tabulating = true;
        SetNode node = new FusedSets.Tabulated(tables++, set(source), computedSet(term));
        tabulating = false;
        return node;
    }

    private SetNode computedSet(Term term) {
        List<Term> rays = SetPatterns.star(term);
        if (!rays.isEmpty()) {
            long[] steps = rays.stream()
                    .flatMap(ray -> ray.operands().subList(2, 4).stream())
                    .mapToLong(Term::value)
                    .toArray();
            return new FusedSets.Star(
                    set(rays.get(0).operand(0)), set(rays.get(0).operand(1)), steps);
        }
        if (term.op() == Op.INTERSECTION && term.operand(1).isHarmless()) {
            return new FusedSets.Meet(set(term.operand(0)), set(term.operand(1)));
        }
        if (term.op() == Op.UNION && term.operand(1).op() == Op.CONSTANT) {
            return new Fused.NeverAbsent(set(term.operand(0)));
        }
        if (term.op() == Op.POINT && term.operand(2).op() == Op.HOLDING) {
            return new Fused.PointHolding(number(term.operand(0)), number(term.operand(1)), content(term.operand(2)));
        }
        if (term.op() == Op.AROUND && isOnePoint(term.operand(0))) {
            return new Connections.AroundPoint(point(term.operand(0)));
        }
        if (isComponentAtPoint(term)) {
            return new Connections.ComponentAt(point(term.operand(0)), set(term.operand(1)));
        }
        return switch (term.op()) {
            case CHOOSE -> new FusedSets.Choose(truth(term.operand(0)), set(term.operand(1)), set(term.operand(2)));
            case LET ->
                SetPatterns.needsItsValue(term)
                        ? new FusedSets.LetUnlessEmpty(
                                term.variable().slot(), set(term.operand(0)), set(term.operand(1)))
                        : new FusedSets.Let(term.variable().slot(), node(term.operand(0)), set(term.operand(1)));
            default -> super.plainSet(term);
        };
    }

    @Override
    TruthNode search(Variable letter, Term domain, TruthNode body, boolean stopAt, Span span) {
        Term set = domain.op() == Op.POINTS ? domain.operand(0) : domain;
        if (set.op() == Op.INTERSECTION
                && set.operand(0).op() == Op.AROUND
                && isOnePoint(set.operand(0).operand(0))) {
            return new SearchNode.OverNeighbours(
                    new SearchNode.Parts(letter.slot(), body, stopAt, span),
                    point(set.operand(0).operand(0)),
                    set(set.operand(1)));
        }
        return super.search(letter, domain, body, stopAt, span);
    }
}
