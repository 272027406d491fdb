package dolduk.lang.editor;

import dolduk.diagnostic.Span;
import dolduk.lang.check.Analysis;
import dolduk.lang.check.Words;
import dolduk.lang.editor.Meaning.Form;
import dolduk.lang.ir.Binder;
import dolduk.lang.ir.BuiltIn;
import dolduk.lang.ir.Op;
import dolduk.lang.ir.Term;
import dolduk.lang.ir.Type;
import dolduk.lang.syntax.Expr;
import dolduk.lang.syntax.Expr.Apply;
import dolduk.lang.syntax.Expr.Binary;
import dolduk.lang.syntax.Expr.Quantified;
import dolduk.lang.syntax.Operator;
import dolduk.lang.syntax.Stmt;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Works out the {@link Meaning} and the type of the expressions in one statement. A <em>family</em> is a numbered list
 * of sets, such as {@code ALL(p)}, and a subscript picks one member, as in {@code ALL(p)i}. A <em>search letter</em>,
 * like that i, runs through values until a condition holds.
 */
final class Paraphrase {
    /**
     * Subexpressions that are nested deeper than this are shown as they were written, since a longer sentence is harder
     * to read than the notation.
     */
    private static final int DEEPEST = 3;

    private final SourceIndex index;
    private final CheckedStatement statement;

    Paraphrase(SourceIndex index, CheckedStatement statement) {
        this.index = index;
        this.statement = statement;
    }

    Type type(Expr expr) {
        Type type = index.analysis().typeOf(expr, statement.withOwnLetters());
        if (isWhole(expr) || (expr instanceof Apply apply && isAllMembers(apply))) {
            return type.family();
        }
        return expr instanceof Quantified ? Type.TRUTH : type;
    }

    Meaning of(Expr expr) {
        if (expr instanceof Apply apply && isAllMembers(apply)) {
            return family(apply, 0);
        }
        return Analysis.isCondition(expr) && !isWhole(expr) ? condition(expr, 0) : value(expr, 0, false);
    }

    /** Describes what one of the statement's search letters runs through. */
    Meaning domain(Binder letter) {
        Term domain = letter.domain();
        Expr written = null;
        for (Expr expr : statement.around(domain.span())) {
            written = expr.span().equals(domain.span()) ? expr : written;
        }
        if (domain.op() == Op.RANGE && domain.span().equals(letter.letter().span())) {
            return Meaning.of(domain.operand(1).op() == Op.ROWS ? Form.ROWS : Form.COLUMNS);
        } else if (domain.op() == Op.RANGE) {
            return Meaning.of(
                    Form.RANGE,
                    quote(domain.operand(0).span()),
                    quote(domain.operand(1).span()));
        } else if (written instanceof Apply apply) {
            return domain.op() == Op.ROW_NUMBERS ? Meaning.of(Form.ROW_NUMBERS, bare(apply)) : family(apply, 1);
        }
        return quote(domain.span());
    }

    private Meaning condition(Expr expr, int depth) {
        if (depth > DEEPEST) {
            return Meaning.of(Form.HOLDS, quote(expr.span()));
        } else if (expr instanceof Expr.Not not) {
            return negation(not.operand(), depth);
        } else if (expr instanceof Quantified quantified && !isWhole(expr)) {
            return quantified(quantified, depth);
        } else if (expr instanceof Binary binary && binary.operator().compares()) {
            return comparison(binary, value(binary.left(), depth + 1, false), isPoint(binary.left()), depth);
        } else if (expr instanceof Binary binary && Analysis.isCondition(expr)) {
            Form form = binary.operator() == Operator.AND ? Form.BOTH : Form.EITHER;
            return Meaning.of(
                    form, quote(binary.left().span()), quote(binary.right().span()));
        } else if (type(expr) == Type.TRUTH) {
            return Meaning.of(Form.HOLDS, quote(expr.span()));
        }
        return Meaning.of(isPoint(expr) ? Form.EXISTS : Form.HAS_POINT, value(expr, depth + 1, false));
    }

    private Meaning negation(Expr negated, int depth) {
        if (type(negated) == Type.TRUTH) {
            return Analysis.isCondition(negated)
                    ? Meaning.of(Form.NOT, condition(negated, depth + 1))
                    : Meaning.of(Form.FAILS, quote(negated.span()));
        }
        Meaning set = value(negated, depth, true);
        return switch (set.form()) {
            case SOME_EMPTY_POINT -> Meaning.of(Form.NO_EMPTY_POINT);
            case SOME_STONE -> Meaning.of(Form.NO_STONE, set.parts().get(0));
            case ANY_MEMBER -> Meaning.of(Form.NO_MEMBER, set.parts().get(0));
            default -> Meaning.of(Form.HAS_NO_POINT, set);
        };
    }

    private Meaning quantified(Quantified quantified, int depth) {
        int which = switch (quantified.quantifier()) {
            case FOR_ALL -> 0;
            case NOT_FOR_ALL -> 1;
            case EXISTS -> 2;
        };
        if (quantified.body() instanceof Binary test && test.operator().compares()) {
            if (Analysis.isPointwise(quantified)) {
                return Meaning.of(
                        List.of(Form.EVERY_POINT, Form.NOT_EVERY_POINT, Form.SOME_POINT_OF)
                                .get(which),
                        value(test.left(), depth + 1, false),
                        comparison(test, Meaning.of(Form.THAT_POINT), true, depth + 1));
            }
            if (index.analysis().isCount(quantified, statement.withOwnLetters())) {
                Meaning count = test.left() instanceof Apply apply && isFamily(apply)
                        ? Meaning.of(Form.COUNT, family(apply, depth + 1))
                        : Meaning.of(
                                Form.SIZE,
                                quote(quantified.span().to(test.left().span())));
                return comparison(test, count, false, depth);
            }
        }
        List<String> letters =
                quantified.letters().stream().map(Expr.Name::text).toList();
        return Meaning.of(
                List.of(Form.FOR_ALL, Form.NOT_FOR_ALL, Form.FOR_SOME).get(which),
                Meaning.quote(String.join(", ", letters)),
                condition(quantified.body(), depth + 1));
    }

    private Meaning comparison(Binary test, Meaning left, boolean onePoint, int depth) {
        boolean among =
                type(test.right()) == Type.NUMBERS || (type(test.left()) != Type.SET && type(test.left()) != Type.SETS);
        Form form = switch (test.operator()) {
            case EQUAL -> onePoint ? Form.POINT_WITHIN : Form.EQUAL;
            case NOT_EQUAL -> onePoint ? Form.POINT_OUTSIDE : Form.UNEQUAL;
            case LESS -> Form.LESS;
            case GREATER -> Form.GREATER;
            case AT_MOST -> Form.AT_MOST;
            case AT_LEAST -> Form.AT_LEAST;
            case WITHIN -> among ? Form.AMONG : onePoint ? Form.POINT_WITHIN : Form.WITHIN;
            default -> among ? Form.NOT_AMONG : onePoint ? Form.POINT_OUTSIDE : Form.NOT_WITHIN;
        };
        Meaning right = value(test.right(), depth + 1, test.operator() == Operator.NOT_WITHIN);
        boolean positions = among && right.form() == Form.TOGETHER;
        return Meaning.of(form, left, positions ? right.parts().get(0) : right);
    }

    /**
     * Describes an expression that is used as a value.
     *
     * @param negated whether it is under a negation, where "some member" must read as "any member"
     */
    private Meaning value(Expr expr, int depth, boolean negated) {
        if (depth > DEEPEST) {
            return quote(expr.span());
        } else if (expr instanceof Expr.EmptySet) {
            return Meaning.of(Form.NO_POINTS);
        } else if (expr instanceof Apply apply) {
            return applied(apply, depth, negated);
        } else if (expr instanceof Expr.Of of) {
            return Meaning.of(Form.POINT_OF, quote(of.point().span()), value(of.set(), depth + 1, negated));
        } else if (expr instanceof Expr.Prefix prefix && prefix.operator() != '-') {
            boolean shared = isWhole(prefix.operand());
            Form form = switch (prefix.operator()) {
                case 's' -> shared ? Form.SHARED_EMPTIES : Form.EMPTIES;
                case 'c' -> shared ? Form.SHARED_BORDER : Form.BORDER;
                case 'z' -> shared ? Form.SHARED_LIBERTIES : Form.LIBERTIES;
                default -> Form.SIZE;
            };
            return Meaning.of(form, value(prefix.operand(), depth, negated));
        } else if (expr instanceof Quantified all && isWhole(all) && all.body() instanceof Apply apply) {
            return isFamily(apply) ? family(apply, depth) : quote(expr.span());
        } else if (expr instanceof Binary binary && binary.operator() == Operator.RANGE) {
            return Meaning.of(
                    Form.RANGE,
                    quote(binary.left().span()),
                    quote(binary.right().span()));
        } else if (expr instanceof Binary binary && binary.operator().joinsSets() && depth == 0) {
            Form form = binary.operator() == Operator.UNION
                    ? Form.UNION
                    : binary.operator() == Operator.INTERSECTION ? Form.INTERSECTION : Form.DIFFERENCE;
            return Meaning.of(
                    form, quote(binary.left().span()), quote(binary.right().span()));
        }
        return quote(expr.span());
    }

    private Meaning applied(Apply apply, int depth, boolean negated) {
        List<Expr> arguments = apply.arguments();
        if (Words.isPointForm(apply)) {
            return arguments.size() == 2 ? point(apply) : quote(apply.span());
        }
        if (isFamily(apply)) {
            Meaning family = family(apply, depth);
            if (apply.subscripts().isEmpty()) {
                return Meaning.of(Form.TOGETHER, family);
            }
            Expr.Name last = apply.subscripts().get(apply.subscripts().size() - 1);
            return isAnonymousLetter(last)
                    ? Meaning.of(negated ? Form.ANY_MEMBER : Form.SOME_MEMBER, family)
                    : Meaning.of(Form.MEMBER, family, quote(last.span()));
        }
        BuiltIn builtIn = builtIn(apply);
        if (builtIn == null || builtIn.parameters().size() != arguments.size()) {
            return quote(apply.span());
        }
        Expr first = arguments.get(0);
        boolean byColour = apply.side() == null && Words.isColourOrEmpty(first);
        return switch (builtIn) {
            case ACT ->
                byColour
                        ? Meaning.of(Form.LATEST_CHAIN, quote(first.span()))
                        : Meaning.of(isOfEmptyPoints(apply) ? Form.AREA_AT : Form.CHAIN_AT, quote(first.span()));
            case PRE_ACT ->
                byColour || apply.side() != null
                        ? Meaning.of(Form.REGION, colour(apply), start(apply, depth))
                        : Meaning.of(Form.OWN_REGION, quote(first.span()));
            case SHIFT ->
                Meaning.of(
                        Form.SHIFTED,
                        value(first, depth + 2, negated),
                        quote(arguments.get(1).span()),
                        quote(arguments.get(2).span()));
            case COUNT ->
                Meaning.of(
                        Form.COUNT,
                        first instanceof Apply counted && isFamily(counted)
                                ? family(counted, depth + 1)
                                : quote(first.span()));
            default -> quote(apply.span());
        };
    }

    private Meaning point(Apply point) {
        String content = point.callee().text();
        Meaning colour = quote(point.callee().span());
        Expr row = point.arguments().get(0);
        Expr column = point.arguments().get(1);
        boolean anywhere = isAnonymousLetter(row) && isAnonymousLetter(column);
        if (content.equals("r") || !Words.isColourOrEmpty(content)) {
            boolean empty = content.equals("r");
            return anywhere
                    ? Meaning.of(empty ? Form.SOME_EMPTY_POINT : Form.SOME_POINT)
                    : Meaning.of(
                            empty ? Form.EMPTY_POINT_AT : Form.ANY_POINT_AT, quote(row.span()), quote(column.span()));
        }
        return anywhere
                ? Meaning.of(Form.SOME_STONE, colour)
                : Meaning.of(Form.STONE_AT, quote(row.span()), quote(column.span()), colour);
    }

    /** Describes the family from which the last subscript picks a member. */
    private Meaning family(Apply apply, int depth) {
        BuiltIn builtIn = builtIn(apply);
        if (builtIn == null) {
            boolean oneRow = apply.subscripts().size() == 2
                    && !Words.isAnonymous(apply.subscripts().get(0).text());
            return oneRow
                    ? Meaning.of(
                            Form.TABLE_ROW,
                            bare(apply),
                            quote(apply.subscripts().get(0).span()))
                    : Meaning.of(Form.STORED, bare(apply));
        }
        if (apply.arguments().size() != 1) {
            return bare(apply);
        }
        Meaning set = value(apply.arguments().get(0), depth + 2, false);
        return switch (builtIn) {
            case ALL -> isOfEmptyPoints(apply) ? Meaning.of(Form.AREAS) : Meaning.of(Form.CHAINS, colour(apply));
            case RE_ACT ->
                isOfEmptyPoints(apply)
                        ? Meaning.of(Form.AREAS_BESIDE, start(apply, depth))
                        : Meaning.of(Form.CHAINS_BESIDE, colour(apply), start(apply, depth));
            case RE -> Meaning.of(Form.OPPOSING_CHAINS, set);
            case PRE -> Meaning.of(Form.OPPOSING_REGIONS, set);
            case PARTS -> Meaning.of(Form.PIECES, set);
            case LINES -> Meaning.of(Form.LINES, set);
            default -> Meaning.of(Form.STORED, bare(apply));
        };
    }

    /**
     * Describes the points from which a built-in starts: the {@code X} of {@code reACT(p:X)} or, if no set is given,
     * the point of the move that is being played.
     */
    private Meaning start(Apply apply, int depth) {
        return apply.side() == null
                ? Meaning.of(Form.CURRENT_POINT)
                : value(apply.arguments().get(0), depth + 2, false);
    }

    private static Meaning colour(Apply apply) {
        return quote((apply.side() != null ? apply.side() : apply.arguments().get(0)).span());
    }

    private static boolean isOfEmptyPoints(Apply apply) {
        Expr colour = apply.side() != null ? apply.side() : apply.arguments().get(0);
        colour = colour instanceof Apply point ? point.callee() : colour;
        return colour instanceof Expr.Name name && name.text().equals("r");
    }

    private static boolean isPoint(Expr expr) {
        return expr instanceof Expr.Of || (expr instanceof Apply apply && Words.isPointForm(apply));
    }

    private boolean isWhole(Expr expr) {
        return expr instanceof Quantified quantified && Analysis.isWholeFamily(quantified, standsAsCondition(expr));
    }

    /** Whether the expression stands where the language needs a condition, rather than a value. */
    private boolean standsAsCondition(Expr expr) {
        List<Expr> path = statement.around(expr.span());
        int place = path.indexOf(expr);
        if (place <= 0) {
            return statement.stmt() instanceof Stmt.If;
        }
        Expr outer = path.get(place - 1);
        return Analysis.isCondition(outer)
                && !(outer instanceof Binary binary && binary.operator().compares());
    }

    /** Whether the expression is an m or n that no quantifier lists, and so means "some". */
    private boolean isAnonymousLetter(Expr expr) {
        Mention mention =
                expr instanceof Expr.Name ? index.mentionAt(expr.span().start()) : null;
        return mention != null
                && mention.role() == Role.LETTER
                && Words.isAnonymous(mention.name())
                && (mention.declaration() == null || mention.declares());
    }

    /**
     * Whether the expression denotes a whole family. That is so if it has no subscripts, or if they stand for every
     * member, as in {@code delete A(m) R(p)m}.
     */
    private boolean isAllMembers(Apply apply) {
        List<Expr.Name> subscripts = apply.subscripts();
        Mention last = subscripts.isEmpty()
                ? null
                : index.mentionAt(subscripts.get(subscripts.size() - 1).span().start());
        return isFamily(apply) && (last == null || (Words.isAnonymous(last.name()) && last.symbol() == null));
    }

    private boolean isFamily(Apply apply) {
        BuiltIn builtIn = builtIn(apply);
        Mention callee = index.mentionAt(apply.callee().span().start());
        return builtIn != null
                ? builtIn.result().isFamily()
                : callee != null && (callee.role() == Role.REGISTER || callee.role() == Role.PARAMETER);
    }

    private @Nullable BuiltIn builtIn(Apply apply) {
        return index.analysis()
                .program()
                .symbols()
                .builtInForm(apply.callee().text(), statement.scope().procedure());
    }

    /** Quotes the expression without its subscripts. */
    private static Meaning bare(Apply apply) {
        Span span = apply.span();
        int end = apply.subscripts().isEmpty()
                ? span.end()
                : apply.subscripts().get(0).span().start();
        return quote(span.source().span(span.start(), end));
    }

    private static Meaning quote(Span span) {
        return Meaning.quote(span.oneLine());
    }
}
