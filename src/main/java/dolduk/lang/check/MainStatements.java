package dolduk.lang.check;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.Diagnostics;
import dolduk.lang.ir.CheckedProgram;
import dolduk.lang.ir.FlowGraph;
import dolduk.lang.ir.Op;
import dolduk.lang.ir.Procedure;
import dolduk.lang.ir.Step;
import dolduk.lang.ir.Step.Action;
import dolduk.lang.ir.Term;
import dolduk.lang.syntax.Stmt;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reports the errors that can be found only by looking at the main statements as a whole. */
final class MainStatements {
    private static final Set<Action> NOTICED =
            Set.of(Action.GET, Action.DISPLAY, Action.REFUSE, Action.WIN, Action.SCORE, Action.VOID);

    private MainStatements() {}

    static void check(CheckedProgram program, LinkedProgram linked, Diagnostics diagnostics) {
        for (Step agree : program.steps(Action.AGREE)) {
            FlowGraph flow = new FlowGraph(program.main().body());
            boolean goesOn = flow.reachableFrom(flow.node(agree).next()).stream()
                    .map(FlowGraph.Node::step)
                    .anyMatch(step -> step != null && (step.action() == Action.GET || step.action() == Action.AGREE));
            if (goesOn) {
                diagnostics.error(
                        agree.span(),
                        tr("the players agree once, as the game ends, but a get or an agree can follow this"),
                        tr("end the game after it, with score, win or draw"));
            }
        }
        List<Stmt> own = linked.own().main();
        for (LinkedProgram used : own.isEmpty() ? List.<LinkedProgram>of() : linked.used()) {
            if (used.own().main().stream().anyMatch(Stmt.Get.class::isInstance) && isSilent(program.main())) {
                diagnostics.error(
                        own.get(0).span(),
                        tr(
                                "these statements replace the game of {0}, but take no move and display nothing",
                                used.own().source().name()),
                        tr(
                                "to set up stones, put them inside start black { … }; to change the game, replace one of its procedures"));
                return;
            }
        }
    }

    /**
     * Tells whether the routine is silent: neither it nor anything that it calls takes a move, displays a line, refuses
     * a move or gives a result.
     */
    private static boolean isSilent(Procedure main) {
        List<Step> steps = new ArrayList<>();
        Set<Procedure> called = new HashSet<>();
        Step.walk(main.body(), steps::add);
        for (int i = 0; i < steps.size(); i++) {
            for (Term term : steps.get(i).everyTerm()) {
                if (term.op() == Op.CALL && called.add(term.procedure())) {
                    Step.walk(term.procedure().body(), steps::add);
                }
            }
        }
        return steps.stream().map(Step::action).noneMatch(NOTICED::contains);
    }
}
