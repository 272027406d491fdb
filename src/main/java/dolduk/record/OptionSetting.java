package dolduk.record;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.UserError;
import org.jspecify.annotations.Nullable;

/** One {@code NAME=VALUE}, of a record or a flag. */
public record OptionSetting(String name, String value) {
    /** Returns null if the text has no name before an equals sign. The value may be empty, as a text may. */
    public static @Nullable OptionSetting parse(String text) {
        int equals = text.indexOf('=');
        String name = equals < 0 ? "" : text.substring(0, equals).strip();
        return name.isEmpty()
                ? null
                : new OptionSetting(name, text.substring(equals + 1).strip());
    }

    /** Reads what a user typed, and throws {@link UserError} if it is not {@code NAME=VALUE}. */
    public static OptionSetting typed(String text) {
        OptionSetting setting = parse(text);
        if (setting == null) {
            throw new UserError(tr("'{0}' gives no option a value", text), tr("write NAME=VALUE"));
        }
        return setting;
    }
}
