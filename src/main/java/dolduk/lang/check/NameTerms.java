package dolduk.lang.check;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.Advice;
import dolduk.diagnostic.Edit;
import dolduk.diagnostic.Span;
import dolduk.diagnostic.Spelling;
import dolduk.lang.check.lint.NameAdvice;
import dolduk.lang.ir.Amount;
import dolduk.lang.ir.Binder;
import dolduk.lang.ir.BuiltIn;
import dolduk.lang.ir.Op;
import dolduk.lang.ir.Option;
import dolduk.lang.ir.Procedure;
import dolduk.lang.ir.Region;
import dolduk.lang.ir.Symbol;
import dolduk.lang.ir.Term;
import dolduk.lang.ir.Type;
import dolduk.lang.ir.Variable;
import dolduk.lang.syntax.Expr;
import dolduk.lang.syntax.Expr.Name;
import java.util.List;

/**
 * Builds the term (checked expression) for a name with no brackets, and explains what is wrong if the name has no
 * value.
 */
final class NameTerms {
    private final Context context;

    NameTerms(Context context) {
        this.context = context;
    }

    Term value(Name name) {
        String text = name.text();
        Span span = name.span();
        Binder letter = context.scope.letter(text);
        Procedure procedure = context.scope.procedure();
        Symbol symbol = letter != null ? letter.letter() : context.symbols.value(text, procedure);
        if (symbol instanceof Variable variable) {
            if (variable.kind() == Variable.Kind.LOCAL && !procedure.assigns(text) && !context.atPrompt) {
                context.diagnostics.warning(
                        span, tr("{0} is read but never set", text), tr("give it a value with move … to {0}", text));
            }
            return Term.read(variable, span);
        }
        if (symbol instanceof Option option) {
            return Term.of(Op.OPTION, option.type(), span, option);
        }
        if (symbol instanceof Region region) {
            return region.points().at(span);
        }
        Amount amount = context.symbols.amount(text);
        if (amount != null) {
            return context.board.bare(amount, span);
        }
        BuiltIn builtIn = context.symbols.builtInValue(text, procedure);
        if (builtIn != null) {
            return BuiltInTerms.bare(builtIn, span);
        }
        return Words.isColourOrEmpty(text) ? context.values.colour(name, false) : unset(name);
    }

    /**
     * Builds a coordinate or a subscript. A one-letter name that has no value is an error there; it has a value only if
     * it is a variable, or the loop variable of an enclosing condition.
     */
    Term index(Expr expr) {
        if (expr instanceof Name name && name.text().matches("[0-9]{1,9}")) {
            return Term.number(name.span(), Long.parseLong(name.text()));
        }
        if (expr instanceof Name name && name.text().length() == 1 && Words.isColourOrEmpty(name)) {
            return context.error(
                    name.span(),
                    tr("{0} cannot be a coordinate or a subscript", name.text()),
                    NameAdvice.reservedLetters());
        }
        return expr instanceof Name name && context.isFree(name.text()) ? valueless(name) : context.values.number(expr);
    }

    private Term valueless(Name name) {
        String text = name.text();
        if (context.letterBeingBound != null) {
            return context.unknown(
                    name,
                    tr("{0} has no value yet when {1} is chosen", text, context.letterBeingBound),
                    Words.isAnonymous(text)
                            ? tr("name this member with another letter, such as k")
                            : tr("choose {0} inside, with E({0})", context.letterBeingBound));
        }
        if (Words.isAnonymous(text)) {
            return context.unknown(
                    name,
                    tr("{0} means \"some one\", and only inside a condition; it has no value here", text),
                    tr("name one with another letter in an if or rif, or take all with A({0})", text));
        }
        return context.unknown(
                name,
                tr("the letter {0} has no value here", text),
                tr(
                        "an if or rif gives it one in its block (not in an if's else part), and E({0}) or A({0}) in a condition",
                        text));
    }

    /** Reports a name that is not a variable, an option or a built-in value, and returns a placeholder term. */
    private Term unset(Name name) {
        String text = name.text();
        if (Words.isAnonymous(text)) {
            return context.unknown(
                    name,
                    tr("{0} is anonymous, so it has no number to compute with", text),
                    tr("use a named letter, such as i or k"));
        }
        if (context.searched.contains(text) || (Words.isLetter(text) && context.letterBeingBound != null)) {
            return valueless(name);
        }
        if (context.symbols.register(text) != null) {
            return context.error(
                    name.span(),
                    tr("the register {0} needs a colour", text),
                    tr("write {0}(p)", text),
                    Edit.after(name.span(), "(p)"));
        }
        if (context.symbols.procedure(text) != null || needsBrackets(text)) {
            return context.error(name.span(), tr("{0} needs its brackets", text), tr("write {0}(…)", text));
        }
        for (Option option : context.symbols.options()) {
            if (option.hasChoice(text)) {
                return context.error(
                        name.span(),
                        tr("{0} is a choice of {1}, not a value", text, option.name()),
                        tr("test it with {0} = {1}", option.name(), text));
            }
        }
        Advice advice = adviceForUnset(name);
        if (context.atPrompt || context.mayHaveUnparsedDeclaration(name)) {
            return context.unknown(name, tr("nothing is named {0}", text), advice);
        }
        context.diagnostics.warning(name.span(), tr("{0} is read but never set", text), advice.hint(), advice.fix());
        return Term.constant(Type.UNKNOWN, name.span(), 0);
    }

    private Advice adviceForUnset(Name written) {
        String name = written.text();
        String assign = tr("give it a value with move … to {0}", name);
        if (List.of("s", "z", "c").contains(name)) {
            return new Advice(tr("no search gives it a value: {0}", NameAdvice.reservedLetters()), null);
        }
        if (context.diagnostics.isFlooded()) {
            return new Advice(assign, null);
        }
        List<String> known = valueNames();
        Advice respelt = Spelling.advice(written.span(), name, known, assign);
        boolean misspelt = Spelling.nearest(name, known)
                .filter(near -> near.length() >= name.length())
                .isPresent();
        return misspelt
                ? respelt
                : context.advice
                        .point(name, "at")
                        .map(hint -> new Advice(hint, null))
                        .or(() -> NameAdvice.retyped(written.span(), name))
                        .orElse(respelt);
    }

    private static boolean needsBrackets(String name) {
        return BuiltIn.named(name, true) != null && !Words.isReserved(name);
    }

    private List<String> valueNames() {
        List<String> names = Words.namesOf(context.scope.procedure().variables());
        names.addAll(Words.builtIns(false));
        names.addAll(List.of("black", "white", "true", "false"));
        names.addAll(Words.namesOf(context.symbols.options()));
        names.addAll(Words.namesOf(context.symbols.globals()));
        names.addAll(Words.namesOf(context.symbols.regions()));
        return names;
    }
}
