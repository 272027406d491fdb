package dolduk.lang.check;

import static dolduk.diagnostic.text.Messages.marktr;
import static dolduk.diagnostic.text.Messages.tr;
import static dolduk.diagnostic.text.Messages.trMarked;

import dolduk.diagnostic.Diagnostics;
import dolduk.diagnostic.Source;
import dolduk.diagnostic.Span;
import dolduk.lang.check.lint.NameAdvice;
import dolduk.lang.ir.Amount;
import dolduk.lang.ir.BuiltIn;
import dolduk.lang.ir.Option;
import dolduk.lang.ir.Procedure;
import dolduk.lang.ir.Symbol;
import dolduk.lang.ir.Symbols;
import dolduk.lang.ir.Term;
import dolduk.lang.ir.Type;
import dolduk.lang.ir.Variable;
import dolduk.lang.syntax.Expr;
import dolduk.lang.syntax.Expr.Apply;
import dolduk.lang.syntax.Expr.Name;
import dolduk.lang.syntax.Keywords;
import dolduk.lang.syntax.Stmt;
import dolduk.lang.syntax.SyntaxTree;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Enters what a program declares into its symbols, and creates a variable for every name that the program assigns.
 *
 * <p>A <em>register</em> is a pair of lists, one for each colour, that a rule program fills with sets or positions.
 */
final class Declarations {
    private final Symbols symbols;
    private final List<Source> files;
    private final Diagnostics diagnostics;
    private boolean warnsOfHiding = true;

    /**
     * Creates a collector that adds to {@code symbols}.
     *
     * @param files the program's sources, or an empty list for input at the prompt
     */
    Declarations(Symbols symbols, List<Source> files, Diagnostics diagnostics) {
        this.files = files;
        this.symbols = symbols;
        this.diagnostics = diagnostics;
    }

    void optionsAndRegisters(SyntaxTree tree) {
        for (SyntaxTree.Option option : tree.options()) {
            option(option);
        }
        for (Apply header : tree.registers()) {
            Name name = header.callee();
            if (isFreeForBrackets(name, marktr("register"))) {
                symbols.addRegister(
                        name.text(), name.span(), header.subscripts().size() == 2);
                warnIfHiding(name, true, marktr("register"));
            }
        }
    }

    private void option(SyntaxTree.Option option) {
        Name name = option.name();
        List<Term> values = new ArrayList<>();
        Set<String> spellings = new HashSet<>();
        for (Expr written : option.values()) {
            Term value = written instanceof Name word ? Term.text(word.span(), word.text()) : Values.literal(written);
            if (!values.isEmpty() && value.type() != values.get(0).type()) {
                diagnostics.error(
                        written.span(),
                        tr(
                                "this choice is {0}, but the first is {1}",
                                value.type(), values.get(0).type()),
                        tr("give all the choices one type"));
            } else if (!spellings.add(Option.spell(value))) {
                diagnostics.error(written.span(), tr("this choice is listed twice"), tr("remove it"));
            } else {
                values.add(value);
            }
        }
        Option earlier = symbols.option(name.text());
        Option given = symbols.givenOption();
        if (earlier == null && given != null && option.given()) {
            diagnostics.error(
                    name.span(),
                    tr("a program has one given option, and {0} is given already", given.name()),
                    tr("let it set this one, with when"));
        }
        if (earlier != null) {
            twice(name.span(), tr("the option {0}", name.text()), earlier.span());
        } else if (isFreeForValue(name)) {
            boolean choice = values.size() > 1 || option.values().get(0) instanceof Name;
            symbols.add(new Option(name.text(), name.span(), List.copyOf(values), choice, option.given()));
            if (option.given() && !(option.values().get(0) instanceof Name)) {
                diagnostics.error(
                        name.span(),
                        tr("a record names its rules by a word, so a given option is a choice of words"),
                        tr("write it as: {0}", Keywords.usage("given")));
            }
            warnIfHiding(name, false, marktr("option"));
        }
    }

    Procedure procedure(SyntaxTree.Procedure written) {
        Name name = written.header().callee();
        Procedure procedure = new Procedure(name.text(), name.span(), written.body());
        if (isFreeForBrackets(name, marktr("procedure"))) {
            symbols.add(procedure);
            warnIfHiding(name, true, marktr("procedure"));
        }
        return withVariables(procedure, written);
    }

    /**
     * Declares a procedure that came in with {@code use} and that the program has replaced with its own. It can be
     * called only as {@code used F(X)}, so its name is not entered in the symbols.
     */
    Procedure replaced(SyntaxTree.Procedure written) {
        Name name = written.header().callee();
        return withVariables(new Procedure(Name.USED + name.text(), name.span(), written.body()), written);
    }

    private Procedure withVariables(Procedure procedure, SyntaxTree.Procedure written) {
        for (Expr parameter : written.header().arguments()) {
            parameter(procedure, parameter);
        }
        Stmt.walk(written.body(), stmt -> {
            if (stmt instanceof Stmt.Local local) {
                for (Name variable : local.names()) {
                    isFreeForOwn(variable);
                    warnIfHiding(variable, false, marktr("variable"));
                    own(procedure, variable.text(), variable.span(), Variable.Kind.LOCAL);
                }
            } else if (stmt instanceof Stmt.Return returned && !returned.head().isEmpty()) {
                procedure.settle(Type.UNKNOWN, false);
            }
        });
        return procedure;
    }

    /** Declares again a procedure that was typed earlier at the shell's prompt, without repeating its warnings. */
    Procedure procedureAgain(SyntaxTree.Procedure written) {
        warnsOfHiding = false;
        Procedure procedure = procedure(written);
        warnsOfHiding = true;
        return procedure;
    }

    private void parameter(Procedure procedure, Expr parameter) {
        if (parameter instanceof Apply register) {
            String colour = ((Name) register.arguments().get(0)).text();
            if (!Words.isColourOrEmpty(colour)
                    || colour.equals("r")
                    || Name.isPair(colour)
                    || Words.isReserved(register.callee().text())) {
                diagnostics.error(
                        register.span(),
                        tr("a parameter is a name, or one colour of a register"),
                        tr("write it as X or Q(p)m; if this line was meant to run the procedure, put call before it"));
            }
            boolean table = register.subscripts().size() == 2;
            warnIfHiding(register.callee(), true, marktr("parameter"));
            own(
                    procedure,
                    Variable.nameOfRegister(register.callee().text(), colour),
                    register.span(),
                    table ? Variable.Kind.TABLE_PARAMETER : Variable.Kind.LIST_PARAMETER);
            return;
        }
        Name name = (Name) parameter;
        if (Words.isColourOrEmpty(name.text())) {
            diagnostics.error(
                    name.span(),
                    tr("{0} cannot name a parameter: colours are not stored or passed", name.text()),
                    tr("choose another name; a register is declared as {0}(p/q)", procedure.name()));
        } else {
            isFreeForOwn(name);
        }
        warnIfHiding(name, false, marktr("parameter"));
        own(procedure, name.text(), name.span(), Variable.Kind.PARAMETER);
    }

    private void own(Procedure procedure, String name, Span span, Variable.Kind kind) {
        Variable earlier = procedure.variable(name);
        if (earlier != null) {
            twice(span, name, earlier.span());
        }
        procedure.declare(name, span, kind);
    }

    /**
     * Declares a global for each name that these statements assign, unless it is a parameter or local of the procedure.
     */
    void assignments(Procedure procedure, List<Stmt> statements) {
        Stmt.walk(statements, stmt -> {
            for (Expr target : targets(stmt)) {
                if (target instanceof Name name && isFreeForValue(name)) {
                    procedure.noteAssigned(name.text());
                    if (symbols.variable(name.text(), procedure) == null) {
                        symbols.addGlobal(name.text(), name.span());
                        warnIfHiding(name, false, marktr("variable"));
                    }
                }
            }
        });
    }

    static List<Expr> targets(Stmt stmt) {
        if (stmt instanceof Stmt.Move move && !Words.changesBoard(move.source(), move.target())) {
            return List.of(move.target());
        }
        if (stmt instanceof Stmt.Add add && add.pluses() == 0) {
            return List.of(add.target());
        }
        if (stmt instanceof Stmt.Agree agree) {
            return List.of(agree.variable());
        }
        return stmt instanceof Stmt.Get get
                ? Stream.concat(get.coordinates().stream(), get.variables().stream())
                        .toList()
                : List.of();
    }

    /**
     * Returns whether a {@code piece}, {@code counter} or {@code region} declaration may use the name, and reports an
     * error if it may not.
     */
    boolean declaresValue(Name name) {
        warnIfHiding(name, false, marktr("variable"));
        return isFreeForValue(name);
    }

    /**
     * Returns whether something that is written with brackets, as {@code SEEDS(X)} is after {@code number SEEDS}, may
     * be declared with the name, and reports an error if it may not.
     */
    boolean declaresForm(Name name, String kind) {
        warnIfHiding(name, true, kind);
        return isFreeForBrackets(name, kind);
    }

    /**
     * Returns whether a parameter or local may have the name, and reports an error if it may not. Unlike a global, such
     * a variable may share the name of an option or register in another file.
     */
    private boolean isFreeForOwn(Name name) {
        Symbol other = symbols.option(name.text());
        other = other != null ? other : symbols.register(name.text());
        other = other != null ? other : symbols.region(name.text());
        other = other != null ? other : symbols.amount(name.text());
        return (other != null && isElsewhere(other, name)) || isFreeForValue(name);
    }

    /** Returns whether the name is available for a variable or an option, and reports an error if it is not. */
    private boolean isFreeForValue(Name name) {
        String text = name.text();
        Symbol option = symbols.option(text);
        Symbol register = symbols.register(text);
        Amount amount = symbols.amount(text);
        if (Words.isColourOrEmpty(text)) {
            diagnostics.error(
                    name.span(),
                    tr("{0} is built in, and cannot be set", text),
                    text.equals("r")
                            ? NameAdvice.reservedLetters()
                            : tr("choose another name; change (q, p) swaps the sides"));
        } else if (option != null) {
            diagnostics.error(
                    name.span(),
                    isElsewhere(option, name)
                            ? tr(
                                    "{0} is an option (see {1}), and only --set can change it",
                                    text, option.span().lineSeenFrom(name.span().source()))
                            : tr("{0} is an option, and only --set can change it", text),
                    tr("give the variable another name"));
        } else if (symbols.region(text) != null) {
            diagnostics.error(
                    name.span(),
                    tr("{0} is a region, which never changes", text),
                    tr("give the variable another name"));
        } else if (amount != null && !isElsewhere(amount, name)) {
            diagnostics.error(
                    name.span(),
                    tr("{0} is a number of the position, not a variable", text),
                    tr("write {0}", BoardTerms.usage(amount)));
        } else if (register != null) {
            diagnostics.error(
                    name.span(),
                    isElsewhere(register, name)
                            ? tr(
                                    "{0} is a register (see {1}), not a variable",
                                    text,
                                    register.span().lineSeenFrom(name.span().source()))
                            : tr("{0} is a register, not a variable", text),
                    tr("to give it a member, write add … to {0}(p)+", text));
        } else {
            return true;
        }
        return false;
    }

    private boolean isElsewhere(Symbol declared, Name mention) {
        Source here = mention.span().source();
        return files.contains(here) && !declared.span().source().equals(here);
    }

    /** Returns whether the name is available for a register or a procedure, and reports an error if it is not. */
    private boolean isFreeForBrackets(Name name, String kind) {
        Symbol earlier = symbols.form(name.text());
        if (earlier != null) {
            twice(name.span(), name.text(), earlier.span());
        } else if (Words.isReserved(name.text())) {
            diagnostics.error(
                    name.span(),
                    tr("{0} is built in, and cannot name a {1}", name.text(), trMarked(kind)),
                    tr("choose another name"));
        }
        return earlier == null && !Words.isReserved(name.text());
    }

    private void warnIfHiding(Name name, boolean withBrackets, String kind) {
        BuiltIn hidden = BuiltIn.named(name.text(), withBrackets);
        if (warnsOfHiding && hidden != null && hidden != BuiltIn.AT) {
            diagnostics.warning(
                    name.span(),
                    tr("the {0} {1} hides the built-in of that name", trMarked(kind), name.text()),
                    tr("choose another name, unless you mean to replace the built-in"));
        }
    }

    private void twice(Span span, String what, Span first) {
        twice(diagnostics, span, what, first);
    }

    static void twice(Diagnostics diagnostics, Span span, String what, Span first) {
        diagnostics.error(
                span,
                tr("{0} is declared twice; the first is on {1}", what, first.lineSeenFrom(span.source())),
                tr("remove or rename one of them"));
    }

    /** Returns the first of these declarations, or null if there are none. It reports any others as duplicates. */
    static SyntaxTree.@Nullable Phrase only(
            Diagnostics diagnostics, List<SyntaxTree.Phrase> declarations, String what) {
        for (int i = 1; i < declarations.size(); i++) {
            twice(
                    diagnostics,
                    declarations.get(i).span(),
                    what,
                    declarations.get(0).span());
        }
        return declarations.isEmpty() ? null : declarations.get(0);
    }
}
