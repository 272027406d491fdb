package dolduk.lang.ir;

import dolduk.diagnostic.Span;

/** A constant set of points that a program declares with {@code region}. */
public final class Region extends Symbol {
    private final Term points;

    public Region(String name, Span span, Term points) {
        super(name, span, Type.SET);
        this.points = points;
    }

    public Term points() {
        return points;
    }
}
