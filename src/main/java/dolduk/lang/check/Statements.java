package dolduk.lang.check;

import static dolduk.diagnostic.text.Messages.marktr;
import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.Edit;
import dolduk.lang.ir.Binder;
import dolduk.lang.ir.Label;
import dolduk.lang.ir.Procedure;
import dolduk.lang.ir.Scope;
import dolduk.lang.ir.Step;
import dolduk.lang.ir.Step.Action;
import dolduk.lang.ir.Symbol;
import dolduk.lang.ir.Term;
import dolduk.lang.ir.Type;
import dolduk.lang.ir.Variable;
import dolduk.lang.syntax.Expr;
import dolduk.lang.syntax.Expr.Name;
import dolduk.lang.syntax.Keywords;
import dolduk.lang.syntax.Stmt;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Builds the steps (checked statements) of one procedure. {@link Stores} builds the statements that store or remove
 * values ({@code move}, {@code add} and {@code delete}), and {@link Gets} builds {@code get}, which waits for a
 * player's move.
 */
final class Statements {
    private final Context context;
    private final Labels labels;
    private final Stores stores;
    private final Gets gets;
    /** Counts the open blocks, including the procedure's body. */
    private int depth;

    Statements(Context context, List<Stmt> body) {
        this.context = context;
        this.labels = new Labels(context, body);
        this.gets = new Gets(context, labels);
        this.stores = new Stores(context);
    }

    List<Step> block(List<Stmt> statements) {
        Scope outer = context.scope;
        Scope scope = outer.with(labels.declare(statements));
        List<Step> steps = new ArrayList<>();
        depth++;
        for (Stmt stmt : statements) {
            for (Scope pass : Context.passes(scope, stmt.head())) {
                context.scope = pass;
                Step step = statement(stmt);
                if (step != null) {
                    steps.add(step);
                }
            }
        }
        depth--;
        context.scope = outer;
        return List.copyOf(steps);
    }

    /**
     * Builds the step for a statement. Returns null for a {@code local} declaration, which does nothing at run time,
     * and for some statements that have an error.
     */
    private @Nullable Step statement(Stmt stmt) {
        Values values = context.values;
        if (stmt instanceof Stmt.If branch) {
            return branch(branch);
        } else if (stmt instanceof Stmt.Suppose suppose) {
            return new Step(
                    Action.SUPPOSE,
                    stmt.span(),
                    context.scope,
                    null,
                    List.of(),
                    List.of(),
                    block(suppose.body()),
                    List.of());
        } else if (stmt instanceof Stmt.Label label) {
            return step(Action.LABEL, stmt, context.scope.label(label.name().text()), List.of());
        } else if (stmt instanceof Stmt.Goto jump) {
            Label target = labels.target(jump.label());
            return step(target == null ? Action.END : Action.GOTO, stmt, target, List.of());
        } else if (stmt instanceof Stmt.Move move) {
            return stores.move(move);
        } else if (stmt instanceof Stmt.Place place) {
            return context.board.place(place);
        } else if (stmt instanceof Stmt.Carry carry) {
            return context.board.carry(carry);
        } else if (stmt instanceof Stmt.Start start) {
            return start(start);
        } else if (stmt instanceof Stmt.Add add) {
            return stores.add(add);
        } else if (stmt instanceof Stmt.Delete delete) {
            return stores.delete(delete);
        } else if (stmt instanceof Stmt.Change change) {
            return change(change);
        } else if (stmt instanceof Stmt.Get get) {
            return gets.build(get, depth > 1);
        } else if (stmt instanceof Stmt.Call call) {
            return step(Action.CALL, stmt, null, List.of(context.forms.call(call.call())));
        } else if (stmt instanceof Stmt.Return returned) {
            return returning(returned);
        } else if (stmt instanceof Stmt.Win win) {
            Name winner = win.winner();
            return step(Action.WIN, stmt, null, winner == null ? List.of() : List.of(values.colour(winner, false)));
        } else if (stmt instanceof Stmt.Score score) {
            List<Expr> points = score.head();
            return step(Action.SCORE, stmt, null, List.of(values.number(points.get(0)), values.number(points.get(1))));
        } else if (stmt instanceof Stmt.Display || stmt instanceof Stmt.Refuse) {
            List<Term> items = stmt.head().stream().map(values::shown).toList();
            return step(stmt instanceof Stmt.Display ? Action.DISPLAY : Action.REFUSE, stmt, null, items);
        } else if (stmt instanceof Stmt.Annul) {
            return step(
                    Action.VOID,
                    stmt,
                    null,
                    stmt.head().stream().map(values::shown).toList());
        } else if (stmt instanceof Stmt.Agree agree) {
            return agree(agree);
        } else if (stmt instanceof Stmt.Local) {
            if (context.scope.procedure().isMain() || context.atPrompt) {
                context.error(
                        stmt.span(),
                        tr("local stands only in a procedure"),
                        tr("elsewhere a variable needs no declaration"));
            }
            return null;
        }
        // The statement is either "end" or a line that did not parse. Such a line may have been a return, so it too is
        // treated as stopping here.
        return step(Action.END, stmt, null, List.of());
    }

    private Step step(Action action, Stmt stmt, @Nullable Symbol symbol, List<Term> terms) {
        return Step.simple(action, stmt.span(), context.scope, symbol, terms);
    }

    private Step branch(Stmt.If branch) {
        Scope outer = context.scope;
        boolean wasInUnparsedBlock = context.inUnparsedBlock;
        context.inUnparsedBlock |= branch.condition() instanceof Expr.Broken;
        List<Binder> letters = LetterSearch.named(context, branch.condition());
        Term condition = context.conditions.condition(branch.condition());
        List<Step> then = block(branch.then());
        boolean repeats = branch.repeats() && !letters.isEmpty();
        context.scope = repeats ? context.scope : outer;
        List<Step> otherwise = block(branch.otherwise());
        context.inUnparsedBlock = wasInUnparsedBlock;
        return new Step(
                repeats ? Action.RIF : Action.IF,
                branch.span(),
                outer,
                null,
                List.of(condition),
                letters,
                then,
                otherwise);
    }

    private @Nullable Step agree(Stmt.Agree agree) {
        Name name = agree.variable();
        Variable variable = context.symbols.variable(name.text(), context.scope.procedure());
        if (!context.scope.procedure().isMain() || context.atPrompt) {
            context.error(
                    agree.span(),
                    tr("agree stands only among a program's main statements"),
                    tr("put it where the game ends"));
        } else if (variable != null && variable.type() != Type.SET) {
            context.error(
                    name.span(),
                    tr("the players agree on a set, and {0} holds {1}", name.text(), variable.type()),
                    tr("keep the points in a variable of their own"));
        }
        return variable == null ? null : step(Action.AGREE, agree, variable, List.of());
    }

    private @Nullable Step start(Stmt.Start start) {
        Procedure procedure = context.scope.procedure();
        if (!procedure.isMain()
                || context.atPrompt
                || !procedure.syntax().get(0).equals(start)) {
            context.error(
                    start.span(),
                    tr("a program has one start, which stands before its first statement"),
                    tr("move it to the top of the program"));
        }
        return context.board.start(start, block(start.body()));
    }

    private Step change(Stmt.Change change) {
        if (!Set.copyOf(Families.texts(List.of(change.first(), change.second())))
                .equals(Set.of("p", "q"))) {
            context.error(
                    change.span(),
                    tr("change swaps p and q, and nothing else"),
                    tr("write change (q, p)"),
                    new Edit(change.span(), Keywords.CHANGE));
        }
        return step(Action.CHANGE, change, null, List.of());
    }

    private Step returning(Stmt.Return returned) {
        Procedure procedure = context.scope.procedure();
        List<Term> value = List.of();
        if (procedure.isMain() || context.atPrompt) {
            context.error(
                    returned.span(), tr("return stands only in a procedure"), tr("to stop the program, write end"));
        } else if (!returned.head().isEmpty()) {
            Term written = context.values.valueAs(returned.head().get(0), procedure.type());
            value = List.of(context.values.fit(
                    written, procedure.type(), marktr("{0} returns {1}"), procedure.name(), procedure.type()));
        } else if (procedure.type() != Type.NOTHING) {
            context.error(
                    returned.span(),
                    tr("{0} returns {1} elsewhere, but no value here", procedure.name(), procedure.type()),
                    tr("give this return a value"));
        }
        return step(Action.RETURN, returned, null, value);
    }
}
