package dolduk.lang.check.lint;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Equipment.Layer;
import dolduk.diagnostic.Diagnostics;
import dolduk.diagnostic.Quotation;
import dolduk.lang.ir.BuiltIn;
import dolduk.lang.ir.CheckedProgram;
import dolduk.lang.ir.Op;
import dolduk.lang.ir.Step;
import dolduk.lang.ir.Term;
import dolduk.lang.ir.Type;
import dolduk.lang.ir.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Warns of a comparison with a string that can never match. It checks comparisons with {@code KIND(X)}, which gives a
 * piece's letter such as "K", and with the variable in which a {@code get} stores a move that is a word, such as
 * "swap".
 */
final class ImpossibleTexts {
    private final CheckedProgram program;
    private final List<Term> comparisons = new ArrayList<>();
    private final Map<Variable, Set<String>> words = new HashMap<>();

    /** These variables are the target of some assignment ({@code move E to V}), so they may hold any text. */
    private final Set<Variable> assigned = new HashSet<>();

    ImpossibleTexts(CheckedProgram program) {
        this.program = program;
    }

    void note(Step step) {
        Variable chosen = step.action() == Step.Action.GET ? step.offer().chosen() : null;
        if (chosen != null) {
            Set<String> known = words.computeIfAbsent(chosen, first -> new LinkedHashSet<>());
            step.offer().words().forEach(word -> known.add(word.spelling()));
        } else if (step.action() == Step.Action.ASSIGN) {
            assigned.add(step.variable());
        }
        for (Term term : step.everyTerm()) {
            // Only the program's own file is checked. A used file may rightly test for a piece's letter or a move's
            // name that exists in only some of the programs that use it.
            if (term.op().comparesValues()
                    && term.operand(0).type() == Type.TEXT
                    && term.span().source().equals(program.source())) {
                comparisons.add(term);
            }
        }
    }

    /** Reports the comparisons that can never match. Call it after {@link #note} has seen every step. */
    void report(Diagnostics diagnostics) {
        for (Term comparison : comparisons) {
            int constant = comparison.operand(0).op() == Op.CONSTANT ? 0 : 1;
            Term text = comparison.operand(constant);
            Term other = comparison.operand(1 - constant);
            List<String> values = values(other);
            if (text.op() == Op.CONSTANT
                    && !text.text().isEmpty()
                    && !values.isEmpty()
                    && !values.contains(text.text())) {
                diagnostics.warning(
                        text.span(),
                        tr("{0} is never {1}", Quotation.of(other.span()), Quotation.of(text.span())),
                        tr(
                                "it can be {0}, and case counts",
                                values.stream().map(value -> '"' + value + '"').collect(Collectors.joining(" "))));
            }
        }
    }

    /** Returns the texts, other than the empty one, that the term can give. The list is empty if they are not known. */
    private List<String> values(Term term) {
        if (term.op() == Op.BUILT_IN && term.builtIn() == BuiltIn.KIND) {
            return program.symbols().equipment().layers().stream()
                    .filter(Layer::isKind)
                    .map(Layer::sign)
                    .toList();
        }
        return term.op() == Op.VARIABLE && !assigned.contains(term.variable())
                ? List.copyOf(words.getOrDefault(term.variable(), Set.of()))
                : List.of();
    }
}
