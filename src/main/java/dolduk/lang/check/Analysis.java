package dolduk.lang.check;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.Diagnostic;
import dolduk.diagnostic.Diagnostics;
import dolduk.diagnostic.Edit;
import dolduk.diagnostic.Source;
import dolduk.lang.ir.CheckedProgram;
import dolduk.lang.ir.Scope;
import dolduk.lang.ir.Type;
import dolduk.lang.syntax.Expr;
import dolduk.lang.syntax.SyntaxTree;
import java.util.List;
import java.util.Map;

/**
 * All that is known about a text without running it. Every text has one, even a half-typed program: what could not be
 * understood is among the diagnostics, and the rest is in the tree and the program's symbols.
 *
 * @param tree of the text itself, without what it uses
 * @param program may be run only if there is no error
 * @param diagnostics in source order, those of used programs last; warnings about the whole program appear only once it has no error
 * @param fixes for each of those whose mend is one definite edit: that edit
 */
public record Analysis(
        SyntaxTree tree,
        CheckedProgram program,
        List<Diagnostic> diagnostics,
        Map<Diagnostic, Edit> fixes,
        boolean hasErrors) {
    public static final int MAX_SOURCE_BYTES = 1 << 20;

    /** Of a text that may use no other. */
    public static Analysis of(Source source) {
        return of(source, Resolver.NONE);
    }

    /**
     * Parses and checks. Call it on a {@code DeepThread}: on an ordinary stack, a line with thousands of operators is
     * reported as too long.
     */
    public static Analysis of(Source source, Resolver resolver) {
        if (Loader.size(source) > MAX_SOURCE_BYTES) {
            return unread(tooLarge(source));
        }
        int nul = source.text().indexOf('\0');
        if (nul >= 0) {
            return unread(Diagnostic.error(
                    source.span(nul, nul + 1),
                    tr("this file is not text"),
                    tr("save the program as plain text, in UTF-8")));
        }
        try {
            Diagnostics diagnostics = new Diagnostics();
            return checked(new Loader(resolver, diagnostics).load(source), diagnostics);
        } catch (StackOverflowError tooDeep) {
            return unread(Diagnostic.error(
                    source.span(0, 0),
                    tr("an expression here is too long to check"),
                    tr("move parts of it into variables")));
        }
    }

    /** The type of one of the program's expressions. A family that has no subscript counts as one of its members. */
    public Type typeOf(Expr expr, Scope scope) {
        return new TypeInference(program.symbols()).typeOf(expr, scope);
    }

    /** Whether its outermost form makes it a truth. {@code A(m) F m}, a whole family, is none. */
    public static boolean isCondition(Expr expr) {
        return Conditions.isCondition(expr);
    }

    /** Whether it takes the points of a set one at a time, as {@code A(z)} does. */
    public static boolean isPointwise(Expr.Quantified quantified) {
        return Conditions.isPointwise(quantified);
    }

    /** Whether it stands for a whole family. Fewer forms do where a condition is needed. */
    public static boolean isWholeFamily(Expr.Quantified quantified, boolean asCondition) {
        return Families.isWhole(quantified, asCondition);
    }

    /** Whether it compares the number of a family's members, as {@code A(m) F m ≠ 1} does. */
    public boolean isCount(Expr.Quantified quantified, Scope scope) {
        return Conditions.isCount(quantified, new TypeInference(program.symbols()), scope);
    }

    /** The error for a text of more than {@link #MAX_SOURCE_BYTES}. */
    public static Diagnostic tooLarge(Source source) {
        return Diagnostic.error(
                source.span(0, 0),
                tr("this program is larger than the limit of 1 MB"),
                tr("is it really a rule program?"));
    }

    /** An empty program, with the reason why the text was not read. */
    private static Analysis unread(Diagnostic reason) {
        Diagnostics diagnostics = new Diagnostics();
        diagnostics.add(reason);
        return checked(Linked.alone(SyntaxTree.empty(reason.span().source())), diagnostics);
    }

    private static Analysis checked(Linked linked, Diagnostics diagnostics) {
        CheckedProgram program = Checker.check(linked, diagnostics);
        return new Analysis(
                linked.own(),
                program,
                diagnostics.inOrderOf(program.sources()),
                diagnostics.fixes(),
                diagnostics.hasErrors());
    }
}
