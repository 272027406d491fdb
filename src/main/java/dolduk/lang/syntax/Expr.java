package dolduk.lang.syntax;

import dolduk.diagnostic.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An expression or a condition as it was written. Grouping brackets leave no node. */
public sealed interface Expr {
    Span span();

    /** Returns the expressions directly inside this one, in source order. */
    default List<Expr> parts() {
        return List.of();
    }

    record Numeral(Span span, long value) implements Expr {}

    record Text(Span span, String value) implements Expr {}

    record Truth(Span span, boolean value) implements Expr {}

    record EmptySet(Span span) implements Expr {}

    /** Points that are listed by name, as in <code>{D1..F3 E5}</code>. Each area is one point, or two opposite corners. */
    record Points(Span span, List<List<Name>> areas) implements Expr {
        /**
         * Returns the name if there is only one, since <code>{X}</code> may be the variable X in grouping braces rather
         * than a point. Otherwise returns null.
         */
        public @Nullable Name alone() {
            return areas.size() == 1 && areas.get(0).size() == 1 ? areas.get(0).get(0) : null;
        }
    }

    /**
     * A name with no brackets after it: a variable, a loop variable (such as i in {@code ALL(p)i}), an option, a colour
     * or {@code p/q}, or a built-in such as {@code BOARD}.
     */
    record Name(Span span, String text) implements Expr {
        /**
         * In a call such as {@code used F(X)}, the callee's name is stored with this prefix, which no declared name can
         * have.
         */
        @SuppressWarnings("Untranslated") // This is a keyword.
        public static final String USED = "used ";

        /**
         * Tells whether this is the callee of {@code used F(X)}, which means the F that came in with {@code use}, even
         * if the program has replaced it.
         */
        public boolean isUsed() {
            return text.startsWith(USED);
        }

        /** Whether the text is {@code p/q} or {@code q/p}, which stand for each colour in turn. */
        public static boolean isPair(String text) {
            return text.equals("p/q") || text.equals("q/p");
        }
    }

    /**
     * A name with brackets, written {@code callee(side: arguments)subscripts}. It is a point such as {@code p(i, j)}, a
     * register (a stored list) such as {@code R(p)}, a built-in such as {@code reACT(p:X)}, or a call.
     *
     * @param subscripts the letters after the closing bracket, as in {@code T(p)uv}, each as a name of its own
     */
    record Apply(Span span, Name callee, @Nullable Name side, List<Expr> arguments, List<Name> subscripts)
            implements Expr {
        /** Whether this has the form of a register's declaration, such as {@code R(p/q)}. */
        public boolean isRegisterHeader() {
            return arguments.size() == 1 && arguments.get(0) instanceof Name colours && Name.isPair(colours.text());
        }

        @Override
        public List<Expr> parts() {
            List<Expr> parts = new ArrayList<>(List.of(callee));
            if (side != null) {
                parts.add(side);
            }
            parts.addAll(arguments);
            parts.addAll(subscripts);
            return parts;
        }
    }

    /** A point that must lie in a set, written {@code p(i, j)ofX}. */
    record Of(Span span, Apply point, Expr set) implements Expr {
        @Override
        public List<Expr> parts() {
            return List.of(point, set);
        }
    }

    /**
     * A prefix operation such as {@code z-X}. The operator is {@code s} (the empty points of X), {@code z} (its
     * liberties), {@code c} (its neighbours), {@code n} (its size), or {@code -} for negation.
     */
    record Prefix(Span span, char operator, Expr operand) implements Expr {
        @Override
        public List<Expr> parts() {
            return List.of(operand);
        }
    }

    record Not(Span span, Expr operand) implements Expr {
        @Override
        public List<Expr> parts() {
            return List.of(operand);
        }
    }

    record Binary(Span span, Operator operator, Expr left, Expr right) implements Expr {
        @Override
        public List<Expr> parts() {
            return List.of(left, right);
        }
    }

    /**
     * A quantified expression, written {@code A(letters in range) body}, where the range is optional. {@code A} means
     * "for all", {@code A≠} "not for all", and {@code E} "for some".
     */
    record Quantified(
            Span span,
            Quantifier quantifier,
            List<Name> letters,
            @Nullable Expr range,
            Expr body) implements Expr {
        @Override
        public List<Expr> parts() {
            return range == null ? List.of(body) : List.of(range, body);
        }
    }

    /** Stands for text that did not parse; the error has been reported. */
    record Broken(Span span) implements Expr {}

    enum Quantifier {
        FOR_ALL,
        NOT_FOR_ALL,
        EXISTS
    }
}
