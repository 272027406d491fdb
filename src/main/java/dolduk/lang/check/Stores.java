package dolduk.lang.check;

import static dolduk.diagnostic.text.Messages.marktr;
import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.Advice;
import dolduk.diagnostic.Edit;
import dolduk.diagnostic.Quotation;
import dolduk.lang.check.lint.NameAdvice;
import dolduk.lang.ir.Amount;
import dolduk.lang.ir.BuiltIn;
import dolduk.lang.ir.Op;
import dolduk.lang.ir.Step;
import dolduk.lang.ir.Step.Action;
import dolduk.lang.ir.Symbol;
import dolduk.lang.ir.Term;
import dolduk.lang.ir.Type;
import dolduk.lang.ir.Variable;
import dolduk.lang.syntax.Expr;
import dolduk.lang.syntax.Expr.Apply;
import dolduk.lang.syntax.Expr.Name;
import dolduk.lang.syntax.Stmt;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Builds the steps (checked statements) that store or remove values: the assignment {@code move E to V}, {@code add E
 * to V}, and {@code delete}. A method returns null if an error leaves no step to build.
 */
final class Stores {
    private final Context context;

    Stores(Context context) {
        this.context = context;
    }

    @Nullable
    Step move(Stmt.Move move) {
        if (move.target() instanceof Apply target
                && context.symbols.form(target.callee().text()) instanceof Amount amount) {
            return context.board.store(Action.SET_AMOUNT, move, move.source(), amount, target);
        }
        if (isOneSidesPieces(move.target()) && !Words.isColourOrEmpty(move.source())) {
            return rejectOneSide((Apply) move.target());
        }
        if (Words.changesBoard(move.source(), move.target())) {
            return put(move);
        }
        Variable variable = variable((Name) move.target());
        return variable == null ? null : step(Action.ASSIGN, move, variable, valueFor(variable, move.source()));
    }

    private boolean isOneSidesPieces(Expr target) {
        return target instanceof Apply apply
                && context.symbols.piece(apply.callee().text()) != null
                && context.symbols.form(apply.callee().text()) == null;
    }

    private @Nullable Step rejectOneSide(Apply pieces) {
        return reject(
                pieces,
                tr("{0} can only be read, since each piece has the colour of its stone", Quotation.of(pieces.span())),
                tr(
                        "write {0} with no colour, as in add X to {0}",
                        pieces.callee().text()));
    }

    private @Nullable Variable variable(Name name) {
        return context.symbols.variable(name.text(), context.scope.procedure());
    }

    private Term valueFor(Variable variable, Expr written) {
        Type type = variable.type();
        if (context.values.isTested(written, type)) {
            return context.conditions.condition(written);
        }
        Term value = context.values.shown(written);
        if (value.op() == Op.CONSTANT && written instanceof Name && value.type() == Type.NUMBER) {
            // The value comes from a name that is never set, so it reads as the zero of the target variable's type,
            // such as 0 or the empty set.
            return Term.constant(type, value.span(), 0);
        } else if (value.type() == type || variable.isGuessed()) {
            return context.values.fit(value, type, marktr("{0} holds {1}"), variable.name(), type);
        }
        String line = variable.span().lineSeenFrom(written.span().source());
        return context.values.fit(value, type, marktr("{0} holds {1} (see {2})"), variable.name(), type, line);
    }

    private @Nullable Step put(Stmt.Move move) {
        Expr source = move.source();
        if (source instanceof Apply point
                && Words.isColourOrEmpty(point.callee())
                && point.subscripts().isEmpty()) {
            if (!spelling(point.arguments()).equals(spelling(coordinatesOf(move.target())))) {
                return reject(
                        point,
                        tr("the coordinates after move must repeat those of its target"),
                        tr(
                                "write move {0} to {1} for a new stone, or carry {2} to {1} to move one",
                                point.callee().text(),
                                Quotation.of(move.target().span()),
                                Quotation.of(point.span())));
            }
            source = point.callee();
        }
        if (!Words.isColourOrEmpty(source)) {
            Optional<String> retyped = source instanceof Name name && variable(name) == null
                    ? NameAdvice.retyped(name.span(), name.text()).map(Advice::hint)
                    : Optional.empty();
            if (retyped.isPresent()) {
                return reject(
                        source, tr("a colour is needed here, not {0}", Quotation.of(source.span())), retyped.get());
            }
            String letter = source instanceof Expr.Text text
                    ? text.span().text()
                    : source instanceof Name name ? context.board.quotedLetter(variable(name)) : null;
            if (letter != null) {
                return reject(
                        source,
                        tr("a piece is placed with its colour and its letter"),
                        tr(
                                "write move p {0} to {1}",
                                letter, Quotation.of(move.target().span())));
            }
            return reject(
                    move.target(),
                    tr("only a variable can be assigned"),
                    tr(
                            "add X to R(p)+ gives a register a member, move p to X puts stones on the board, and carry X to Y moves one"));
        }
        if (move.target() instanceof Name name && isNeverAssigned(name)) {
            context.unknown(
                    name,
                    tr(
                            "this puts {0} on the points of {1}, which is never assigned",
                            source.span().text(), name.text()),
                    context.advice
                            .point(name.text(), "at")
                            .orElse(tr(
                                    "colours are not stored; to remember whose turn it is, write move p = black to {0}",
                                    name.text())));
            return null;
        }
        return step(Action.PUT, move, null, context.values.colour(source, true), context.values.set(move.target()));
    }

    private boolean isNeverAssigned(Name name) {
        Variable variable = variable(name);
        if (variable == null) {
            return BuiltIn.named(name.text(), false) == null
                    && context.symbols.region(name.text()) == null
                    && context.symbols.amount(name.text()) == null
                    && context.symbols.register(name.text()) == null;
        }
        return variable.kind() == Variable.Kind.LOCAL
                && !context.scope.procedure().assigns(name.text());
    }

    private static List<Expr> coordinatesOf(Expr target) {
        if (target instanceof Expr.Quantified all) {
            return coordinatesOf(all.body());
        }
        Expr point = target instanceof Expr.Of of ? of.point() : target;
        return point instanceof Apply apply && Words.isPointForm(apply) ? apply.arguments() : List.of(target);
    }

    private static List<String> spelling(List<Expr> coordinates) {
        return coordinates.stream()
                .map(each -> each instanceof Name name
                        ? name.text()
                        : each.span().text().replace(" ", ""))
                .toList();
    }

    @Nullable
    Step add(Stmt.Add add) {
        if (add.target() instanceof Apply target
                && add.pluses() == 0
                && context.symbols.form(target.callee().text()) instanceof Amount amount) {
            return context.board.store(Action.ADD_AMOUNT, add, add.value(), amount, target);
        }
        if (add.target() instanceof Apply register) {
            return isOneSidesPieces(register) ? rejectOneSide(register) : append(add, register);
        }
        Name name = (Name) add.target();
        if (add.pluses() > 0) {
            return reject(
                    name,
                    tr("+ follows only one colour of a register"),
                    tr("write {0}(p)+ for a register, or remove the + for a variable", name.text()));
        }
        Variable variable = variable(name);
        if (variable == null) {
            return null;
        }
        if (variable.type() != Type.NUMBER && variable.type() != Type.SET) {
            return reject(
                    name,
                    tr("add works on a number or a set, and {0} holds {1}", name.text(), variable.type()),
                    tr("use move"));
        }
        return step(Action.ADD, add, variable, valueFor(variable, add.value()));
    }

    private @Nullable Step append(Stmt.Add add, Apply target) {
        Term register = context.families.register(target);
        Term value = context.values.value(add.value());
        Symbol holder = register.symbol();
        if (holder == null) {
            return null;
        }
        boolean table = Families.isTable(holder);
        if (add.pluses() != (table ? 2 : 1) || !target.subscripts().isEmpty()) {
            String name = target.callee().text();
            String written = name + "(" + target.arguments().get(0).span().text() + ")" + (table ? "++" : "+");
            context.error(
                    target.span(),
                    table
                            ? tr("{0} is a table, so ++ follows its colour", name)
                            : tr("{0} is no table, so one + follows its colour", name),
                    tr("write {0}", written),
                    new Edit(target.span().to(add.span()), written));
            return null;
        }
        Term added = value.type() == holder.type().family()
                ? value
                : context.values.fit(
                        value, holder.type(), marktr("each member of {0} is {1}"), holder.name(), holder.type());
        return step(Action.APPEND, add, null, added, register);
    }

    Step delete(Stmt.Delete delete) {
        List<Term> targets = new ArrayList<>();
        for (Apply target : delete.targets()) {
            if (context.families.register(target).type() != Type.BROKEN) {
                targets.add(context.families.selection(Families.texts(delete.every()), target));
            }
        }
        return Step.simple(Action.DELETE, delete.span(), context.scope, null, targets);
    }

    private Step step(Action action, Stmt stmt, @Nullable Variable variable, Term... terms) {
        return Step.simple(action, stmt.span(), context.scope, variable, List.of(terms));
    }

    private @Nullable Step reject(Expr culprit, String message, String hint) {
        context.error(culprit.span(), message, hint);
        return null;
    }
}
