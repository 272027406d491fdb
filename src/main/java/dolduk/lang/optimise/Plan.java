package dolduk.lang.optimise;

import dolduk.lang.ir.Option;
import dolduk.lang.ir.Procedure;
import dolduk.lang.ir.Term;
import java.util.Map;
import java.util.Objects;

/** One way to run a program under a setting of its options: as it was written, or rewritten for speed. */
public final class Plan {
    /** How many calls, one within another, the optimised plan may replace by their bodies. */
    public static final int MOST_INLINED = 6;

    private final Map<Option, Term> options;
    private final boolean literal;

    private Plan(Map<Option, Term> options, boolean literal) {
        this.options = Map.copyOf(options);
        this.literal = literal;
    }

    /** The checker's own steps. */
    public static Plan literal(Map<Option, Term> options) {
        return new Plan(options, true);
    }

    /** It has no option left in it, and nothing that the options switch off; each {@code get} is still there. */
    public static Plan optimised(Map<Option, Term> options) {
        return new Plan(options, false);
    }

    public boolean isLiteral() {
        return literal;
    }

    public Body body(Procedure procedure) {
        return literal ? new Body(procedure.body(), procedure.frameSize()) : new Optimiser(this, procedure).body();
    }

    /** The constant that an {@code OPTION} term stands for. */
    public Term valueOf(Term term) {
        Option option = (Option) Objects.requireNonNull(term.symbol());
        return options.getOrDefault(option, option.defaultValue()).at(term.span());
    }
}
