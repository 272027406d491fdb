package dolduk.lang.check;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.Quotation;
import dolduk.diagnostic.Span;
import dolduk.lang.ir.BuiltIn;
import dolduk.lang.ir.Op;
import dolduk.lang.ir.Term;
import dolduk.lang.ir.Type;
import dolduk.lang.syntax.Expr;
import dolduk.lang.syntax.Expr.Apply;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Builds the term (checked expression) for a use of a {@link BuiltIn}. A {@linkplain BuiltIn#isPlain plain} built-in
 * becomes a single term, whose arguments are checked against the types listed in {@code BuiltIn}. Any other built-in is
 * expanded into {@link Op}s.
 */
final class BuiltInTerms {
    private final Context context;

    BuiltInTerms(Context context) {
        this.context = context;
    }

    /** Builds the term for a built-in that takes no brackets. */
    static Term bare(BuiltIn builtIn, Span span) {
        return switch (builtIn) {
            case BOARD -> Term.of(Op.BOARD, builtIn.result(), span);
            case ROWS -> Term.of(Op.ROWS, builtIn.result(), span);
            case COLS -> Term.of(Op.COLUMNS, builtIn.result(), span);
            case TURN -> Term.of(Op.TURN, builtIn.result(), span);
            default -> Term.of(builtIn, span, List.of());
        };
    }

    /**
     * Builds the term for a built-in with brackets, other than {@code at(i, j)}. A subscript, such as the i of
     * {@code ALL(p)i}, is left for the caller to apply.
     */
    Term applied(BuiltIn builtIn, Apply apply) {
        boolean takesSide = builtIn == BuiltIn.ACT || builtIn == BuiltIn.PRE_ACT || builtIn == BuiltIn.RE_ACT;
        if (!context.forms.takes(apply, builtIn.parameters().size(), takesSide, builtIn.usage())) {
            return Term.broken(apply.span());
        }
        List<Expr> arguments = apply.arguments();
        return switch (builtIn) {
            case ACT -> chain(apply);
            case PRE_ACT -> region(apply);
            case RE_ACT -> chainsBeside(apply);
            case RE -> opponentsBeside(apply, Op.HOLDING);
            case PRE -> opponentsBeside(apply, Op.ROOM);
            case ALL -> pieces(apply.span(), Forms.holding(context.values.colour(arguments.get(0), true)));
            case PARTS -> pieces(apply.span(), context.values.set(arguments.get(0)));
            case COUNT -> count(apply);
            case TIMES -> context.board.times(apply);
            default -> plain(builtIn, apply);
        };
    }

    private Term plain(BuiltIn builtIn, Apply apply) {
        List<Term> arguments = new ArrayList<>();
        for (Type parameter : builtIn.parameters()) {
            Term argument = context.values.value(apply.arguments().get(arguments.size()));
            arguments.add(context.values.fit(argument, parameter));
        }
        return Term.of(builtIn, apply.span(), arguments);
    }

    private static Term pieces(Span span, Term area) {
        return Term.of(Op.COMPONENTS, Type.SETS, span, Term.of(Op.EVERYWHERE, Type.SET, span), area);
    }

    private Term chainsBeside(Apply apply) {
        Expr argument = apply.arguments().get(0);
        Term set = apply.side() == null ? Term.of(Op.CURRENT, Type.SET, apply.span()) : context.values.set(argument);
        Term colour = context.values.colour(apply.side() == null ? argument : apply.side(), true);
        return piecesBeside(apply.span(), set, Op.HOLDING, colour);
    }

    private Term opponentsBeside(Apply apply, Op area) {
        Term set = context.values.set(apply.arguments().get(0));
        Term colour = Term.of(Op.OPPOSITE, Type.COLOUR, apply.span(), colourFor(apply, set, false));
        return piecesBeside(apply.span(), set, area, colour);
    }

    /**
     * Builds the family (the numbered list) of a colour's chains or regions that are next to the set. A chain is
     * connected through that colour's stones, and a region through its stones and empty points.
     *
     * @param area {@code HOLDING} for chains, or {@code ROOM} for regions
     */
    private static Term piecesBeside(Span span, Term set, Op area, Term colour) {
        Term seeds = Term.of(Op.AROUND, Type.SET, span, set);
        return Term.of(Op.COMPONENTS, Type.SETS, span, seeds, Term.of(area, Type.SET, span, colour));
    }

    private Term chain(Apply apply) {
        Expr argument = apply.arguments().get(0);
        if (apply.side() == null && Words.isColourOrEmpty(argument)) {
            Term colour = context.values.colour(argument, false);
            return flood(apply, Term.of(Op.LATEST, Type.SET, argument.span(), colour), Forms.holding(colour));
        }
        Term seeds = context.values.set(argument);
        Term colour = colourFor(apply, seeds, true);
        return colour.type() == Type.BROKEN ? colour : flood(apply, seeds, Forms.holding(colour));
    }

    private Term region(Apply apply) {
        Expr argument = apply.arguments().get(0);
        boolean fromCurrent = apply.side() == null && Words.isColourOrEmpty(argument);
        Term seeds = fromCurrent ? Term.of(Op.CURRENT, Type.SET, argument.span()) : context.values.set(argument);
        Term colour = fromCurrent ? context.values.colour(argument, false) : colourFor(apply, seeds, false);
        return colour.type() == Type.BROKEN
                ? colour
                : flood(apply, seeds, Term.of(Op.ROOM, Type.SET, colour.span(), colour));
    }

    private static Term flood(Apply apply, Term seeds, Term area) {
        return Term.of(Op.FLOOD, Type.SET, apply.span(), seeds, area);
    }

    /**
     * Returns the colour written before the colon, as in {@code ACT(p:X)}, or else the one colour that is named in the
     * set's expression.
     */
    private Term colourFor(Apply apply, Term set, boolean orEmpty) {
        if (apply.side() != null) {
            return context.values.colour(apply.side(), orEmpty);
        }
        Term colour = colourOf(set);
        if (colour != null && (orEmpty || !colour.isEmptyColour())) {
            return colour;
        }
        if (set.has(part -> part.type() == Type.BROKEN)) {
            return Term.broken(set.span());
        }
        String name = apply.callee().text();
        String written = Quotation.of(set.span(), "X");
        String hint = switch (name) {
            case "RE" -> tr("say whose chains you mean: reACT(q:{0})", written);
            case "PRE" -> tr("say whose regions you mean: PARTS(preACT(q:c-{0}))", written);
            default -> tr("say whose you mean: {0}(p:{1})", name, written);
        };
        return context.error(apply.span(), tr("{0} needs a colour, and {1} is written with none", name, written), hint);
    }

    /**
     * Returns the colour that a set's expression mentions, such as p for {@code ALL(p)i}, or null if it mentions no
     * colour or two different ones.
     */
    private @Nullable Term colourOf(Term term) {
        return switch (term.op()) {
            case HOLDING, ROOM, REGISTER -> term.operand(0);
            case VARIABLE -> term.type() == Type.REGISTER ? Term.of(Op.OWNER, Type.COLOUR, term.span(), term) : null;
            case FOUND -> colourOf(context.families.familyOf(term.variable()));
            case POINT -> colourOf(term.operand(2));
            case FLOOD, COMPONENTS -> colourOf(term.operand(1));
            case MEMBER, UNION_OF, MEMBERS, ROW, COLUMN, POINTS, POINT_OF, EMPTIES, AROUND, LIBERTIES, DIFFERENCE ->
                colourOf(term.operand(0));
            case BUILT_IN -> term.type() == Type.SET && !term.operands().isEmpty() ? colourOf(term.operand(0)) : null;
            case UNION, INTERSECTION -> {
                Term left = colourOf(term.operand(0));
                Term right = colourOf(term.operand(1));
                yield left == null ? right : right == null || left.equals(right) ? left : null;
            }
            default -> null;
        };
    }

    private Term count(Apply apply) {
        Term counted = context.values.value(apply.arguments().get(0));
        Term family = counted.withoutUnion();
        if (family.type().isFamily() || family.type() == Type.BROKEN) {
            return Term.of(Op.COUNT, Type.NUMBER, apply.span(), family);
        }
        return context.error(
                counted.span(),
                tr(
                        "COUNT counts the members of a family, and {0} is {1}",
                        Quotation.of(counted.span()), counted.type()),
                tr("n-X counts the points of a set"));
    }
}
