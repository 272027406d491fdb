package dolduk.lang.check;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.lang.ir.Binder;
import dolduk.lang.ir.BuiltIn;
import dolduk.lang.ir.Op;
import dolduk.lang.ir.Register;
import dolduk.lang.ir.Scope;
import dolduk.lang.ir.Symbol;
import dolduk.lang.ir.Symbols;
import dolduk.lang.ir.Term;
import dolduk.lang.ir.Type;
import dolduk.lang.ir.Variable;
import dolduk.lang.syntax.Expr;
import dolduk.lang.syntax.Expr.Apply;
import dolduk.lang.syntax.Expr.Name;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Builds the terms (checked expressions) for families and their members. A <em>family</em> is a numbered list of sets
 * or positions, such as {@code ALL(p)}, and a subscript picks one member, as in {@code ALL(p)i}. A <em>register</em> is
 * a family for each colour that the program fills, and a <em>table</em> is a register that keeps a separate list,
 * called a row, for each turn.
 */
final class Families {
    private final Context context;
    /** Maps each search letter, such as the i of {@code ALL(p)i}, to the family that it runs through. */
    private final Map<Variable, Term> foundIn = new HashMap<>();

    Families(Context context) {
        this.context = context;
    }

    /**
     * Tells whether the expression stands for all the members of a family at once, as {@code A(m) R(p)m} and
     * {@code A(mn) p(m, n)ofX} do. If {@code asCondition} is set, two forms are an ordinary "for all" instead: one
     * whose letters are not m or n, such as {@code A(i) R(p)i}, and a point with no {@code of}, such as
     * {@code A(mn) p(m, n)}.
     */
    static boolean isWhole(Expr.Quantified quantified, boolean asCondition) {
        return quantified.range() == null
                && quantified.quantifier() == Expr.Quantifier.FOR_ALL
                && isWhole(texts(quantified.letters()), quantified.body(), asCondition);
    }

    static boolean isWhole(List<String> letters, Expr body, boolean asCondition) {
        boolean anonymous = areAnonymous(letters);
        Expr form = body instanceof Expr.Of of ? of.point() : body;
        if ((asCondition && !anonymous) || !(form instanceof Apply apply)) {
            return false;
        }
        if (!Words.isPointForm(apply)) {
            return !(body instanceof Expr.Of) && texts(apply.subscripts()).containsAll(letters);
        }
        List<String> coordinates = texts(apply.arguments());
        return (body instanceof Expr.Of || (anonymous && !asCondition))
                && letters.size() == 2
                && coordinates.size() == 2
                && coordinates.containsAll(letters)
                && !letters.get(0).equals(letters.get(1));
    }

    private static boolean areAnonymous(List<String> letters) {
        return letters.stream().allMatch(Words::isAnonymous);
    }

    /** Returns the text of each name, and "" for each expression that is not a name. */
    static List<String> texts(List<? extends Expr> names) {
        return names.stream()
                .map(expr -> expr instanceof Name name ? name.text() : "")
                .toList();
    }

    boolean isFamily(Apply apply) {
        BuiltIn builtIn = context.builtIn(apply);
        return builtIn != null ? builtIn.result().isFamily() : holder(apply) != null;
    }

    Term familyOf(Variable letter) {
        return Objects.requireNonNull(foundIn.get(letter));
    }

    /** Returns the register or register parameter that the expression names, or null. */
    @Nullable
    Symbol holder(Apply apply) {
        return holder(apply, context.symbols, context.scope);
    }

    static @Nullable Symbol holder(Apply apply, Symbols symbols, Scope scope) {
        String name = apply.callee().text();
        if (apply.arguments().size() == 1 && apply.arguments().get(0) instanceof Name colour) {
            Variable parameter = scope.procedure().registerParameter(name, Words.inPass(colour.text(), scope.pass()));
            if (parameter != null) {
                return parameter;
            }
        }
        return scope.procedure().sees(name) ? symbols.register(name) : null;
    }

    static boolean isTable(@Nullable Symbol holder) {
        return holder instanceof Register register
                ? register.isTable()
                : holder instanceof Variable parameter && parameter.kind() == Variable.Kind.TABLE_PARAMETER;
    }

    /** Builds a reference to one colour's list in a register, such as {@code R(p)}, ignoring any subscripts. */
    Term register(Apply apply) {
        Symbol holder = holder(apply);
        String name = apply.callee().text();
        if (holder instanceof Variable parameter) {
            return Term.read(parameter, apply.span());
        }
        if (holder == null) {
            return context.isKnown(apply)
                    ? context.error(
                            apply.span(),
                            tr("{0} is no register", name),
                            tr("only a declared register, such as R(p/q), keeps members"))
                    : context.forms.unknown(apply);
        }
        if (!context.forms.takes(apply, 1, false, name + "(p)")) {
            return Term.broken(apply.span());
        }
        Term colour = context.values.colour(apply.arguments().get(0), false);
        return Term.of(Op.REGISTER, Type.REGISTER, apply.span(), holder, colour);
    }

    /**
     * Builds an argument that passes a register by reference. Subscripts pick no member here; they only show whether
     * the register is a table.
     */
    Term argument(Expr written, Variable parameter) {

        if (!(written instanceof Apply apply) || !areAnonymous(texts(apply.subscripts()))) {
            return context.error(
                    written.span(),
                    tr("the parameter {0} takes one colour of a register", parameter.name()),
                    tr("pass the whole register, as in R(p)m"));
        }
        Term register = register(apply);
        Symbol holder = register.symbol();
        if (holder != null && isTable(holder) != isTable(parameter)) {
            return context.error(
                    written.span(),
                    isTable(parameter)
                            ? tr("the parameter {0} takes one colour of a table", parameter.name())
                            : tr("the parameter {0} takes one colour of a register that is no table", parameter.name()),
                    tr("a table has two subscripts, in its declaration and in the header"));
        }
        if (holder != null && holder.type() != parameter.type()) {
            return context.error(
                    written.span(),
                    tr(
                            "each member of {0} is {1}, but each of {2} is {3}",
                            holder.name(), holder.type(), parameter.name(), parameter.type()),
                    tr("a register holds sets, or positions, and never both"));
        }
        return holder == null || apply.subscripts().isEmpty() || hasItsSubscripts(apply)
                ? register
                : Term.broken(apply.span());
    }

    /** Builds the whole family that the expression names, ignoring any subscripts. */
    private Term family(Apply apply) {
        Symbol holder = holder(apply);
        if (holder != null) {
            Term register = register(apply);
            return register.type() == Type.BROKEN
                    ? register
                    : Term.of(Op.MEMBERS, holder.type().family(), apply.span(), register);
        }
        BuiltIn builtIn = context.builtIn(apply);
        return builtIn != null && builtIn.result().isFamily()
                ? context.builtIns.applied(builtIn, apply)
                : context.forms.applied(apply);
    }

    private boolean hasItsSubscripts(Apply apply) {
        boolean table = isTable(holder(apply));
        if (apply.subscripts().size() == (table ? 2 : 1)) {
            return true;
        }
        String name = apply.callee().text();
        context.error(
                apply.span(),
                table
                        ? tr("{0} is a table, so a member has two subscripts", name)
                        : tr("{0} takes one subscript, not two", name),
                table
                        ? tr("write the row, then the member, as in {0}(p)uv", name)
                        : tr("write one letter, as in {0}(…)i", name));
        return false;
    }

    /**
     * Builds the values that a search letter runs through, where the letter is the subscript at index {@code place}.
     */
    Term domain(Apply apply, int place) {
        Term family = family(apply);
        if (!family.type().isFamily() || !hasItsSubscripts(apply)) {
            return Term.broken(apply.span());
        }
        if (apply.subscripts().size() == 1) {
            return family;
        }
        return place == 0 ? rowNumbers(family) : row(family, apply.subscripts().get(0));
    }

    private static Term rowNumbers(Term table) {
        return Term.of(Op.ROW_NUMBERS, Type.NUMBERS, table.span(), table.operand(0));
    }

    private Term row(Term table, Name subscript) {
        Binder some = context.anonymous(subscript, rowNumbers(table));
        Term number = some != null ? Term.read(some.letter(), subscript.span()) : context.names.index(subscript);
        return Term.of(Op.ROW, table.type(), table.span(), table.operand(0), number);
    }

    /** Builds the member that the subscripts pick or, if there are none, the union of a family of sets. */
    Term memberOrUnion(Apply apply) {
        Term family = family(apply);
        List<Name> subscripts = apply.subscripts();
        if (subscripts.isEmpty() || !family.type().isFamily()) {
            return family.type() == Type.SETS ? context.values.fit(family, Type.SET) : family;
        }
        if (!hasItsSubscripts(apply)) {
            return Term.broken(apply.span());
        }
        Name last = subscripts.get(subscripts.size() - 1);
        if (subscripts.size() == 2 && !(isAnonymousLetter(subscripts.get(0)) && isAnonymousLetter(last))) {
            family = row(family, subscripts.get(0));
        }
        Binder letter = context.anonymous(last, family);
        letter = letter != null ? letter : context.scope.letter(last.text());
        Type type = family.type().member();
        if (letter != null && letter.domain().equals(family)) {
            foundIn.put(letter.letter(), family);
            return Term.of(Op.FOUND, type, apply.span(), letter.letter());
        }
        return Term.of(Op.MEMBER, type, apply.span(), family, context.names.index(last));
    }

    /** Whether the subscript is an m or n that no quantifier has bound, and so means "some member". */
    private boolean isAnonymousLetter(Name subscript) {
        return Words.isAnonymous(subscript.text()) && context.isFree(subscript.text());
    }

    Term whole(Expr.Quantified quantified) {
        return whole(texts(quantified.letters()), quantified.body()).at(quantified.span());
    }

    /** Builds the family that a quantifier's body denotes. The body must satisfy {@link #isWhole}. */
    Term whole(List<String> letters, Expr body) {
        if (body instanceof Expr.Of of) {
            Term stones = Term.of(
                    Op.INTERSECTION,
                    Type.SET,
                    of.span(),
                    context.forms.matchingPoints(of.point()),
                    context.values.set(of.set()));
            return Term.of(Op.POINTS, Type.SETS, of.span(), stones);
        }
        Apply apply = (Apply) body;
        return Words.isPointForm(apply)
                ? Term.of(Op.POINTS, Type.SETS, body.span(), context.forms.matchingPoints(apply))
                : selection(letters, apply);
    }

    /**
     * Builds the members that the subscripts pick. A subscript that is listed in {@code every} stands for all its
     * values, and any other subscript for its current value.
     */
    Term selection(List<String> every, Apply apply) {
        Term family = family(apply);
        List<Name> subscripts = apply.subscripts();
        if (!family.type().isFamily() || every.containsAll(texts(subscripts))) {
            return subscripts.isEmpty() || !family.type().isFamily() || hasItsSubscripts(apply)
                    ? family
                    : Term.broken(apply.span());
        }
        if (!hasItsSubscripts(apply)) {
            return Term.broken(apply.span());
        }
        Name last = subscripts.get(subscripts.size() - 1);
        if (subscripts.size() == 2 && every.contains(subscripts.get(0).text())) {
            return Term.of(Op.COLUMN, family.type(), apply.span(), family.operand(0), context.names.index(last));
        }
        Term list = subscripts.size() == 2 ? row(family, subscripts.get(0)) : family;
        return every.contains(last.text())
                ? list
                : Term.of(Op.MEMBER, family.type().member(), apply.span(), list, context.names.index(last));
    }
}
