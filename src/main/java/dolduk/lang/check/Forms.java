package dolduk.lang.check;

import static dolduk.diagnostic.text.Messages.marktr;
import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.Plural;
import dolduk.diagnostic.Span;
import dolduk.diagnostic.Spelling;
import dolduk.lang.check.lint.NameAdvice;
import dolduk.lang.ir.Amount;
import dolduk.lang.ir.Binder;
import dolduk.lang.ir.BuiltIn;
import dolduk.lang.ir.Op;
import dolduk.lang.ir.Procedure;
import dolduk.lang.ir.Term;
import dolduk.lang.ir.Type;
import dolduk.lang.ir.Variable;
import dolduk.lang.syntax.Expr;
import dolduk.lang.syntax.Expr.Apply;
import dolduk.lang.syntax.Expr.Name;
import dolduk.lang.syntax.Stmt;
import java.util.List;
import java.util.Optional;

/**
 * Builds the terms (checked expressions) for points such as {@code p(i, j)} and for calls of procedures. Any other name
 * with brackets, such as a built-in, is handed to the class that handles such names.
 */
final class Forms {
    private final Context context;

    Forms(Context context) {
        this.context = context;
    }

    Term applied(Apply apply) {
        if (context.families.isFamily(apply)) {
            return context.families.memberOrUnion(apply);
        }
        if (!context.isKnown(apply)) {
            return unknown(apply);
        }
        if (!apply.subscripts().isEmpty()) {
            return noFamily(apply);
        }
        if (Words.isPointForm(apply)) {
            return point(apply);
        }
        BuiltIn builtIn = context.builtIn(apply);
        if (builtIn != null) {
            return context.builtIns.applied(builtIn, apply);
        }
        Amount amount = context.symbols.amount(apply.callee().text());
        Variable piece = context.symbols.piece(apply.callee().text());
        return amount != null
                ? context.board.amount(amount, apply, true)
                : piece != null ? context.board.ofSide(piece, apply) : valueOfCall(apply);
    }

    Term noFamily(Apply apply) {
        return context.error(
                apply.span(),
                tr(
                        "{0}(…) is no family, so it takes no subscript",
                        apply.callee().text()),
                tr("remove the subscript; PARTS(X) is the family of a set's pieces"));
    }

    private List<String> knownNames() {
        List<String> known = Words.namesOf(context.symbols.registers());
        known.addAll(Words.namesOf(context.symbols.procedures()));
        known.addAll(Words.builtIns(true));
        known.addAll(Words.namesOf(context.symbols.amounts()));
        context.symbols.equipment().pieces().forEach(piece -> known.add(piece.name()));
        known.addAll(List.of("black", "white"));
        return known;
    }

    Term unknown(Apply apply) {
        String name = apply.callee().text();
        if (apply.callee().isUsed()) {
            Name bare = new Name(apply.callee().span(), name.substring(Name.USED.length()));
            return context.unknown(
                    bare,
                    tr("no program that this file uses has a procedure {0}", bare.text()),
                    tr("used calls a procedure that came in with use, even if it has been replaced"));
        }
        if (context.symbols.region(name) != null) {
            return context.error(
                    apply.span(),
                    tr("{0} is a region, which takes no brackets", name),
                    tr(
                            "for one side's stones in it, write {0} ∩ ALL(p); for a part that depends on the side, write a procedure",
                            name));
        }
        List<String> known = context.diagnostics.isFlooded() ? List.of() : knownNames();
        Variable parameter = context.scope.procedure().registerParameter(name);
        if (parameter != null) {
            return context.error(
                    apply.span(),
                    tr("this procedure has {0}, but not this colour of {1}", parameter.name(), name),
                    tr("each colour is a parameter of its own: add it to the header"));
        }
        boolean likeRegister = apply.arguments().size() == 1
                && Words.isColourOrEmpty(apply.arguments().get(0));
        String declare = likeRegister
                ? tr("declare a register at the top of the program, as {0}(p/q)", name)
                : tr("define a procedure after the main statements, with the line {0}(…)", name);
        Span written = apply.callee().span();
        return context.unknown(
                apply.callee(),
                tr("no register, procedure or built-in is named {0}", name),
                NameAdvice.retyped(written, name).orElse(Spelling.advice(written, name, known, declare)));
    }

    private static String wrongCount(Apply apply, int wanted) {
        return tr(
                "{0} takes {1}, not {2}",
                apply.callee().text(),
                Plural.of(wanted, "argument"),
                apply.arguments().size());
    }

    /**
     * Returns whether the brackets hold {@code count} arguments and no forbidden colour prefix, and reports an error
     * otherwise.
     *
     * @param side whether a colour and a colon may come first, as in {@code reACT(p:X)}
     */
    boolean takes(Apply apply, int count, boolean side, String example) {
        int given = apply.arguments().size();
        if (given != count) {
            context.error(apply.span(), wrongCount(apply, count), tr("write it as {0}", example));
        } else if (apply.side() != null && !side) {
            context.error(
                    apply.side().span(),
                    tr("{0} takes no colour and colon", apply.callee().text()),
                    tr("write it as {0}", example));
        }
        return given == count && (side || apply.side() == null);
    }

    /** Builds the range of the board's row numbers if {@code place} is 0, or of its column numbers if it is 1. */
    static Term axis(int place, Span span) {
        Term last = Term.of(place == 0 ? Op.ROWS : Op.COLUMNS, Type.NUMBER, span);
        return Term.of(Op.RANGE, Type.NUMBERS, span, Term.number(span, 1), last);
    }

    static Term holding(Term colour) {
        return Term.of(Op.HOLDING, Type.SET, colour.span(), colour);
    }

    /**
     * Builds the set of all points that a point expression could match, whatever its coordinates. For {@code p(i, j)}
     * that is p's stones, and for {@code at(i, j)} it is the whole board.
     */
    Term matchingPoints(Apply point) {
        return point.callee().text().equals(BuiltIn.AT.word())
                ? Term.of(Op.EVERYWHERE, Type.SET, point.callee().span())
                : holding(context.values.colour(point.callee(), true));
    }

    private Term point(Apply apply) {
        if (apply.arguments().size() == 1 && apply.arguments().get(0) instanceof Name name) {
            Optional<String> hint =
                    context.advice.point(name.text(), apply.callee().text());
            if (hint.isPresent()) {
                return context.error(apply.span(), wrongCount(apply, 2), hint.get());
            }
        }
        if (!takes(apply, 2, false, tr("{0}(row, column)", apply.callee().text()))) {
            return Term.broken(apply.span());
        }
        return Term.of(
                Op.POINT, Type.SET, apply.span(), coordinate(apply, 0), coordinate(apply, 1), matchingPoints(apply));
    }

    private Term coordinate(Apply point, int place) {
        Expr written = point.arguments().get(place);
        Binder some = written instanceof Name name ? context.anonymous(name, axis(place, name.span())) : null;
        return some != null ? Term.read(some.letter(), written.span()) : context.names.index(written);
    }

    Term pointOf(Expr.Of of) {
        if (!Words.isPointForm(of.point())) {
            return context.error(
                    of.point().span(), tr("only a point stands before of"), tr("for two sets, write X ∩ Y"));
        }
        return Term.of(Op.POINT_OF, Type.SET, of.span(), applied(of.point()), context.values.set(of.set()));
    }

    private Term valueOfCall(Apply apply) {
        Term call = call(apply);
        if (call.type() != Type.NOTHING) {
            return call;
        }
        String name = apply.callee().text();
        Procedure callee = context.symbols.callee(apply.callee());
        if (callee != null && hasBrokenLine(callee.syntax())) {
            // The line that did not parse has been reported, and it may have been the return statement.
            return Term.broken(apply.span());
        }
        return context.error(
                apply.span(),
                tr("{0} returns no value", name),
                tr("run it with call {0}(…), or give it a return VALUE", name));
    }

    private static boolean hasBrokenLine(List<Stmt> block) {
        return block.stream()
                .anyMatch(stmt ->
                        stmt instanceof Stmt.Broken || stmt.blocks().stream().anyMatch(Forms::hasBrokenLine));
    }

    Term call(Apply apply) {
        String name = apply.callee().text();
        Procedure callee = context.symbols.callee(apply.callee());
        if (callee == null) {
            boolean known = context.isKnown(apply) || context.families.isFamily(apply);
            return known
                    ? context.error(
                            apply.callee().span(), tr("{0} is no procedure", name), tr("to see its value, use display"))
                    : unknown(apply);
        }
        List<String> names = Words.namesOf(callee.parameters());
        if (!takes(apply, names.size(), false, name + "(" + String.join(", ", names) + ")")) {
            return Term.broken(apply.span());
        }
        if (!apply.subscripts().isEmpty()) {
            return noFamily(apply);
        }
        Term[] arguments = new Term[names.size()];
        for (int i = 0; i < arguments.length; i++) {
            Variable parameter = callee.parameters().get(i);
            Expr argument = apply.arguments().get(i);
            arguments[i] = parameter.isRegister()
                    ? context.families.argument(argument, parameter)
                    : context.values.fit(
                            context.values.valueAs(argument, parameter.type()),
                            parameter.type(),
                            marktr("the parameter {0} of {1} is {2}"),
                            parameter.name(),
                            name,
                            parameter.type());
        }
        return Term.of(Op.CALL, callee.type(), apply.span(), callee, arguments);
    }
}
