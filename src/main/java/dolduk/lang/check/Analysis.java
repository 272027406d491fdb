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
 * An analysis holds all that is known about a program's text without running it. Even a half-typed program has an
 * analysis: what could not be understood is reported in the diagnostics, and what could be is in the syntax tree and
 * the program's symbols.
 *
 * @param tree the syntax of this text alone, without the programs that it uses
 * @param program the checked program, which may be run only if there is no error
 * @param diagnostics the messages in source order, with those of used programs last; warnings about the whole program
 *     appear only once it has no error
 * @param fixes the edit that corrects a diagnostic, for each diagnostic that has one definite correction
 */
public record Analysis(
        SyntaxTree tree,
        CheckedProgram program,
        List<Diagnostic> diagnostics,
        Map<Diagnostic, Edit> fixes,
        boolean hasErrors) {
    public static final int MAX_SOURCE_BYTES = 1 << 20;

    /** Analyses a standalone text, in which any {@code use} is an error. */
    public static Analysis of(Source source) {
        return of(source, Resolver.NONE);
    }

    /**
     * Parses and checks a program. Call it on a {@code DeepThread}: on an ordinary stack, a line with thousands of
     * operators is reported as too long.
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

    /**
     * Returns the type of one of the program's expressions. A family (a numbered list, such as {@code ALL(p)}) that has
     * no subscript is given the type of its members.
     */
    public Type typeOf(Expr expr, Scope scope) {
        return new TypeInference(program.symbols()).typeOf(expr, scope);
    }

    /** Whether the expression is a comparison, a logical operation or a quantified condition. */
    public static boolean isCondition(Expr expr) {
        return Conditions.isCondition(expr);
    }

    /**
     * Whether the quantifier runs through the points of a set, as {@code A(z) z-X ⊆ Y} does when it compares each
     * liberty of X with Y.
     */
    public static boolean isPointwise(Expr.Quantified quantified) {
        return Conditions.isPointwise(quantified);
    }

    /**
     * Tells whether the expression stands for all the members of a family (a numbered list of sets) at once, as
     * {@code A(m) R(p)m} does.
     *
     * @param asCondition whether the expression stands where a condition is needed; there, a form such as
     *     {@code A(i) R(p)i} is an ordinary "for all" instead
     */
    public static boolean isWholeFamily(Expr.Quantified quantified, boolean asCondition) {
        return Families.isWhole(quantified, asCondition);
    }

    /**
     * Whether the expression compares the length of a list, as {@code A(m) R(p)m ≠ 1} tests that the list {@code R(p)}
     * does not have exactly one member.
     */
    public boolean isCount(Expr.Quantified quantified, Scope scope) {
        return Conditions.isCount(quantified, new TypeInference(program.symbols()), scope);
    }

    /** Returns the error for a text of more than {@link #MAX_SOURCE_BYTES}. */
    public static Diagnostic tooLarge(Source source) {
        return Diagnostic.error(
                source.span(0, 0),
                tr("this program is larger than the limit of 1 MB"),
                tr("is it really a rule program?"));
    }

    /** Returns the analysis of an empty program, whose one diagnostic says why the text was not read. */
    private static Analysis unread(Diagnostic reason) {
        Diagnostics diagnostics = new Diagnostics();
        diagnostics.add(reason);
        return checked(LinkedProgram.alone(SyntaxTree.empty(reason.span().source())), diagnostics);
    }

    private static Analysis checked(LinkedProgram linked, Diagnostics diagnostics) {
        CheckedProgram program = Checker.check(linked, diagnostics);
        return new Analysis(
                linked.own(),
                program,
                diagnostics.inOrderOf(program.sources()),
                diagnostics.fixes(),
                diagnostics.hasErrors());
    }
}
