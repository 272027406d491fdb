package dolduk.app.cli.run;

import dolduk.game.Program;
import dolduk.game.Settings;
import dolduk.lang.ir.Option;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * A row gives one value to each option for which {@code --set} lists several.
 *
 * @param values the values by option name; empty if no option has a list
 */
public record OptionRow(Map<String, String> values) {
    /**
     * Returns every combination of the listed values, in the order typed. A value with commas is not split if its
     * option accepts it as it is.
     */
    public static List<OptionRow> all(Program program, Settings settings) {
        List<OptionRow> rows = List.of(new OptionRow(Map.of()));
        for (Map.Entry<String, String> typed : settings.options().entrySet()) {
            if (isList(program, typed.getKey(), typed.getValue())) {
                List<OptionRow> longer = new ArrayList<>();
                for (OptionRow row : rows) {
                    for (String value : typed.getValue().split(",", -1)) {
                        longer.add(row.with(typed.getKey(), value.strip()));
                    }
                }
                rows = longer;
            }
        }
        return rows;
    }

    private static boolean isList(Program program, String name, String text) {
        List<Option> options = program.rules().checked().symbols().options();
        return text.contains(",")
                && options.stream()
                        .anyMatch(option ->
                                option.name().equals(name) && option.parse(text).isEmpty());
    }

    private OptionRow with(String name, String value) {
        Map<String, String> more = new LinkedHashMap<>(values);
        more.put(name, value);
        return new OptionRow(more);
    }

    /** Returns the settings with this row's values in place of the lists. */
    public Settings applyTo(Settings settings) {
        return settings.overriddenBy(Settings.NONE.withOptions(values));
    }

    /** Returns a label followed by the row's values, as in {@code a.sgf (KO=simple)}. */
    String labelled(String label) {
        return values.isEmpty()
                ? label
                : values.entrySet().stream()
                        .map(each -> each.getKey() + "=" + each.getValue())
                        .collect(Collectors.joining(" ", label + " (", ")"));
    }
}
