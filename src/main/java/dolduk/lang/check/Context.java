package dolduk.lang.check;

import dolduk.diagnostic.Advice;
import dolduk.diagnostic.Diagnostics;
import dolduk.diagnostic.Edit;
import dolduk.diagnostic.Span;
import dolduk.lang.check.lint.NameAdvice;
import dolduk.lang.ir.Binder;
import dolduk.lang.ir.BuiltIn;
import dolduk.lang.ir.Scope;
import dolduk.lang.ir.Symbols;
import dolduk.lang.ir.Term;
import dolduk.lang.ir.Type;
import dolduk.lang.ir.Variable;
import dolduk.lang.syntax.Expr;
import dolduk.lang.syntax.Expr.Apply;
import dolduk.lang.syntax.Expr.Name;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Where checking stands within one procedure, shared by the classes that each build one kind of term. */
final class Context {
    /** A term, and the anonymous letters that appeared in it, the innermost first. */
    record Open(Term term, List<Binder> anonymous) {}

    final Symbols symbols;
    final TypeInference types;
    final Diagnostics diagnostics;
    final NameAdvice advice;
    /** At the prompt, a name that nothing has set is an error. */
    final boolean atPrompt;

    final Values values = new Values(this);
    final NameTerms names = new NameTerms(this);
    final Conditions conditions = new Conditions(this);
    final Forms forms = new Forms(this);
    final Families families = new Families(this);
    final BuiltInTerms builtIns = new BuiltInTerms(this);
    /** The names that this procedure has searched so far. */
    final Set<String> searched = new HashSet<>();

    Scope scope;
    /** The next free slot of the frame. */
    int frameSize;
    /** Inside the block of a line that did not parse, which may have given any letter its value. */
    boolean lettersDoubtful;
    /** While a letter's domain is built: that letter. */
    @Nullable
    String ranging;

    /** The names on lines that did not parse. */
    private final Set<String> doubtful;
    /** Collects the uses of m and n; null where they may not stand. */
    private @Nullable List<Binder> anonymous;

    Context(
            Symbols symbols,
            TypeInference types,
            Diagnostics diagnostics,
            NameAdvice advice,
            Set<String> doubtful,
            Scope scope,
            boolean atPrompt) {
        this.symbols = symbols;
        this.types = types;
        this.diagnostics = diagnostics;
        this.advice = advice;
        this.doubtful = doubtful;
        this.scope = scope;
        this.atPrompt = atPrompt;
        this.frameSize = scope.procedure().frameSize();
    }

    Term error(Span span, String message, String hint) {
        return error(span, message, hint, null);
    }

    Term error(Span span, String message, String hint, @Nullable Edit fix) {
        diagnostics.error(span, message, hint, fix);
        return Term.broken(span);
    }

    Term error(Span span, String message, Advice advice) {
        return error(span, message, advice.hint(), advice.fix());
    }

    /** An error about a name that was not found, unless a line that did not parse may have declared it. */
    Term unknown(Name name, String message, String hint) {
        return unknown(name, message, new Advice(hint, null));
    }

    Term unknown(Name name, String message, Advice advice) {
        return isDoubtful(name) ? Term.broken(name.span()) : error(name.span(), message, advice);
    }

    boolean isDoubtful(Name name) {
        return doubtful.contains(name.text()) || (lettersDoubtful && Words.isLetter(name.text()));
    }

    /** Whether the name is a search letter that has no value here. */
    boolean isFree(String name) {
        return Words.isLetter(name) && scope.letter(name) == null && symbols.value(name, scope.procedure()) == null;
    }

    /** The built-in that this form uses; null if it uses none, as when the program has hidden it. */
    @Nullable
    BuiltIn builtIn(Apply apply) {
        return symbols.builtInForm(apply.callee().text(), scope.procedure());
    }

    /** Whether it is a point form or a built-in, or names a register or procedure of the program. */
    boolean isKnown(Apply apply) {
        return Words.isPointForm(apply)
                || builtIn(apply) != null
                || symbols.form(apply.callee().text()) != null;
    }

    /** The scope of each pass that these need: two if they mention {@code p/q} outside any pass, and otherwise one. */
    static List<Scope> passes(Scope scope, List<? extends Expr> exprs) {
        boolean twice = scope.pass() == 0 && Words.mentionsPair(exprs);
        return twice ? List.of(scope.inPass(1), scope.inPass(2)) : List.of(scope);
    }

    Binder binder(String name, Span span, Term domain) {
        Type type = domain.type().isFamily() ? domain.type().member() : Type.NUMBER;
        return new Binder(new Variable(name, span, type, Variable.Kind.LETTER, frameSize++), domain);
    }

    Variable temporary(Term value) {
        return new Variable(value.span().text(), value.span(), value.type(), Variable.Kind.TEMPORARY, frameSize++);
    }

    /** Builds a term in which m and n may appear. */
    Open open(Supplier<Term> builder) {
        List<Binder> found = new ArrayList<>();
        return new Open(collecting(found, builder), found);
    }

    /** Builds a term in which m and n may not appear, but for the conditions inside it. */
    Term closed(Supplier<Term> builder) {
        return collecting(null, builder);
    }

    private Term collecting(@Nullable List<Binder> found, Supplier<Term> builder) {
        List<Binder> outer = anonymous;
        anonymous = found;
        Term term = builder.get();
        anonymous = outer;
        return term;
    }

    /** A fresh letter for this use of m or n; null if the name is no such use, or none may stand here. */
    @Nullable
    Binder anonymous(Name name, Term domain) {
        if (anonymous == null || !Words.isAnonymous(name.text()) || !isFree(name.text())) {
            return null;
        }
        Binder binder = binder(name.text(), name.span(), domain);
        anonymous.add(binder);
        return binder;
    }
}
