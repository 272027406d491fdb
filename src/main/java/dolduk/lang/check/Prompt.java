package dolduk.lang.check;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Coords;
import dolduk.board.Size;
import dolduk.diagnostic.Diagnostics;
import dolduk.diagnostic.Source;
import dolduk.diagnostic.Span;
import dolduk.lang.check.lint.NameAdvice;
import dolduk.lang.ir.Binder;
import dolduk.lang.ir.BuiltIn;
import dolduk.lang.ir.CheckedProgram;
import dolduk.lang.ir.Procedure;
import dolduk.lang.ir.PromptEntry;
import dolduk.lang.ir.PromptEntry.Declaration;
import dolduk.lang.ir.Scope;
import dolduk.lang.ir.Step;
import dolduk.lang.ir.Symbols;
import dolduk.lang.syntax.Expr;
import dolduk.lang.syntax.Expr.Apply;
import dolduk.lang.syntax.Expr.Name;
import dolduk.lang.syntax.Parser;
import dolduk.lang.syntax.Stmt;
import dolduk.lang.syntax.SyntaxTree;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Checks each input at the shell's prompt, called an entry, in the scope where a program is paused, and remembers what
 * the entry declares. The program itself never changes. Procedures defined at the prompt are checked again with each
 * entry, so that their parameters take their types from that entry's calls.
 */
public final class Prompt {
    private final NameAdvice advice;
    private Symbols symbols;
    private Map<String, SyntaxTree.Procedure> procedures = Map.of();

    /** Creates a prompt at which points are named in the style {@code coords}, on a board of the given size. */
    public Prompt(CheckedProgram program, Size size, Coords coords) {
        this.advice = new NameAdvice(size, coords);
        this.symbols = program.symbols();
    }

    public Symbols symbols() {
        return symbols;
    }

    /** Keeps what a checked entry declares, for the entries after it. */
    public void accept(PromptEntry entry) {
        symbols = entry.symbols();
        procedures = entry.procedures();
    }

    /**
     * Whether a line such as {@code F(X)} starts the definition or redefinition of a procedure, rather than calling a
     * procedure.
     */
    public boolean isHeader(String line, Scope scope) {
        Expr parsed = Parser.expression(new Source("", line), new Diagnostics()).orElse(null);
        if (!(parsed instanceof Apply header) || !header.subscripts().isEmpty() || header.side() != null) {
            return false;
        }
        boolean anyUnknown = false;
        for (Expr parameter : header.arguments()) {
            if (parameter instanceof Name name
                    && !Words.isColourOrEmpty(name)
                    && symbols.builtInValue(name.text(), scope.procedure()) == null) {
                anyUnknown |=
                        scope.letter(name.text()) == null && symbols.value(name.text(), scope.procedure()) == null;
            } else if (parameter instanceof Apply register
                    && !register.subscripts().isEmpty()) {
                anyUnknown |= !isKnown(register, scope);
            } else {
                return false;
            }
        }
        return procedures.containsKey(header.callee().text()) ? anyUnknown : !isKnown(header, scope);
    }

    private boolean isKnown(Apply apply, Scope scope) {
        String name = apply.callee().text();
        return Words.isPointForm(apply)
                || BuiltIn.named(name, true) != null
                || symbols.form(name) != null
                || symbols.piece(name) != null
                || scope.procedure().registerParameter(name) != null;
    }

    /**
     * Checks one entry, which can be run only if no error was reported. A long line needs a large stack.
     *
     * @param asCondition whether an expression is read as it would be in an {@code if}, and so gives true or false
     */
    public PromptEntry check(Source source, Scope scope, boolean asCondition, Diagnostics diagnostics) {
        Expr query = expression(source, scope);
        if (query != null) {
            Parser.expression(source, diagnostics);
        }
        SyntaxTree tree = Parser.parse(query == null ? source : new Source(source.name(), ""), diagnostics);
        Symbols grown = symbols.copyWithout(procedures.keySet());
        Declarations declarations = new Declarations(grown, List.of(), diagnostics);
        declarations.optionsAndRegisters(tree);
        Map<String, SyntaxTree.Procedure> written = new LinkedHashMap<>(procedures);
        tree.procedures()
                .forEach(procedure -> written.put(procedure.header().callee().text(), procedure));
        List<Procedure> routines = new ArrayList<>();
        for (SyntaxTree.Procedure procedure : written.values()) {
            boolean isNew = procedure.header().span().source().equals(source);
            routines.add(isNew ? declarations.procedure(procedure) : declarations.procedureAgain(procedure));
        }

        Procedure host = scope.procedure().withoutStatements();
        TypeInference types = new TypeInference(grown);
        declarations.assignments(host, tree.main());
        routines.forEach(routine -> declarations.assignments(routine, routine.syntax()));
        types.read(host, query == null ? tree.main() : List.of(new Stmt.Display(query.span(), List.of(query))));
        routines.forEach(routine -> types.read(routine, routine.syntax()));
        types.solve(routines);
        routines.forEach(routine -> Checker.body(routine, grown, types, tree.unparsedNames(), diagnostics, advice));

        forbidLeaving(tree, scope, diagnostics);
        Scope inside = new Scope(host, scope.pass(), scope.letters(), List.of());
        Context context = new Context(grown, types, diagnostics, advice, tree.unparsedNames(), inside, true);
        List<Step> steps = new Statements(context, tree.main()).block(tree.main());
        List<PromptEntry.Query> queries = new ArrayList<>();
        if (query != null) {
            for (Scope pass : Context.passes(inside, List.of(query))) {
                context.scope = pass;
                queries.add(query(query, asCondition, context));
            }
        }
        return new PromptEntry(grown, host, context.frameSize, queries, steps, declared(tree), written);
    }

    /**
     * Parses the text as one expression. Returns null if it is not an expression, or if it declares a register (a list
     * for each colour), as a new {@code R(p/q)} does.
     */
    private @Nullable Expr expression(Source source, Scope scope) {
        Expr parsed = Parser.expression(source, new Diagnostics()).orElse(null);
        boolean declares = parsed instanceof Apply apply && apply.isRegisterHeader() && !isKnown(apply, scope);
        return declares ? null : parsed;
    }

    private static void forbidLeaving(SyntaxTree tree, Scope scope, Diagnostics diagnostics) {
        for (List<SyntaxTree.Phrase> declarations :
                List.of(tree.lines(), tree.coords(), tree.komis(), tree.records())) {
            declarations.forEach(declaration -> onlyInAFile(declaration.span(), diagnostics));
        }
        tree.whens().forEach(when -> onlyInAFile(when.condition().option().span(), diagnostics));
        tree.looks().forEach(aspect -> onlyInAFile(aspect.span(), diagnostics));
        tree.advice().forEach(aspect -> onlyInAFile(aspect.span(), diagnostics));
        tree.uses().forEach(use -> onlyInAFile(use.span(), diagnostics));
        tree.equipment().forEach(item -> onlyInAFile(item.name().span(), diagnostics));
        tree.shows().forEach(show -> onlyInAFile(show.span(), diagnostics));
        for (SyntaxTree.Phrase board : tree.boards()) {
            diagnostics.error(board.span(), tr("the board's size cannot change here"), tr("type this line by itself"));
        }
        List<String> own = new ArrayList<>();
        Stmt.walk(tree.main(), stmt -> {
            if (stmt instanceof Stmt.Label label) {
                own.add(label.name().text());
            }
        });
        Stmt.walk(tree.main(), stmt -> {
            if (stmt instanceof Stmt.Goto jump
                    && !own.contains(jump.label().text())
                    && scope.label(jump.label().text()) != null) {
                diagnostics.error(
                        jump.label().span(),
                        tr("goto cannot jump from the prompt into the program"),
                        tr(
                                "to run as far as that label, use break {0} and continue",
                                jump.label().text()));
            }
        });
    }

    private static PromptEntry.Query query(Expr expr, boolean asCondition, Context context) {
        List<Binder> letters = new ArrayList<>(LetterSearch.named(context, expr));
        if (asCondition) {
            return new PromptEntry.Query(letters, context.conditions.condition(expr), context.scope.pass());
        }
        if (expr instanceof Apply apply
                && context.symbols.procedure(apply.callee().text()) != null) {
            return new PromptEntry.Query(letters, context.forms.call(apply), context.scope.pass());
        }
        Context.Open open = context.open(() -> context.values.value(expr));
        letters.addAll(open.anonymous());
        return new PromptEntry.Query(letters, open.term().withoutUnion(), context.scope.pass());
    }

    private static List<Declaration> declared(SyntaxTree tree) {
        List<Declaration> declared = new ArrayList<>();
        tree.options()
                .forEach(option -> declared.add(
                        new Declaration(Declaration.Kind.OPTION, option.name().text())));
        tree.registers()
                .forEach(register -> declared.add(new Declaration(
                        Declaration.Kind.REGISTER, register.callee().text())));
        tree.procedures()
                .forEach(procedure -> declared.add(new Declaration(
                        Declaration.Kind.PROCEDURE, procedure.header().span().text())));
        return declared;
    }

    private static void onlyInAFile(Span declaration, Diagnostics diagnostics) {
        diagnostics.error(
                declaration, tr("this cannot be declared at the prompt"), tr("put it in the program, and reload"));
    }
}
