package dolduk.lang.check;

import static dolduk.diagnostic.text.Messages.marktr;
import static dolduk.diagnostic.text.Messages.tr;
import static dolduk.diagnostic.text.Messages.trMarked;

import dolduk.board.Position;
import dolduk.diagnostic.Advice;
import dolduk.diagnostic.Quotation;
import dolduk.diagnostic.Span;
import dolduk.lang.check.lint.NameAdvice;
import dolduk.lang.ir.Op;
import dolduk.lang.ir.Term;
import dolduk.lang.ir.Type;
import dolduk.lang.ir.Variable;
import dolduk.lang.syntax.Expr;
import dolduk.lang.syntax.Expr.Name;
import dolduk.lang.syntax.Operator;

/**
 * Builds the terms (checked expressions) for literals, colours and operators, and converts a term to the type that is
 * needed where it stands. A <em>family</em> is a numbered list of sets or positions.
 */
final class Values {
    private final Context context;

    Values(Context context) {
        this.context = context;
    }

    /**
     * Builds the term of a literal. Any other expression gives a placeholder of the type {@link Type#BROKEN}, and no
     * error is reported.
     */
    static Term literal(Expr expr) {
        if (expr instanceof Expr.Numeral numeral) {
            return Term.number(expr.span(), numeral.value());
        }
        if (expr instanceof Expr.Text text) {
            return Term.text(expr.span(), text.value());
        }
        if (expr instanceof Expr.Truth truth) {
            return Term.truth(expr.span(), truth.value());
        }
        return expr instanceof Expr.EmptySet ? Term.constant(Type.SET, expr.span(), 0) : Term.broken(expr.span());
    }

    /**
     * Builds the term of an expression of any type. A family of sets stays a list here, whereas {@link #shown} turns it
     * into the union of those sets.
     */
    Term value(Expr expr) {
        if (expr instanceof Name name) {
            return context.names.value(name);
        }
        if (expr instanceof Expr.Apply apply) {
            return context.forms.applied(apply);
        }
        if (expr instanceof Expr.Points points) {
            return context.board.points(points);
        }
        if (expr instanceof Expr.Of of) {
            return context.forms.pointOf(of);
        }
        if (expr instanceof Expr.Prefix prefix) {
            return prefixed(prefix);
        }
        if (expr instanceof Expr.Quantified quantified && Families.isWhole(quantified, false)) {
            return context.families.whole(quantified);
        }
        if (Conditions.isCondition(expr)) {
            return context.conditions.condition(expr);
        }
        return expr instanceof Expr.Binary binary ? operation(binary) : literal(expr);
    }

    /** Builds a value that can be displayed or stored, so a family of sets becomes the union of its members. */
    Term shown(Expr expr) {
        Term term = value(expr);
        return switch (term.type()) {
            case SETS -> fit(term, Type.SET);
            case POSITIONS -> fit(term, Type.POSITION);
            case UNKNOWN -> fit(term, Type.NUMBER);
            default -> term;
        };
    }

    /**
     * Whether the expression is a set that stands where a true or false value is wanted, and so is read as a condition.
     */
    boolean isTested(Expr expr, Type wanted) {
        return wanted == Type.TRUTH && context.types.typeOf(expr, context.scope) == Type.SET;
    }

    /** Builds a value that is passed or returned as the wanted type. The caller must still {@link #fit} it. */
    Term valueAs(Expr expr, Type wanted) {
        return isTested(expr, wanted) ? context.conditions.condition(expr) : value(expr);
    }

    Term number(Expr expr) {
        return fit(value(expr), Type.NUMBER);
    }

    Term set(Expr expr) {
        return fit(value(expr), Type.SET);
    }

    Term range(Expr expr) {
        if (expr instanceof Expr.Binary range && range.operator() == Operator.RANGE) {
            return Term.of(Op.RANGE, Type.NUMBERS, expr.span(), number(range.left()), number(range.right()));
        }
        return context.error(expr.span(), tr("a letter runs through a range of numbers"), tr("write it as k in 1..4"));
    }

    Term fit(Term term, Type wanted) {
        return fit(term, wanted, marktr("{0} is needed here"), wanted);
    }

    /**
     * Converts the term to the wanted type, or reports an error if it cannot be converted.
     *
     * @param need the untranslated end of the message "X is a set, but …", which is formatted with {@code arguments}
     *     only on an error
     */
    Term fit(Term term, Type wanted, String need, Object... arguments) {
        Type type = term.type();
        if (type == wanted || type == Type.BROKEN) {
            return term;
        }
        if (type == Type.UNKNOWN) {
            return Term.constant(wanted, term.span(), 0);
        }
        if (type == Type.SETS && wanted == Type.SET) {
            return Term.of(Op.UNION_OF, Type.SET, term.span(), term);
        }
        if (type.isFamily() && wanted == Type.NUMBER) {
            return Term.of(Op.COUNT, Type.NUMBER, term.span(), term);
        }
        String conflict = type == Type.COLOUR
                ? tr("a colour cannot be stored, passed or computed with")
                : trMarked(need, arguments);
        return context.error(
                term.span(), tr("{0} is {1}, but {2}", Quotation.of(term.span()), type, conflict), hint(term, wanted));
    }

    private String hint(Term term, Type wanted) {
        Type type = term.type();
        String letter = term.op() == Op.VARIABLE ? context.board.quotedLetter(term.variable()) : null;
        if (letter != null && wanted == Type.TEXT) {
            return tr("write the piece's letter, {0}", letter);
        }
        if (term.op() == Op.NON_ZERO && wanted == Type.NUMBER) {
            return tr(
                    "{0} alone is the points where it is not 0; {0}(X) is its sum on X",
                    term.amount().name());
        }
        if (type == Type.SET && wanted == Type.NUMBER) {
            return tr(
                    "n-X counts the points of a set, COUNT(F) the members of a family; & joins sets and ∖ takes away");
        }
        if (type == Type.COLOUR) {
            return tr("test one with p = black, and take its stones with ALL(p)");
        }
        if (type == Type.POSITIONS) {
            return tr("pick a member with a subscript, or test BOARD in {0}", Quotation.of(term.span()));
        }
        if (type == Type.NUMBER && wanted == Type.TRUTH) {
            return tr("compare it, as in {0} ≠ 0", Quotation.of(term.span()));
        }
        if (type == Type.TRUTH && wanted == Type.NUMBER) {
            return tr("comparisons do not chain: write 1 < X And X < 5, or X in 2..4");
        }
        return switch (wanted) {
            case SET -> tr("a set is written like at(i, j), ALL(p), R(p)i or {}");
            case POSITION -> tr("the position is BOARD");
            default -> tr("each variable, parameter and register keeps one type");
        };
    }

    /** Builds a colour from p, q, black or white. If {@code orEmpty} is set, r (an empty point) is accepted too. */
    Term colour(Expr expr, boolean orEmpty) {
        Span span = expr.span();
        String name = expr instanceof Name word ? Words.inPass(word.text(), context.scope.pass()) : "";
        if (!Words.isColourOrEmpty(name) || (name.equals("r") && !orEmpty)) {
            String hint = orEmpty ? tr("write p, q, black or white, or r") : tr("write p, q, black or white");
            return context.error(
                    span,
                    tr("a colour is needed here, not {0}", Quotation.of(span)),
                    NameAdvice.retyped(span, name).orElse(new Advice(hint, null)));
        }
        Term side = Term.of(Op.SIDE, Type.COLOUR, span);
        return switch (name) {
            case "p" -> side;
            case "q" -> Term.of(Op.OPPOSITE, Type.COLOUR, span, side);
            case "black" -> Term.constant(Type.COLOUR, span, Position.BLACK);
            case "white" -> Term.constant(Type.COLOUR, span, Position.WHITE);
            default -> Term.constant(Type.COLOUR, span, Position.EMPTY);
        };
    }

    private Term prefixed(Expr.Prefix prefix) {
        Span span = prefix.span();
        if (prefix.operator() == '-') {
            return Term.of(Op.MINUS, Type.NUMBER, span, Term.number(span, 0), number(prefix.operand()));
        }
        Term operand = value(prefix.operand());
        if (prefix.operator() == 'n') {
            return Term.of(Op.SIZE, Type.NUMBER, span, fit(operand, Type.SET));
        }
        Op op = prefix.operator() == 's' ? Op.EMPTIES : prefix.operator() == 'z' ? Op.LIBERTIES : Op.AROUND;
        if (operand.type() != Type.SETS) {
            return Term.of(op, Type.SET, span, fit(operand, Type.SET));
        }
        Variable member = context.binder("m", operand.span(), operand).letter();
        Term each = Term.of(op, Type.SET, span, Term.of(Op.FOUND, Type.SET, operand.span(), member));
        return Term.of(Op.COMMON, Type.SET, span, member, operand, each);
    }

    private Term operation(Expr.Binary binary) {
        Span span = binary.span();
        if (binary.operator() == Operator.RANGE) {
            return context.error(span, tr("a range stands only after in"), tr("write k in {0}", Quotation.of(span)));
        }
        Op op = op(binary.operator());
        return binary.operator().joinsSets()
                ? Term.of(op, Type.SET, span, set(binary.left()), set(binary.right()))
                : Term.of(op, Type.NUMBER, span, number(binary.left()), number(binary.right()));
    }

    /**
     * Returns the operation for an operator other than ⊆ and ⊄, whose operations depend on the operands' types and are
     * chosen by {@link Conditions}.
     */
    static Op op(Operator operator) {
        return switch (operator) {
            case OR -> Op.OR;
            case AND -> Op.AND;
            case EQUAL -> Op.EQUAL;
            case NOT_EQUAL -> Op.NOT_EQUAL;
            case LESS -> Op.LESS;
            case GREATER -> Op.GREATER;
            case AT_MOST -> Op.AT_MOST;
            case AT_LEAST -> Op.AT_LEAST;
            case RANGE -> Op.RANGE;
            case UNION -> Op.UNION;
            case INTERSECTION -> Op.INTERSECTION;
            case DIFFERENCE -> Op.DIFFERENCE;
            case PLUS -> Op.PLUS;
            case MINUS -> Op.MINUS;
            case TIMES -> Op.TIMES;
            case DIVIDE -> Op.DIVIDE;
            case REMAINDER -> Op.REMAINDER;
            case WITHIN, NOT_WITHIN -> throw new IllegalArgumentException(operator + " has several operations");
        };
    }
}
