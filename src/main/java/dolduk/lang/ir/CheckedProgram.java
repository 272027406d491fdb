package dolduk.lang.ir;

import dolduk.board.Colour;
import dolduk.board.Coords;
import dolduk.board.Equipment;
import dolduk.board.Shape;
import dolduk.board.Size;
import dolduk.diagnostic.Source;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A checked program. It can be run only if checking reported no error.
 *
 * @param sources the program's own text, followed by the text of each program that it uses
 * @param shape the board that the program declares
 * @param coords the style in which the program wants points written
 * @param komi the default komi
 * @param record the declared format for saved games, or null
 */
public record CheckedProgram(
        List<Source> sources,
        Shape shape,
        Sides sides,
        Coords coords,
        double komi,
        @Nullable RecordFormat record,

        List<Preset> presets,
        Look look,
        List<AdviceLine> advice,
        Symbols symbols,
        Procedure main) {
    /**
     * Returns what the program's positions hold besides stones: kinds of piece (such as kings), marked points (such as
     * a ko) and counts (such as seeds in a pit).
     */
    public Equipment equipment() {
        return symbols.equipment();
    }

    /**
     * Returns every option's value: the value in {@code chosen}, or else the value from the last {@code when}
     * declaration that applies, or else the option's default.
     */
    public Map<Option, Term> optionValues(Map<Option, Term> chosen) {
        Map<Option, Term> values = new LinkedHashMap<>();
        symbols.options().forEach(option -> values.put(option, option.defaultValue()));
        values.putAll(chosen);
        for (Preset preset : presets) {
            if (preset.appliesTo(values)) {
                values.putAll(preset.defaults());
                values.putAll(chosen);
            }
        }
        return values;
    }

    /** Returns the declared board, in the size that these options give it. */
    public Shape shapeFor(Map<Option, Term> chosen) {
        Size size = Objects.requireNonNullElse(
                preset(chosen, Preset::size), sides.size(shape.size(), optionValues(chosen)));
        return size.equals(shape.size()) ? shape : shape.within(size);
    }

    /**
     * Returns the side that moves first under these options, unless the user's starting position says who is to move.
     */
    public Colour firstFor(Map<Option, Term> chosen) {
        return Objects.requireNonNullElse(
                preset(chosen, Preset::first), equipment().first());
    }

    /**
     * Returns one setting, such as the board's size, from the last {@code when} declaration that applies and gives that
     * setting. Returns null if there is none.
     */
    private <T> @Nullable T preset(Map<Option, Term> chosen, Function<Preset, @Nullable T> part) {
        Map<Option, Term> values = optionValues(chosen);
        T found = null;
        for (Preset preset : presets) {
            T value = part.apply(preset);
            found = value != null && preset.appliesTo(values) ? value : found;
        }
        return found;
    }

    /** Returns the program's own text. The main statements may come from a used program instead. */
    public Source source() {
        return sources.get(0);
    }

    /** Returns the main statements as a procedure, followed by the declared procedures. */
    public List<Procedure> routines() {
        List<Procedure> routines = new ArrayList<>(List.of(main));
        routines.addAll(symbols.procedures());
        return routines;
    }

    /**
     * Returns every step (checked statement) of the main statements and the procedures, in source order, including the
     * steps inside blocks.
     */
    public List<Step> steps() {
        List<Step> steps = new ArrayList<>();
        for (Procedure routine : routines()) {
            Step.walk(routine.body(), steps::add);
        }
        return steps;
    }

    public List<Step> steps(Step.Action action) {
        return only(action, steps());
    }

    /**
     * Returns the {@code get} statements, at which the program waits for a move. The checker allows them only at the
     * top level of the main statements.
     */
    public List<Step> gets() {
        return only(Step.Action.GET, main.body());
    }

    private static List<Step> only(Step.Action action, List<Step> steps) {
        return steps.stream().filter(step -> step.action() == action).toList();
    }

    /** Returns the kinds of step that occur anywhere in the program. */
    public Set<Step.Action> actions() {
        return steps().stream().map(Step::action).collect(Collectors.toSet());
    }

    /** Returns the labels by name. Where several labels share a name, the map holds the first. */
    public Map<String, Label> labels() {
        Map<String, Label> labels = new LinkedHashMap<>();
        for (Step step : steps(Step.Action.LABEL)) {
            labels.putIfAbsent(step.label().name(), step.label());
        }
        return labels;
    }

    /** Returns the labels and procedures by name. If a label and a procedure share a name, the map holds the label. */
    public Map<String, Symbol> landmarks() {
        Map<String, Symbol> landmarks = new LinkedHashMap<>(labels());
        for (Procedure procedure : symbols.procedures()) {
            landmarks.putIfAbsent(procedure.name(), procedure);
        }
        return landmarks;
    }

    /**
     * Returns the words, such as "swap", that some {@code get} accepts from a player, in alphabetical order and without
     * "pass".
     */
    public List<String> words() {
        Set<String> words = new TreeSet<>();
        for (Step get : gets()) {
            get.offer().words().forEach(choice -> words.add(choice.word()));
        }
        return List.copyOf(words);
    }

    /**
     * Whether the program has a {@code then get}, so that a move may have several parts, such as a piece and then its
     * destination.
     */
    public boolean hasParts() {
        return main.body().stream().anyMatch(Step::continuesMove);
    }

    /**
     * Whether the program has a {@code get}. A program without one takes no moves, and just runs once on its starting
     * position.
     */
    public boolean takesMoves() {
        return !gets().isEmpty();
    }
}
