package dolduk.lang.ir;

import java.util.List;

/** How many terms an operation or a statement takes, and of what sorts. */
final class Operands {
    private final Sort[] sorts;
    private final int fewest;
    private final int most;

    private Operands(Sort[] sorts, int fewest, int most) {
        this.sorts = sorts;
        this.fewest = fewest;
        this.most = most;
    }

    static Operands takes(Sort... sorts) {
        return new Operands(sorts, sorts.length, sorts.length);
    }

    /** Accepts operands of these sorts, of which any number may be left off the end. */
    static Operands takesUpTo(Sort... sorts) {
        return new Operands(sorts, 0, sorts.length);
    }

    static Operands takesAnyNumber() {
        return new Operands(new Sort[0], 0, Integer.MAX_VALUE);
    }

    /** Whether the terms fit. If one of them already has an error, it checks only how many terms there are. */
    boolean admit(List<Term> terms) {
        boolean fit = true;
        boolean broken = false;
        for (int i = 0; i < Math.min(terms.size(), sorts.length); i++) {
            fit &= sorts[i].admits(terms.get(i).type());
            broken |= terms.get(i).type() == Type.BROKEN;
        }
        return fewest <= terms.size() && terms.size() <= most && (fit || broken);
    }
}
