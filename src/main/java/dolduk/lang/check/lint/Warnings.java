package dolduk.lang.check.lint;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.Diagnostics;
import dolduk.diagnostic.Spelling;
import dolduk.lang.ir.AdviceLine;
import dolduk.lang.ir.CheckedProgram;
import dolduk.lang.ir.FlowGraph;
import dolduk.lang.ir.Label;
import dolduk.lang.ir.Look;
import dolduk.lang.ir.Op;
import dolduk.lang.ir.Procedure;
import dolduk.lang.ir.Register;
import dolduk.lang.ir.Step;
import dolduk.lang.ir.Step.Action;
import dolduk.lang.ir.Symbol;
import dolduk.lang.ir.Term;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds code that is legal but probably not what was meant. It runs only on a program that has no errors. */
public final class Warnings {
    private final CheckedProgram program;
    private final Diagnostics diagnostics;
    private final CallGraph calls;
    private final Set<Symbol> used = new HashSet<>();
    private final Set<Symbol> shown = new HashSet<>();

    public Warnings(CheckedProgram program, Diagnostics diagnostics) {
        this.program = program;
        this.diagnostics = diagnostics;
        this.calls = new CallGraph(program.routines());
    }

    public void report() {
        if (program.source().text().isBlank()) {
            diagnostics.warning(program.main().span(), tr("the program is empty"), tr("was the file saved?"));
        }
        StatementWarnings statements = new StatementWarnings(diagnostics);
        LikelyMistakes mistakes = new LikelyMistakes(diagnostics);
        ImpossibleTexts texts = new ImpossibleTexts(program);
        boolean goesOn = false;
        for (Procedure routine : program.routines()) {
            FlowGraph flow = new FlowGraph(routine.body());
            Set<FlowGraph.Node> reached = flow.reachableFrom(List.of(flow.entry()));
            VariableWarnings variables = new VariableWarnings(routine, flow, reached, calls, diagnostics);
            for (Step step : flow.steps()) {
                noteUses(step);
                statements.check(step);
                variables.check(step);
                mistakes.check(step);
                texts.note(step);
            }
            unreachable(routine.body(), flow, reached);
            unusedLabels(flow, reached, routine.isMain() && canRefuseMoves());
            goesOn |= deadEndGets(flow, reached);
            outsideAMove(flow);
        }
        if (goesOn) {
            mistakes.checkSides();
        }
        for (Look.Readout readout : program.look().readouts()) {
            readout.terms().forEach(term -> term.has(this::noteShown));
        }
        for (AdviceLine line : program.advice()) {
            Step.walk(line.whole().body(), step -> step.everyTerm().forEach(this::noteShown));
        }
        texts.report(diagnostics);
        unusedDeclarations();
    }

    /**
     * Counts a procedure or register (stored list) as used if this term, from a {@code look} or {@code advise}
     * declaration, names it. It always returns false, so that {@link Term#has} goes on to visit every term.
     */
    private boolean noteShown(Term term) {
        if (term.op() == Op.CALL || term.op() == Op.REGISTER) {
            shown.add(term.op() == Op.CALL ? term.procedure() : term.register());
        }
        return false;
    }

    private void noteUses(Step step) {
        used.addAll(step.targets());
        for (Term term : step.everyTerm()) {
            if (term.op() == Op.REGISTER) {
                used.add(term.register());
            }
        }
    }

    /** Reports the first statement of each run of unreachable statements. */
    private void unreachable(List<Step> block, FlowGraph flow, Set<FlowGraph.Node> reached) {
        boolean reported = false;
        for (Step step : block) {
            if (reached.contains(flow.node(step))) {
                reported = false;
                unreachable(step.then(), flow, reached);
                unreachable(step.otherwise(), flow, reached);
            } else if (!reported && step.action() != Action.LABEL) {
                reported = true;
                diagnostics.warning(
                        step.span(),
                        tr("unreachable code: nothing leads here"),
                        tr("remove it, or jump to a label above it"));
            }
        }
    }

    private boolean canRefuseMoves() {
        Set<Action> actions = program.actions();
        return actions.contains(Action.GET)
                && (program.hasParts() || actions.contains(Action.REFUSE) || actions.contains(Action.END));
    }

    /**
     * Warns of labels that nothing jumps to. If {@code namedInRefusals} is set, any reachable label counts as used,
     * because the message for a refused move lists the labels that the program passed while it judged that move.
     */
    private void unusedLabels(FlowGraph flow, Set<FlowGraph.Node> reached, boolean namedInRefusals) {
        for (Step step : flow.steps()) {
            boolean heading = namedInRefusals && reached.contains(flow.node(step));
            if (step.action() == Action.LABEL && !used.contains(step.label()) && !heading) {
                diagnostics.warning(
                        step.label().span(),
                        tr(
                                "the label {0} is unused: nothing jumps to it",
                                step.label().name()),
                        reached.contains(flow.node(step))
                                ? tr("if it is only a heading, make it a comment")
                                : tr("add the goto that leads here, or remove it"));
            }
        }
    }

    /**
     * Warns of each {@code get} (the statement that waits for a move) after which no other {@code get} can be reached.
     * Returns whether at least one get can be followed by another move.
     */
    private boolean deadEndGets(FlowGraph flow, Set<FlowGraph.Node> reached) {
        List<FlowGraph.Node> gets = flow.steps().stream()
                .filter(step -> step.action() == Action.GET)
                .map(flow::node)
                .filter(reached::contains)
                .toList();
        Set<FlowGraph.Node> beforeSomeGet = flow.leadingTo(gets);
        boolean goesOn = false;
        for (FlowGraph.Node get : gets) {
            Step step = get.step();
            if (step != null && Collections.disjoint(beforeSomeGet, get.next())) {
                diagnostics.warning(
                        step.span(),
                        tr("no turn can come back to this get, so the game stops after this move"),
                        tr("put a label before it, and end the turn with goto that label"));
            } else {
                goesOn = true;
            }
        }
        return goesOn;
    }

    /**
     * Warns of statements that need a move to be under way, in places where none is. A {@code then get} continues a
     * move, so it is wrong at the program's start and after a {@code stuck} jump (taken when no move is legal). A
     * {@code refuse} is wrong after such a jump too.
     */
    private void outsideAMove(FlowGraph flow) {
        List<FlowGraph.Node> afterStuck = new ArrayList<>();
        for (Step step : flow.steps()) {
            Label onStuck = step.action() == Action.GET ? step.offer().onStuck() : null;
            if (onStuck != null) {
                afterStuck.add(flow.node(onStuck));
            }
        }
        for (FlowGraph.Node node : flow.reachableBeforeWaiting(afterStuck)) {
            Step step = node.step();
            if (step != null && step.action() == Action.REFUSE) {
                diagnostics.warning(
                        step.span(),
                        tr("stuck can lead here, when there is no move to refuse"),
                        tr("end the game with win, draw or score; or change sides, and go back to the get"));
            }
        }
        afterStuck.add(flow.entry());
        for (FlowGraph.Node node : flow.reachableBeforeWaiting(afterStuck)) {
            Step step = node.step();
            if (step != null && step.continuesMove()) {
                diagnostics.warning(
                        step.span(),
                        tr("this then get can be reached with no move under way"),
                        tr("a move starts at a plain get"));
            }
        }
    }

    /** Whether the symbol may be meant for other programs, because it is declared in a used program or in a library. */
    private boolean isForOthers(Symbol declared) {
        return !declared.span().source().equals(program.source())
                || (program.main().body().isEmpty()
                        && !program.symbols().procedures().isEmpty());
    }

    private String hintForUnused(Procedure unused) {
        List<String> replaceable = program.symbols().procedures().stream()
                .filter(other -> !other.span().source().equals(program.source()))
                .map(Procedure::name)
                .toList();
        String meant = Spelling.nearest(unused.name(), replaceable).orElse(null);
        return meant != null
                ? tr("to replace the used program's {0}, give it that name", meant)
                : tr("remove it; or, if this line was meant to run something, put call before it");
    }

    private void unusedDeclarations() {
        for (Register register : program.symbols().registers()) {
            if (!used.contains(register) && !shown.contains(register) && !isForOthers(register)) {
                diagnostics.warning(
                        register.span(), tr("the register {0} is unused", register.name()), tr("remove it"));
            }
        }
        for (Procedure procedure : program.symbols().procedures()) {
            if (List.of(procedure).containsAll(calls.callersOf(procedure))
                    && !shown.contains(procedure)
                    && !isForOthers(procedure)) {
                diagnostics.warning(
                        procedure.span(),
                        tr("the procedure {0} is unused: nothing else calls it", procedure.name()),
                        hintForUnused(procedure));
            }
        }
    }
}
