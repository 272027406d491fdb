package dolduk.lang.editor;

import dolduk.diagnostic.Span;
import dolduk.lang.check.Analysis;
import dolduk.lang.ir.Binder;
import dolduk.lang.ir.Op;
import dolduk.lang.ir.Procedure;
import dolduk.lang.ir.Scope;
import dolduk.lang.ir.Step;
import dolduk.lang.syntax.Expr;
import dolduk.lang.syntax.Stmt;
import dolduk.lang.syntax.SyntaxTree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A statement as it was parsed, together with its scope and its step, which is the form that the checker gave it.
 *
 * @param step the step, or null if the statement has an error or only declares. A statement that mentions {@code p/q}
 *     has a step for each colour, and this is the first.
 */
record CheckedStatement(Stmt stmt, Scope scope, @Nullable Step step) {
    /** Returns the statements of the analysed file in source order, without those of the programs that it uses. */
    static List<CheckedStatement> allIn(Analysis analysis) {
        List<CheckedStatement> statements = new ArrayList<>();
        SyntaxTree tree = analysis.tree();
        add(tree.main(), analysis.program().main(), statements);
        for (SyntaxTree.Procedure written : tree.procedures()) {
            add(written.body(), checked(written, analysis), statements);
        }
        return statements;
    }

    /** Returns the checked form of a procedure, or an empty stand-in if the checker rejected its name. */
    static Procedure checked(SyntaxTree.Procedure written, Analysis analysis) {
        Expr.Name name = written.header().callee();
        Procedure known = analysis.program().symbols().procedure(name.text());
        return known != null && known.span().equals(name.span())
                ? known
                : new Procedure(name.text(), name.span(), written.body());
    }

    private static void add(List<Stmt> body, Procedure procedure, List<CheckedStatement> statements) {
        Map<Span, Step> steps = new HashMap<>();
        Step.walk(procedure.body(), step -> steps.putIfAbsent(step.span(), step));
        add(body, Scope.of(procedure), steps, statements);
    }

    private static void add(List<Stmt> block, Scope outer, Map<Span, Step> steps, List<CheckedStatement> statements) {
        for (Stmt stmt : block) {
            Step step = steps.get(stmt.span());
            CheckedStatement statement = new CheckedStatement(stmt, step == null ? outer : step.scope(), step);
            statements.add(statement);
            for (List<Stmt> inner : stmt.blocks()) {
                add(inner, statement.withOwnLetters(), steps, statements);
            }
        }
    }

    Scope withOwnLetters() {
        return step == null ? scope : step.scopeWithLetters();
    }

    /**
     * Returns the loop variables that are bound inside the statement's expressions. These are the letters that a
     * quantifier such as {@code A(ij)} or {@code E(i)} lists, and each m or n that means "some member", as in
     * {@code X ⊆ ALL(p)n}.
     */
    List<Binder> innerLetters() {
        return step == null
                ? List.of()
                : step.everyTerm().stream()
                        .filter(term -> term.op() == Op.EXISTS || term.op() == Op.FOR_ALL)
                        .map(term -> new Binder(term.variable(), term.operand(0)))
                        .toList();
    }

    /** Returns the statement's expressions that contain the span, outermost first. */
    List<Expr> around(Span span) {
        List<Expr> path = new ArrayList<>();
        List<Expr> parts = new ArrayList<>(stmt.head());
        if (stmt instanceof Stmt.Get get && get.point() != null) {
            parts.add(get.point());
        }
        for (Expr next = holding(parts, span); next != null; next = holding(next.parts(), span)) {
            path.add(next);
        }
        return path;
    }

    private static @Nullable Expr holding(List<Expr> parts, Span span) {
        for (Expr part : parts) {
            if (part.span().start() <= span.start() && span.end() <= part.span().end()) {
                return part;
            }
        }
        return null;
    }
}
