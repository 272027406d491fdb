package dolduk.record;

import static dolduk.diagnostic.text.Messages.tr;
import static java.nio.charset.StandardCharsets.UTF_8;

import dolduk.diagnostic.UserError;
import java.io.UnsupportedEncodingException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One {@code NAME=VALUE} setting, from a record or a command-line flag. A value with characters that could break a
 * file's syntax is written {@code NAME%=VALUE}, with the value URL-encoded.
 */
public record OptionSetting(String name, String value) {
    /**
     * Parses a setting. Returns null if the text has no name before an equals sign, or its URL encoding is malformed.
     * The value may be empty, since a text option may be.
     */
    public static @Nullable OptionSetting parse(String text) {
        int equals = text.indexOf('=');
        String name = equals < 0 ? "" : text.substring(0, equals).strip();
        String value = text.substring(equals + 1).strip();
        if (name.length() > 1 && name.endsWith("%")) {
            try {
                return new OptionSetting(name.substring(0, name.length() - 1), URLDecoder.decode(value, "UTF-8"));
            } catch (IllegalArgumentException | UnsupportedEncodingException malformed) {
                return null;
            }
        }
        return name.isEmpty() ? null : new OptionSetting(name, value);
    }

    /** Writes each setting as one word that {@link #parse} reads back, and that no format needs to escape. */
    public static List<String> written(Map<String, String> settings) {
        List<String> words = new ArrayList<>();
        settings.forEach((name, value) ->
                words.add(isPlain(value) ? name + "=" + value : name + "%=" + URLEncoder.encode(value, UTF_8)));
        return words;
    }

    private static boolean isPlain(String value) {
        return value.chars().allMatch(c -> Character.isLetterOrDigit(c) || "-+._:/".indexOf(c) >= 0)
                && RecordText.simplified(value).equals(value);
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
