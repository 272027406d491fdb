package dolduk.lang.check;

import dolduk.lang.ir.Binder;
import dolduk.lang.ir.Procedure;
import dolduk.lang.ir.PromptEntry;
import dolduk.lang.ir.Scope;
import dolduk.lang.ir.Term;
import dolduk.lang.ir.Type;
import dolduk.lang.syntax.Expr;
import dolduk.lang.syntax.Stmt;
import dolduk.lang.syntax.SyntaxTree.Aspect;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Checks the expressions of {@code look} and {@code advise} declarations. Each becomes an entry like one typed at the prompt, so that it
 * is no part of any turn.
 */
final class Readouts {
    private Readouts() {}

    /** Lets the calls in the expressions give their types to the procedures' parameters. */
    static void inferTypes(List<Aspect> aspects, Procedure main, TypeInference types) {
        for (Aspect aspect : aspects) {
            types.read(main, List.of(new Stmt.Display(aspect.span(), aspect.formula())));
        }
    }

    /** Builds the entry of an aspect that has a value. The condition's search letters may occur in the value. */
    static PromptEntry entry(Aspect aspect, Expr value, Type wanted, Context context) {
        Scope outside = context.scope;
        Expr written = aspect.condition();
        List<PromptEntry.Query> queries = new ArrayList<>();
        for (Scope pass : Context.passes(outside, aspect.formula())) {
            context.scope = pass;
            List<Binder> letters = written == null ? List.of() : LetterSearch.named(context, written);
            Term condition = written == null ? null : context.conditions.condition(written);
            Term term = context.closed(() -> context.values.fit(context.values.value(value), wanted));
            queries.add(new PromptEntry.Query(letters, condition, term, pass.pass()));
        }
        context.scope = outside;
        return new PromptEntry(
                context.symbols, outside.procedure(), context.frameSize, queries, List.of(), List.of(), Map.of());
    }
}
