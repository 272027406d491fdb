package dolduk.lang.check;

import static dolduk.diagnostic.text.Messages.marktr;
import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.Span;
import dolduk.diagnostic.Spelling;
import dolduk.lang.check.Context.Open;
import dolduk.lang.ir.Binder;
import dolduk.lang.ir.Op;
import dolduk.lang.ir.Option;
import dolduk.lang.ir.Scope;
import dolduk.lang.ir.Term;
import dolduk.lang.ir.Type;
import dolduk.lang.ir.Variable;
import dolduk.lang.syntax.Expr;
import dolduk.lang.syntax.Expr.Binary;
import dolduk.lang.syntax.Expr.Name;
import dolduk.lang.syntax.Expr.Quantified;
import dolduk.lang.syntax.Expr.Quantifier;
import dolduk.lang.syntax.Operator;
import java.util.ArrayList;
import java.util.List;

/**
 * Builds the terms (checked expressions) of conditions. The letters m and n are <em>anonymous</em>: each use means
 * "some", so {@code X ⊆ ALL(p)n} says that X lies in some chain of p's. Each use becomes an explicit {@code EXISTS}
 * around its comparison.
 */
final class Conditions {
    private final Context context;

    Conditions(Context context) {
        this.context = context;
    }

    /** Whether the expression is a comparison, a logical operation or a quantified condition. */
    static boolean isCondition(Expr expr) {
        if (expr instanceof Binary binary) {
            return binary.operator().compares()
                    || binary.operator() == Operator.AND
                    || binary.operator() == Operator.OR;
        }
        return expr instanceof Expr.Not
                || (expr instanceof Quantified quantified && !Families.isWhole(quantified, true));
    }

    /**
     * Whether the quantifier runs through the points of a set, as {@code A(s)}, {@code E(z)} and {@code A(c)} do. For
     * example, {@code A(z) z-X ⊆ Y} compares each liberty of X with Y.
     */
    static boolean isPointwise(Quantified quantified) {
        return quantified.letters().size() == 1
                && "szc".contains(quantified.letters().get(0).text());
    }

    /**
     * Whether the expression compares the number of members in a family (a numbered list of sets), as
     * {@code A(m) R(p)m ≠ 1} does.
     */
    static boolean isCount(Quantified quantified, TypeInference types, Scope scope) {
        return quantified.quantifier() == Quantifier.FOR_ALL
                && quantified.range() == null
                && quantified.body() instanceof Binary test
                && test.operator().compares()
                && Families.isWhole(Families.texts(quantified.letters()), test.left(), false)
                && isNumeric(types.typeOf(test.right(), scope));
    }

    private static boolean isNumeric(Type type) {
        return type == Type.NUMBER || type == Type.NUMBERS;
    }

    Term condition(Expr expr) {
        Span span = expr.span();
        if (!isCondition(expr)) {
            Open open = context.open(() -> truthOf(context.values.value(expr)));
            return Binder.quantify(Op.EXISTS, open.anonymous(), open.term());
        }
        if (expr instanceof Expr.Not not) {
            return Term.of(Op.NOT, Type.TRUTH, span, condition(not.operand()));
        }
        if (expr instanceof Quantified quantified) {
            return isPointwise(quantified) ? pointwise(quantified) : quantified(quantified);
        }
        Binary binary = (Binary) expr;
        if (binary.operator().compares()) {
            return comparison(binary);
        }
        Op op = Values.op(binary.operator());
        return Term.of(op, Type.TRUTH, span, condition(binary.left()), condition(binary.right()));
    }

    private Term truthOf(Term value) {
        Span span = value.span();
        if (value.type() == Type.SET || value.type() == Type.SETS) {
            return Term.of(Op.NON_EMPTY, Type.TRUTH, span, context.values.fit(value, Type.SET));
        }
        if (value.type() == Type.POSITIONS) {
            return Term.of(Op.GREATER, Type.TRUTH, span, context.values.fit(value, Type.NUMBER), Term.number(span, 0));
        }
        if (value.op() == Op.FOUND || value.op() == Op.MEMBER) {
            return Term.of(Op.PRESENT, Type.TRUTH, span, value);
        }
        return context.values.fit(value, Type.TRUTH, marktr("a condition is needed here"));
    }

    private Term quantified(Quantified quantified) {
        List<String> letters = Families.texts(quantified.letters());
        if (quantified.body() instanceof Binary test && isCount(quantified, context.types, context.scope)) {
            Span family = quantified.span().to(test.left().span());
            Open count = context.open(
                    () -> context.families.whole(letters, test.left()).at(family));
            return compare(quantified.span(), test.operator(), count, right(test));
        }
        Scope outer = context.scope;
        List<Binder> binders = LetterSearch.of(context, quantified);
        Term body = condition(quantified.body());
        context.scope = outer;
        Op op = quantified.quantifier() == Quantifier.EXISTS ? Op.EXISTS : Op.FOR_ALL;
        Term term = Binder.quantify(op, binders, body).at(quantified.span());
        return quantified.quantifier() == Quantifier.NOT_FOR_ALL ? Term.not(term) : term;
    }

    private Term pointwise(Quantified quantified) {
        Span span = quantified.span();
        Name letter = quantified.letters().get(0);
        String prefix = letter.text();
        if (!(quantified.body() instanceof Binary test
                && test.operator().compares()
                && quantified.range() == null
                && test.left() instanceof Expr.Prefix left
                && left.operator() == prefix.charAt(0))) {
            return context.error(
                    span,
                    tr("({0}) picks each point of {0}-X, and a comparison must follow", prefix),
                    tr("write it as A({0}) {0}-X ⊆ Y", prefix));
        }
        Open set = context.open(() -> context.values.set(left));
        Binder point = context.binder("", left.span(), Term.of(Op.POINTS, Type.SETS, left.span(), set.term()));
        Open picked = new Open(Term.of(Op.FOUND, Type.SET, left.span(), point.letter()), List.of());
        Term each = compare(test.span(), test.operator(), picked, perPoint(test));
        Term search = Binder.quantify(
                quantified.quantifier() == Quantifier.FOR_ALL ? Op.FOR_ALL : Op.EXISTS,
                List.of(point),
                quantified.quantifier() == Quantifier.NOT_FOR_ALL ? Term.not(each) : each);
        return Binder.quantify(Op.EXISTS, set.anonymous(), search.at(span));
    }

    /**
     * Builds the right side of a comparison under a quantifier such as {@code A(z)}, which takes the left side one
     * point at a time. A loop variable that first appears on the right side, such as i in {@code ALL(p)i}, may take a
     * different value for each point.
     */
    private Open perPoint(Binary test) {
        Scope outer = context.scope;
        Span right = test.right().span();
        List<Binder> earlier = new ArrayList<>();
        for (Binder binder : outer.letters()) {
            Span first = binder.letter().span();
            if (!first.source().equals(right.source()) || first.start() < right.start()) {
                earlier.add(binder);
            }
        }
        context.scope = new Scope(outer.procedure(), outer.pass(), earlier, outer.labels());
        List<Binder> binders = new ArrayList<>(LetterSearch.named(context, test.right()));
        Open open = right(test);
        context.scope = outer;
        binders.addAll(open.anonymous());
        return new Open(open.term(), binders);
    }

    private Term comparison(Binary test) {
        Open left = context.open(() -> {
            Binder some = test.left() instanceof Name name && LetterSearch.isRange(test.right())
                    ? context.anonymous(name, context.values.range(test.right()))
                    : null;
            return some != null ? Term.read(some.letter(), test.left().span()) : side(test.left(), test.right());
        });
        return compare(test.span(), test.operator(), left, right(test));
    }

    private Open right(Binary test) {
        return context.open(() -> LetterSearch.isRange(test.right())
                ? context.values.range(test.right())
                : side(test.right(), test.left()));
    }

    /**
     * Builds one side of a comparison. If the other side is an option, a bare name here means one of that option's
     * choices, as {@code simple} does in {@code KO = simple}.
     */
    private Term side(Expr expr, Expr opposite) {
        Option option =
                opposite instanceof Name name ? context.symbols.comparedOption(name.text(), context.scope) : null;
        if (option == null || option.type() != Type.TEXT || !(expr instanceof Name word)) {
            return context.values.value(expr);
        }
        if (option.hasChoice(word.text())) {
            return Term.text(word.span(), word.text());
        }
        if (context.types.typeOf(word, context.scope) == Type.TEXT
                || option.choices().isEmpty()) {
            return context.values.value(expr);
        }
        String all = tr("its choices are {0}", String.join(", ", option.choices()));
        return context.error(
                word.span(),
                tr("{0} is not a choice of {1}", word.text(), option.name()),
                Spelling.advice(word.span(), word.text(), option.choices(), all));
    }

    private Term compare(Span span, Operator operator, Open left, Open right) {
        Type type = comparedType(operator, left.term().type(), right.term().type());
        if (type == Type.BROKEN) {
            return Term.broken(span);
        }
        Term first = context.values.fit(left.term(), type);
        if (first.type() == Type.BROKEN) {
            return first;
        }
        boolean within = operator == Operator.WITHIN || operator == Operator.NOT_WITHIN;
        boolean container = right.term().type() == Type.NUMBERS
                || (type == Type.POSITION && right.term().type() == Type.POSITIONS);
        Term second = within && container
                ? right.term()
                : context.values.fit(right.term(), type, marktr("it is compared with {0}"), type);
        Op op = op(operator, first, second);
        if (operator != Operator.NOT_WITHIN || op == Op.OUT_OF_RANGE) {
            Term test = Binder.quantify(Op.EXISTS, right.anonymous(), Term.of(op, Type.TRUTH, span, first, second));
            return Binder.quantify(Op.EXISTS, left.anonymous(), test);
        }
        return Binder.quantify(Op.EXISTS, left.anonymous(), withinNone(span, op, first, second, right.anonymous()));
    }

    /**
     * Builds {@code left ⊄ right}. It holds if the left side exists (is not, say, a point off the board), and the right
     * side does not contain it for any value of the loop variables in {@code choices}.
     */
    private Term withinNone(Span span, Op within, Term left, Term right, List<Binder> choices) {
        boolean once = left.mayBeAbsent() || !left.isHarmless();
        Variable held = context.temporary(left);
        Term value = once ? Term.read(held, left.span()) : left;
        Term none = Term.not(Binder.quantify(Op.EXISTS, choices, Term.of(within, Type.TRUTH, span, value, right)));
        if (!once) {
            return none;
        }
        Term present = Term.of(Op.PRESENT, Type.TRUTH, span, value);
        return Term.of(Op.LET, Type.TRUTH, span, held, left, Term.of(Op.AND, Type.TRUTH, span, present, none));
    }

    private static Type comparedType(Operator operator, Type left, Type right) {
        if (left == Type.BROKEN || right == Type.BROKEN) {
            return Type.BROKEN;
        }
        if (operator == Operator.WITHIN || operator == Operator.NOT_WITHIN) {
            return right == Type.NUMBERS ? Type.NUMBER : left == Type.POSITION ? Type.POSITION : Type.SET;
        }
        if (operator != Operator.EQUAL && operator != Operator.NOT_EQUAL) {
            return Type.NUMBER;
        }
        Type known = left == Type.UNKNOWN || (left.isFamily() && right == Type.NUMBER) ? right : left;
        return known.isFamily() ? known.member() : known == Type.UNKNOWN || known == Type.NUMBERS ? Type.NUMBER : known;
    }

    private static Op op(Operator operator, Term left, Term right) {
        return switch (operator) {
            case EQUAL -> left.isPoint() ? Op.SUBSET : Op.EQUAL;
            case NOT_EQUAL -> left.isPoint() ? Op.OUTSIDE : Op.NOT_EQUAL;
            case WITHIN, NOT_WITHIN ->
                switch (right.type()) {
                    case NUMBERS -> operator == Operator.WITHIN ? Op.IN_RANGE : Op.OUT_OF_RANGE;
                    case POSITIONS -> Op.AMONG;
                    case POSITION -> Op.EQUAL;
                    default -> Op.SUBSET;
                };
            default -> Values.op(operator);
        };
    }
}
