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
 * Checks the expressions in {@code look} declarations (such as a score to display) and in {@code advise} declarations
 * (hints for the computer player). Each is checked as if it had been typed at the shell's prompt, so that it is
 * evaluated outside any turn of the game.
 */
final class Readouts {
    private Readouts() {}

    /**
     * Shows the expressions to type inference, so that the arguments of any calls in them help to decide the types of
     * the procedures' parameters.
     */
    static void inferTypes(List<Aspect> aspects, Procedure main, TypeInference types) {
        for (Aspect aspect : aspects) {
            types.read(main, List.of(new Stmt.Display(aspect.span(), aspect.formula())));
        }
    }

    /**
     * Checks one item of a declaration, written {@code … = value when condition}, and returns it in the form that input
     * at the prompt has. The value may use the condition's loop variables, such as i and j in {@code when p(i, j)}.
     */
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
