package dolduk.lang.optimise;

import dolduk.lang.ir.Option;
import dolduk.lang.ir.Procedure;
import dolduk.lang.ir.Term;
import java.util.Map;
import java.util.Objects;

/** A plan is one way to run a program with given options: literally as it was written, or optimised for speed. */
public final class Plan {
    /** The optimised plan inlines calls within inlined calls up to this depth. */
    public static final int MOST_INLINED = 6;

    private final Map<Option, Term> options;
    private final boolean literal;

    private Plan(Map<Option, Term> options, boolean literal) {
        this.options = Map.copyOf(options);
        this.literal = literal;
    }

    /** Returns the plan that runs the steps exactly as the checker built them. */
    public static Plan literal(Map<Option, Term> options) {
        return new Plan(options, true);
    }

    /**
     * Returns the plan in which options are replaced by their values, and the branches that those values make
     * unreachable are removed. Every {@code get} (the statement that waits for a move) is kept.
     */
    public static Plan optimised(Map<Option, Term> options) {
        return new Plan(options, false);
    }

    public boolean isLiteral() {
        return literal;
    }

    public Body body(Procedure procedure) {
        return literal ? new Body(procedure.body(), procedure.frameSize()) : new Optimiser(this, procedure).body();
    }

    /** Returns the constant that an {@code OPTION} term stands for. */
    public Term valueOf(Term term) {
        Option option = (Option) Objects.requireNonNull(term.symbol());
        return options.getOrDefault(option, option.defaultValue()).at(term.span());
    }
}
