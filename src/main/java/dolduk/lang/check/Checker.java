package dolduk.lang.check;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Coords;
import dolduk.board.Shape;
import dolduk.diagnostic.Diagnostics;
import dolduk.diagnostic.Source;
import dolduk.lang.check.lint.NameAdvice;
import dolduk.lang.check.lint.Warnings;
import dolduk.lang.ir.CheckedProgram;
import dolduk.lang.ir.FlowGraph;
import dolduk.lang.ir.Procedure;
import dolduk.lang.ir.Scope;
import dolduk.lang.ir.Sides;
import dolduk.lang.ir.Step;
import dolduk.lang.ir.Symbols;
import dolduk.lang.ir.Type;
import dolduk.lang.syntax.Expr;
import dolduk.lang.syntax.Stmt;
import dolduk.lang.syntax.SyntaxTree;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Checks a whole program: declarations, then types, then each body, then warnings. It continues after an error, so
 * every syntax tree yields a program with its symbols. Other packages reach it through {@link Analysis}.
 */
final class Checker {
    private Checker() {}

    static CheckedProgram check(LinkedProgram linked, Diagnostics diagnostics) {
        SyntaxTree tree = linked.whole();
        List<Source> sources = linked.sources();
        Symbols symbols = new Symbols();
        Declarations declarations = new Declarations(symbols, sources, diagnostics);
        Boards boards = new Boards(diagnostics);
        Coords coords = boards.coords(tree);
        declarations.optionsAndRegisters(tree);
        Sides sides = Boards.sides(tree, symbols);
        Shape shape = boards.shape(tree, coords, sides);
        NameAdvice advice = new NameAdvice(shape.size(), coords);
        EquipmentDeclarations equipment = new EquipmentDeclarations(tree, symbols, declarations, diagnostics);
        equipment.declare(advice);
        Source home = tree.main().isEmpty()
                ? tree.source()
                : tree.main().get(tree.main().size() - 1).span().source();
        Procedure main = new Procedure("", home.span(0, 0), tree.main());
        List<Procedure> routines = new ArrayList<>(List.of(main));
        for (SyntaxTree.Procedure written : tree.procedures()) {
            routines.add(declarations.procedure(written));
        }
        declareReplaced(linked, routines, declarations, symbols);
        Map<Source, Set<String>> unseen = linked.unseenNames();
        for (Procedure routine : routines) {
            routine.hideGlobals(unseen.getOrDefault(routine.span().source(), Set.of()));
            declarations.assignments(routine, routine.syntax());
        }
        TypeInference types = new TypeInference(symbols);
        for (Procedure routine : routines) {
            types.read(routine, routine.syntax());
        }
        Readouts.inferTypes(tree.looks(), main, types);
        Readouts.inferTypes(AdviceLines.callingTheirOwn(linked, symbols), main, types);
        types.solve(routines);
        equipment.finish(main, shape);
        for (Procedure routine : routines) {
            body(routine, symbols, types, tree.unparsedNames(), diagnostics, advice);
        }
        Defaults defaults = new Defaults(tree, diagnostics);
        CheckedProgram program = new CheckedProgram(
                sources,
                shape,
                sides,
                advice.coords(),
                defaults.komi(),
                defaults.record(),
                defaults.presets(symbols, shape),
                new Looks(
                                tree,
                                shape,
                                new Context(
                                        symbols,
                                        types,
                                        diagnostics,
                                        advice,
                                        tree.unparsedNames(),
                                        Scope.of(main),
                                        true))
                        .look(),
                AdviceLines.check(
                        tree,
                        diagnostics,
                        found ->
                                new Context(symbols, types, found, advice, tree.unparsedNames(), Scope.of(main), true)),
                symbols,
                main);
        if (!diagnostics.hasErrors()) {
            MainStatements.check(program, linked, diagnostics);
        }
        if (!diagnostics.hasErrors()) {
            new Warnings(program, diagnostics).report();
        }
        return program;
    }

    /**
     * Finds the procedure that each {@code used F(X)} calls, which is the F that came in with {@code use}. If the
     * program has replaced that F, the original is added to {@code routines} so that it is checked too.
     */
    private static void declareReplaced(
            LinkedProgram linked, List<Procedure> routines, Declarations declarations, Symbols symbols) {
        for (int i = 0; i < routines.size(); i++) {
            Deque<Expr> rest = new ArrayDeque<>();
            Stmt.walk(routines.get(i).syntax(), stmt -> rest.addAll(stmt.head()));
            for (Expr expr = rest.poll(); expr != null; expr = rest.poll()) {
                rest.addAll(expr.parts());
                if (expr instanceof Expr.Name callee && callee.isUsed()) {
                    SyntaxTree.Procedure written = linked.usedProcedure(callee);
                    if (written != null) {
                        symbols.addUsed(callee, declared(written, routines, declarations));
                    }
                }
            }
        }
    }

    private static Procedure declared(
            SyntaxTree.Procedure written, List<Procedure> routines, Declarations declarations) {
        for (Procedure routine : routines) {
            if (routine.span().equals(written.header().callee().span())) {
                return routine;
            }
        }
        Procedure replaced = declarations.replaced(written);
        routines.add(replaced);
        return replaced;
    }

    /** Turns a procedure's statements into their checked form. Type inference must have run first. */
    static void body(
            Procedure routine,
            Symbols symbols,
            TypeInference types,
            Set<String> unparsedNames,
            Diagnostics diagnostics,
            NameAdvice advice) {
        Context context = new Context(symbols, types, diagnostics, advice, unparsedNames, Scope.of(routine), false);
        List<Step> steps = new Statements(context, routine.syntax()).block(routine.syntax());
        routine.define(steps, context.frameSize);
        if (routine.type() == Type.NOTHING) {
            return;
        }
        FlowGraph flow = new FlowGraph(steps);
        if (flow.reachableFrom(List.of(flow.entry())).contains(flow.end())) {
            diagnostics.error(
                    routine.span(),
                    tr("{0} returns {1}, but can reach its end without one", routine.name(), routine.type()),
                    tr("add a return with a value as its last statement"));
        }
    }
}
