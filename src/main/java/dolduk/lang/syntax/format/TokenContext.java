package dolduk.lang.syntax.format;

import dolduk.lang.syntax.Expr;
import dolduk.lang.syntax.Operator;
import dolduk.lang.syntax.Stmt;
import dolduk.lang.syntax.SyntaxToken;
import dolduk.lang.syntax.SyntaxTree;
import dolduk.lang.syntax.TokenKind;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;

/**
 * Answers those of the formatter's questions about a token that need the syntax tree. Each of its sets holds offsets in
 * the source.
 */
final class TokenContext {
    private final Set<Integer> statements = new HashSet<>();
    private final Set<Integer> headers = new HashSet<>();
    private final BitSet inGet = new BitSet();
    /**
     * Holds the offsets that lie between the two operands of a membership test, such as {@code k in 1..4} and
     * {@code BOARD in R(p)}.
     */
    private final BitSet membership = new BitSet();

    TokenContext(SyntaxTree tree) {
        Stmt.walk(tree.main(), this::note);
        for (SyntaxTree.Procedure procedure : tree.procedures()) {
            headers.add(procedure.header().span().start());
            Stmt.walk(procedure.body(), this::note);
        }
    }

    private void note(Stmt stmt) {
        statements.add(stmt.span().start());
        if (stmt instanceof Stmt.Get) {
            inGet.set(stmt.span().start(), stmt.span().end());
        }
        Deque<Expr> rest = new ArrayDeque<>(stmt.head());
        for (Expr expr = rest.poll(); expr != null; expr = rest.poll()) {
            rest.addAll(expr.parts());
            if (expr instanceof Expr.Binary test && testsMembership(test)) {
                membership.set(test.left().span().end(), test.right().span().start());
            }
        }
    }

    private static boolean testsMembership(Expr.Binary test) {
        return (test.operator() == Operator.WITHIN || test.operator() == Operator.NOT_WITHIN)
                && ((test.right() instanceof Expr.Binary right && right.operator() == Operator.RANGE)
                        || (test.left() instanceof Expr.Name left && left.text().equals("BOARD")));
    }

    boolean startsStatement(SyntaxToken token) {
        return statements.contains(token.span().start());
    }

    boolean startsProcedure(SyntaxToken token) {
        return headers.contains(token.span().start());
    }

    /**
     * Whether the token is the {@code else} of a block, rather than that of a {@code get} statement, as in {@code get
     * r(a, b) else goto L}.
     */
    boolean dividesBlock(SyntaxToken token) {
        return token.kind() == TokenKind.KEYWORD
                && token.plain().equals("else")
                && !inGet.get(token.span().start());
    }

    boolean testsMembership(SyntaxToken token) {
        return membership.get(token.span().start());
    }
}
