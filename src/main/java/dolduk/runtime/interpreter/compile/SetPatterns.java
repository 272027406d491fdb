package dolduk.runtime.interpreter.compile;

import dolduk.lang.ir.BuiltIn;
import dolduk.lang.ir.Op;
import dolduk.lang.ir.Reads;
import dolduk.lang.ir.Term;
import dolduk.lang.ir.Type;
import dolduk.lang.ir.Variable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Recognises the set expressions for which {@link Fuser} has a node that does less work. A term is <em>harmless</em> if
 * it changes nothing and cannot fail.
 */
final class SetPatterns {
    private SetPatterns() {}

    /**
     * If the term is a harmless union of {@code RAY} calls that differ only in their constant directions, returns those
     * calls. For any other term it returns an empty list.
     */
    static List<Term> star(Term set) {
        List<Term> rays = new ArrayList<>();
        return set.op() == Op.UNION && set.isHarmless() && addRays(set, rays) ? rays : List.of();
    }

    private static boolean addRays(Term set, List<Term> rays) {
        if (set.op() == Op.UNION) {
            return addRays(set.operand(1), rays) && addRays(set.operand(0), rays);
        }
        rays.add(set);
        return set.op() == Op.BUILT_IN
                && set.builtIn() == BuiltIn.RAY
                && set.operands().subList(0, 2).equals(rays.get(0).operands().subList(0, 2))
                && set.operand(2).op() == Op.CONSTANT
                && set.operand(3).op() == Op.CONSTANT;
    }

    /**
     * Tells whether a {@code LET}, which stores a value in a variable and then computes a body, may skip the body when
     * the value is the empty set, because the body would be empty too.
     */
    static boolean needsItsValue(Term let) {
        return let.operand(0).type() == Type.SET
                && let.operand(1).isHarmless()
                && isEmpty(let.operand(1), Set.of(let.variable()));
    }

    /** Tells whether the set is sure to be empty whenever all the variables in {@code empty} are. */
    private static boolean isEmpty(Term set, Set<Variable> empty) {
        return switch (set.op()) {
            case CONSTANT -> true;
            case VARIABLE -> empty.contains(set.variable());
            case EMPTIES, AROUND, LIBERTIES, DIFFERENCE -> isEmpty(set.operand(0), empty);
            case BUILT_IN ->
                (set.builtIn() == BuiltIn.SHIFT || set.builtIn() == BuiltIn.RAY) && isEmpty(set.operand(0), empty);
            case UNION -> isEmpty(set.operand(0), empty) && isEmpty(set.operand(1), empty);
            case INTERSECTION -> isEmpty(set.operand(0), empty) || isEmpty(set.operand(1), empty);
            case CHOOSE -> isEmpty(set.operand(1), empty) && isEmpty(set.operand(2), empty);
            case LET -> {
                Set<Variable> inner = new HashSet<>(empty);
                inner.remove(set.variable());
                if (set.operand(0).type() == Type.SET && isEmpty(set.operand(0), empty)) {
                    inner.add(set.variable());
                }
                yield isEmpty(set.operand(1), inner);
            }
            default -> false;
        };
    }

    /**
     * If a set is worked out from the board's shape and one set variable alone, returns the term that reads that
     * variable. It returns null for any other set, and for one that is too cheap for its results to be worth caching.
     */
    static @Nullable Term soleSource(Term set) {
        Set<Term> sources = new HashSet<>();
        boolean worthIt = set.isHarmless()
                && !set.isPoint()
                && addSources(set, Set.of(), sources)
                && sources.size() == 1
                && set.has(part -> part.op() == Op.BUILT_IN);
        return worthIt ? sources.iterator().next() : null;
    }

    /** Collects the variables that the term reads and does not bind. Returns false if it reads anything else that can change. */
    private static boolean addSources(Term term, Set<Variable> bound, Set<Term> sources) {
        if (term.op() == Op.VARIABLE) {
            if (bound.contains(term.variable())) {
                return true;
            }
            sources.add(term);
            return term.type() == Type.SET && sources.size() == 1 && !term.mayBeAbsent();
        } else if (term.op() == Op.LET) {
            Set<Variable> inner = new HashSet<>(bound);
            inner.add(term.variable());
            return addSources(term.operand(0), bound, sources) && addSources(term.operand(1), inner, sources);
        }
        boolean fixed = term.reads() == Reads.NOTHING;
        for (int i = term.operands().size() - 1; fixed && i >= 0; i--) {
            fixed = addSources(term.operand(i), bound, sources);
        }
        return fixed;
    }
}
