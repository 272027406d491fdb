package dolduk.lang.ir;

import dolduk.board.Coords;
import dolduk.board.Shape;
import dolduk.diagnostic.Source;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * A checked program. It can be run only if checking reported no error.
 *
 * @param sources the program's own text, then those of the programs that it uses, each once and under its own name
 * @param shape the board it asks for
 * @param coords how it asks for points to be written
 * @param marks in the order they were declared
 */
public record CheckedProgram(
        List<Source> sources, Shape shape, Coords coords, List<Mark> marks, Symbols symbols, Procedure main) {
    /** {@code show KINGS as "K"} */
    public record Mark(Variable variable, String character) {}

    /** The program's own text. Its main statements may stand in another, which is the source of their span. */
    public Source source() {
        return sources.get(0);
    }

    /** The main statements, then the procedures. */
    public List<Procedure> routines() {
        List<Procedure> routines = new ArrayList<>(List.of(main));
        routines.addAll(symbols.procedures());
        return routines;
    }

    /** Every step of its routines, inner ones too, in their order. */
    public List<Step> steps() {
        List<Step> steps = new ArrayList<>();
        for (Procedure routine : routines()) {
            Step.walk(routine.body(), steps::add);
        }
        return steps;
    }

    /** Those of its steps that do that. */
    public List<Step> steps(Step.Action action) {
        return only(action, steps());
    }

    /** Its {@code get}s, which all stand directly in the main statements. */
    public List<Step> gets() {
        return only(Step.Action.GET, main.body());
    }

    private static List<Step> only(Step.Action action, List<Step> steps) {
        List<Step> found = new ArrayList<>();
        for (Step step : steps) {
            if (step.action() == action) {
                found.add(step);
            }
        }
        return found;
    }

    /** All that its steps do. */
    public Set<Step.Action> actions() {
        Set<Step.Action> actions = new HashSet<>();
        for (Step step : steps()) {
            actions.add(step.action());
        }
        return actions;
    }

    /** The first label of each name. */
    public Map<String, Label> labels() {
        Map<String, Label> labels = new LinkedHashMap<>();
        for (Step step : steps(Step.Action.LABEL)) {
            labels.putIfAbsent(step.label().name(), step.label());
        }
        return labels;
    }

    /** The places that a user can name: the labels, then the procedures. A name that both have means the label. */
    public Map<String, Symbol> landmarks() {
        Map<String, Symbol> landmarks = new LinkedHashMap<>(labels());
        for (Procedure procedure : symbols.procedures()) {
            landmarks.putIfAbsent(procedure.name(), procedure);
        }
        return landmarks;
    }

    /** The words that its {@code get}s take, in alphabetical order and without the pass. */
    public List<String> words() {
        Set<String> words = new TreeSet<>();
        for (Step get : gets()) {
            for (Offer.Choice choice : get.offer().words()) {
                words.add(choice.word());
            }
        }
        return List.copyOf(words);
    }

    /** Whether it has a {@code then get}, so that a move may have several parts. */
    public boolean hasParts() {
        for (Step step : main.body()) {
            if (step.continuesMove()) {
                return true;
            }
        }
        return false;
    }

    /** Whether it has a {@code get}. One that has none judges a position. */
    public boolean takesMoves() {
        return !gets().isEmpty();
    }
}
