package dolduk.lang.optimise;

import dolduk.diagnostic.Span;
import dolduk.lang.ir.Type;
import dolduk.lang.ir.Variable;

/** Hands out the slots that the optimiser's rewrites add to one procedure's frame. */
final class FrameLayout {
    private int size;

    FrameLayout(int size) {
        this.size = size;
    }

    int size() {
        return size;
    }

    /** Returns a copy of another procedure's variable, with a new slot in this frame. */
    Variable copyOf(Variable other) {
        return new Variable(other.name(), other.span(), other.type(), other.kind(), size++);
    }

    /** Returns a new unnamed variable for a loop that runs through the points of a set. */
    Variable point(Span span) {
        return new Variable("", span, Type.SET, Variable.Kind.LETTER, size++);
    }
}
