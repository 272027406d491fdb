package dolduk.lang.optimise;

import static dolduk.lang.optimise.Terms.complement;
import static dolduk.lang.optimise.Terms.found;
import static dolduk.lang.optimise.Terms.intersection;
import static dolduk.lang.optimise.Terms.neverAbsent;
import static dolduk.lang.optimise.Terms.set;
import static dolduk.lang.optimise.Terms.truth;

import dolduk.lang.ir.Binder;
import dolduk.lang.ir.Op;
import dolduk.lang.ir.Term;
import dolduk.lang.ir.Type;
import dolduk.lang.ir.Variable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns a search into operations on whole sets, or into a shorter search. A search is a test that its body holds for
 * some or all values of a letter (a loop variable, such as i in {@code ALL(p)i}), and it is rewritten only if it has no
 * effects and cannot fail.
 */
final class SetAlgebra {
    private final FrameLayout frame;

    SetAlgebra(FrameLayout frame) {
        this.frame = frame;
    }

    /** Rewrites an {@code EXISTS} or {@code FOR_ALL} term whose operands have been rewritten already. */
    Term rewrite(Term search) {
        Variable letter = search.variable();
        Term domain = search.operand(0);
        Term body = search.operand(1);
        if (!search.isHarmless()) {
            return search;
        }
        Term covered = domain.op() == Op.POINTS ? cover(letter, body) : null;
        if (covered != null) {
            return Folding.fold(
                    search.op() == Op.FOR_ALL
                            ? truth(Op.SUBSET, domain.operand(0), covered)
                            : truth(Op.NON_EMPTY, intersection(domain.operand(0), covered)));
        }
        Term shorter = search.op() == Op.EXISTS ? exists(new Binder(letter, domain), body) : null;
        return shorter != null ? shorter : search;
    }

    private @Nullable Term exists(Binder binder, Term body) {
        Variable letter = binder.letter();
        Term domain = binder.domain();
        if (!domain.type().isFamily()) {
            return body.op() == Op.EXISTS ? overPoints(binder, body) : null;
        }
        if (Folding.isConstant(body) && body.value() != 0) {
            return domain.op() == Op.COMPONENTS
                    ? truth(Op.NON_EMPTY, intersection(domain.operand(0), domain.operand(1)))
                    : truth(
                            Op.GREATER,
                            Term.of(Op.COUNT, Type.NUMBER, domain.span(), domain),
                            Term.number(body.span(), 0));
        }
        if (body.op() == Op.SUBSET
                && body.operand(0).isPoint()
                && !body.operand(0).mentions(letter)) {
            Term union = unionOver(binder, body.operand(1));
            return union == null ? null : truth(Op.SUBSET, body.operand(0), union);
        }
        if (body.op() == Op.EQUAL && domain.type() == Type.POSITIONS && found(body.operand(1), letter)) {
            return body.operand(0).mentions(letter) ? null : truth(Op.AMONG, body.operand(0), domain);
        }
        return fromSeeds(binder, body);
    }

    /**
     * Returns the set of all values of the variable {@code point} for which the condition holds, or null if set
     * operations cannot express it.
     */
    private static @Nullable Term cover(Variable point, Term test) {
        switch (test.op()) {
            case NOT -> {
                Term inner = cover(point, test.operand(0));
                return inner == null ? null : complement(inner);
            }
            case AND, OR -> {
                Term left = cover(point, test.operand(0));
                Term right = left == null ? null : cover(point, test.operand(1));
                if (left == null || right == null) {
                    return null;
                }
                return test.op() == Op.AND ? intersection(left, right) : set(Op.UNION, left, right);
            }
            case NON_EMPTY -> {
                return presentAt(point, test.operand(0));
            }
            case SUBSET, OUTSIDE -> {
                return test.operand(1).mentions(point) ? null : compared(point, test);
            }
            default -> {
                return null;
            }
        }
    }

    private static @Nullable Term compared(Variable point, Term test) {
        Term left = test.operand(0);
        Term right = test.operand(1);
        boolean around = left.op() == Op.AROUND;
        Term present = presentAt(point, around ? left.operand(0) : left);
        if (present == null || (right.mayBeAbsent() && (around || test.op() == Op.OUTSIDE))) {
            return null;
        }
        Term within = around ? complement(set(Op.TOUCHING, complement(right))) : right;
        return intersection(present, test.op() == Op.SUBSET ? within : complement(within));
    }

    /**
     * Handles a term that is just the variable {@code point}, perhaps limited to some sets with {@code of}. It returns
     * the set in which the point must lie for the term to have a value, or null for any other term.
     */
    private static @Nullable Term presentAt(Variable point, Term set) {
        if (found(set, point)) {
            return Terms.everywhere(set);
        }
        Term inner =
                set.op() == Op.POINT_OF && !set.operand(1).mentions(point) ? presentAt(point, set.operand(0)) : null;
        return inner == null ? null : intersection(inner, set.operand(1));
    }

    /**
     * Returns a term for the union of {@code set} over all the values of the binder's letter. Returns null if the
     * operations in {@code set} do not distribute over union.
     */
    private static @Nullable Term unionOver(Binder binder, Term set) {
        if (found(set, binder.letter())) {
            return Terms.unionOf(binder.domain());
        }
        boolean distributes = switch (set.op()) {
            case EMPTIES -> true;
            case FLOOD, POINT_OF, INTERSECTION, DIFFERENCE -> !set.operand(1).mentions(binder.letter());
            default -> false;
        };
        Term inner = distributes ? unionOver(binder, set.operand(0)) : null;
        if (inner == null || set.op() == Op.EMPTIES) {
            return inner == null ? null : set(Op.EMPTIES, inner);
        }
        return set.op() == Op.POINT_OF ? intersection(inner, set.operand(1)) : set(set.op(), inner, set.operand(1));
    }

    /**
     * Turns a search through all rows and columns into a search through only the points that can satisfy its body, or
     * returns null if it cannot.
     */
    private @Nullable Term overPoints(Binder rows, Term inner) {
        Coordinates both = Coordinates.of(rows, new Binder(inner.variable(), inner.operand(0)));
        if (both == null) {
            return null;
        }
        Term body = inner.operand(1);
        Term needed = both.needs(body);
        // The body may hold even at a row and column where the board has no point, as in the corners of a hexagonal
        // board. So the search must still try every row and column.
        if (needed == null) {
            return null;
        }
        Variable point = frame.point(body.span());
        Term picked = both.replace(body, Term.of(Op.FOUND, Type.SET, body.span(), point));
        if (both.appearIn(picked)) {
            return Binder.quantify(Op.EXISTS, List.of(drawn(both, needed)), body);
        }
        Term whole = rewrite(search(point, Terms.everywhere(body), picked));
        return whole.op() != Op.EXISTS ? whole : search(point, neverAbsent(needed), picked);
    }

    /** Returns a single loop that sets the two letters to the row and the column of each point of the set in turn. */
    static Binder drawn(Coordinates both, Term set) {
        Term column = Term.read(both.column(), set.span());
        return new Binder(both.row(), Term.of(Op.COORDINATES, Type.NUMBERS, set.span(), set, column));
    }

    private static Term search(Variable point, Term set, Term body) {
        Term points = Term.of(Op.POINTS, Type.SETS, set.span(), set);
        return Binder.quantify(Op.EXISTS, List.of(new Binder(point, points)), body);
    }

    /**
     * Rewrites a search that tests the liberties of each connected group (such as a chain of stones) next to one point.
     * It returns null for any other search. The groups may be tested in any order and more than once, so the test
     * starts from each neighbour of the point, and the flood fill can stop at the first liberty that decides the test.
     */
    @Nullable
    Term fromSeeds(Binder binder, Term body) {
        Term domain = binder.domain();
        if (domain.op() != Op.COMPONENTS
                || domain.operand(0).op() != Op.AROUND
                || !domain.isHarmless()
                || !body.isHarmless()) {
            return null;
        }
        Term centre = domain.operand(0).operand(0);
        Term test = body.op() == Op.NOT ? body.operand(0) : body;
        boolean ofLiberties = test.op() == Op.NON_EMPTY
                || (test.op() == Op.SUBSET && !test.operand(1).mentions(binder.letter()));
        if (!(centre.isPoint() || centre.op() == Op.CURRENT)
                || !ofLiberties
                || test.operand(0).op() != Op.LIBERTIES
                || !found(test.operand(0).operand(0), binder.letter())) {
            return null;
        }
        Variable seed = frame.point(body.span());
        Term component = set(Op.FLOOD, Term.of(Op.FOUND, Type.SET, body.span(), seed), domain.operand(1));
        Term liberties = set(Op.LIBERTIES, component);
        Term asked =
                test.op() == Op.SUBSET ? truth(Op.SUBSET, liberties, test.operand(1)) : truth(Op.NON_EMPTY, liberties);
        return search(
                seed,
                intersection(domain.operand(0), domain.operand(1)),
                body.op() == Op.NOT ? Term.not(asked) : asked);
    }
}
