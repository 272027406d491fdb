package dolduk.app.report;

import com.google.gson.FormattingStyle;
import com.google.gson.stream.JsonWriter;
import dolduk.diagnostic.TerminalText;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A JSON object that prints on one line, with its fields in order. It uses no reflection, which a browser lacks. */
public final class Json {
    private final Map<String, @Nullable Object> fields = new LinkedHashMap<>();

    /**
     * Sets a field. A value that is not null, a number, a boolean, a {@code Json}, a collection or a map becomes a
     * string.
     */
    public Json put(String name, @Nullable Object value) {
        fields.put(name, value);
        return this;
    }

    /** Adds the other object's fields after this one's, and returns this object. */
    public Json with(Json other) {
        fields.putAll(other.fields);
        return this;
    }

    @Override
    public String toString() {
        StringWriter text = new StringWriter();
        try (JsonWriter writer = new JsonWriter(text)) {
            writer.setFormattingStyle(FormattingStyle.COMPACT.withSpaceAfterSeparators(true));
            write(writer, this);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return withControlsEscaped(text.toString());
    }

    private static void write(JsonWriter writer, @Nullable Object value) throws IOException {
        if (value instanceof Json object) {
            write(writer, object.fields);
        } else if (value instanceof Map<?, ?> map) {
            writer.beginObject();
            for (Map.Entry<?, ?> field : map.entrySet()) {
                write(writer.name(String.valueOf(field.getKey())), field.getValue());
            }
            writer.endObject();
        } else if (value instanceof Collection<?> items) {
            writer.beginArray();
            for (Object item : items) {
                write(writer, item);
            }
            writer.endArray();
        } else if (value instanceof Number number) {
            writer.value(number);
        } else if (value instanceof Boolean truth) {
            writer.value(truth);
        } else {
            writer.value(value == null ? null : value.toString());
        }
    }

    /** Escapes the control characters that JSON allows in a string but that a terminal would obey. */
    private static String withControlsEscaped(String json) {
        String printable = TerminalText.printable(json);
        if (printable.equals(json)) {
            return json;
        }
        StringBuilder escaped = new StringBuilder();
        for (int i = 0; i < json.length(); i++) {
            char c = json.charAt(i);
            escaped.append(c == printable.charAt(i) ? c : String.format(Locale.ROOT, "\\u%04x", (int) c));
        }
        return escaped.toString();
    }
}
