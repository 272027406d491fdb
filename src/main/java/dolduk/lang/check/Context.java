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

/**
 * Holds the state of checking one procedure, which is shared by the classes that each build one kind of term (checked
 * expression). A <em>search letter</em>, such as i in {@code ALL(p)i}, runs through values until a condition holds. The
 * letters m and n are <em>anonymous</em>: each use means "some", and is independent of every other.
 */
final class Context {
    /** A term with the anonymous letters (m and n) that occur in it and still need a quantifier, innermost first. */
    record Open(Term term, List<Binder> anonymous) {}

    final Symbols symbols;
    final TypeInference types;
    final Diagnostics diagnostics;
    final NameAdvice advice;
    /**
     * This is true if the code was typed at the shell's prompt, where reading a name that nothing sets is an error
     * rather than a warning.
     */
    final boolean atPrompt;

    final Values values = new Values(this);
    final NameTerms names = new NameTerms(this);
    final Conditions conditions = new Conditions(this);
    final Forms forms = new Forms(this);
    final Families families = new Families(this);
    final BoardTerms board = new BoardTerms(this);
    final BuiltInTerms builtIns = new BuiltInTerms(this);
    /**
     * Holds the name of every search letter that has been in scope so far in this procedure, so that a later use
     * outside its scope gets a precise error.
     */
    final Set<String> searched = new HashSet<>();

    Scope scope;
    /** Counts the frame slots allocated so far, and so is also the next free slot. */
    int frameSize;
    /**
     * This is true inside a block whose {@code if} line did not parse. That line may have given a value to any search
     * letter.
     */
    boolean inUnparsedBlock;
    /**
     * While the checker is working out which values a search letter runs through, this is that letter's name. Otherwise
     * it is null.
     */
    @Nullable
    String letterBeingBound;

    /**
     * Holds the names on lines that did not parse. Those lines may have declared them, so they are not reported as
     * unknown.
     */
    private final Set<String> unparsedNames;
    /** Collects the uses of m and n. It is null where they are not allowed. */
    private @Nullable List<Binder> anonymous;

    Context(
            Symbols symbols,
            TypeInference types,
            Diagnostics diagnostics,
            NameAdvice advice,
            Set<String> unparsedNames,
            Scope scope,
            boolean atPrompt) {
        this.symbols = symbols;
        this.types = types;
        this.diagnostics = diagnostics;
        this.advice = advice;
        this.unparsedNames = unparsedNames;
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

    /** Reports a name that was not found, unless a line that did not parse may have declared it. */
    Term unknown(Name name, String message, String hint) {
        return unknown(name, message, new Advice(hint, null));
    }

    Term unknown(Name name, String message, Advice advice) {
        return mayHaveUnparsedDeclaration(name) ? Term.broken(name.span()) : error(name.span(), message, advice);
    }

    boolean mayHaveUnparsedDeclaration(Name name) {
        return unparsedNames.contains(name.text()) || (inUnparsedBlock && Words.isLetter(name.text()));
    }

    /**
     * Tells whether the name is available as a new search letter here: {@link Words#isLetter} accepts it, it is not
     * already a search letter in scope, and it is not a variable or an option.
     */
    boolean isFree(String name) {
        return Words.isLetter(name) && scope.letter(name) == null && symbols.value(name, scope.procedure()) == null;
    }

    /**
     * Returns the built-in that the expression applies, or null if it names none or the program has declared that name
     * for itself.
     */
    @Nullable
    BuiltIn builtIn(Apply apply) {
        return symbols.builtInForm(apply.callee().text(), scope.procedure());
    }

    /**
     * Whether the name before the brackets has a meaning: it is a colour or {@code at} that picks a point, as in
     * {@code p(i, j)}, or a built-in, or a declared list, procedure, {@code piece} or {@code number}.
     */
    boolean isKnown(Apply apply) {
        return Words.isPointForm(apply)
                || builtIn(apply) != null
                || symbols.piece(apply.callee().text()) != null
                || symbols.form(apply.callee().text()) != null
                || symbols.callee(apply.callee()) != null;
    }

    /**
     * Returns one scope for each time a statement runs. A statement runs twice, once for each colour, if its
     * expressions mention {@code p/q} and it is not inside another statement that mentions {@code p/q}.
     */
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

    /** Builds a term in which m and n may appear, and returns it with those uses, which the caller must quantify. */
    Open open(Supplier<Term> builder) {
        List<Binder> found = new ArrayList<>();
        return new Open(collecting(found, builder), found);
    }

    /** Builds a term in which m and n may appear only inside nested conditions. */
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

    /**
     * Creates a new search letter for this one use of m or n. Returns null if the name is not m or n, if it already has
     * a value, or if m and n are not allowed here.
     */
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
