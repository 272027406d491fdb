package dolduk.record;

import org.jspecify.annotations.Nullable;

/** One {@code NAME=VALUE}, of a record or a flag. */
public record OptionSetting(String name, String value) {
    /** Null if the text has no name before an equals sign. The value may be empty, as a text may. */
    public static @Nullable OptionSetting parse(String text) {
        int equals = text.indexOf('=');
        String name = equals < 0 ? "" : text.substring(0, equals).strip();
        return name.isEmpty()
                ? null
                : new OptionSetting(name, text.substring(equals + 1).strip());
    }
}
