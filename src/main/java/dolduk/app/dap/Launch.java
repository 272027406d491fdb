package dolduk.app.dap;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.UserError;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A launch configuration. Editors add fields of their own, so unknown fields are ignored.
 *
 * @param arguments what would follow {@code debug} on a command line
 */
record Launch(List<String> arguments, boolean stopOnEntry, boolean trace, boolean noDebug) {
    static Launch of(Map<String, Object> fields) {
        List<String> arguments = new ArrayList<>();
        for (String flag : List.of("moves", "size", "board")) {
            Object value = fields.get(flag);
            String text = value instanceof List<?> list ? String.join(" ", texts(flag, list)) : text(flag, value);
            if (!text.isEmpty()) {
                arguments.add("--" + flag + "=" + text);
            }
        }
        if (fields.get("options") instanceof Map<?, ?> options) {
            options.forEach(
                    (name, value) -> arguments.add("--set=" + name + "=" + text(tr("the option {0}", name), value)));
        } else if (fields.get("options") != null) {
            throw new UserError(
                    tr("options must be an object"), tr("write {0}", "\"options\": {\"KO\": \"positional\"}"));
        }
        if (fields.get("args") instanceof List<?> more) {
            arguments.addAll(texts("args", more));
        } else if (fields.get("args") != null) {
            throw new UserError(tr("args must be a list"), tr("write {0}", "\"args\": [\"--komi\", \"6.5\"]"));
        }
        String folder = text("cwd", fields.get("cwd"));
        String program = text("program", fields.get("program"));
        if (program.isEmpty()) {
            throw new UserError(
                    tr("the launch names no program"), tr("write \"program\": \"go\", or the path of a .rule file"));
        }
        arguments.addAll(List.of("--", located(folder, program)));
        String input = text("input", fields.get("input"));
        if (!input.isEmpty()) {
            arguments.add(located(folder, input));
        }
        boolean noDebug = flag(fields, "noDebug", false);
        return new Launch(
                arguments, flag(fields, "stopOnEntry", false) && !noDebug, flag(fields, "trace", !noDebug), noDebug);
    }

    /** Resolves the name against the folder if that gives an existing file. Otherwise the name is returned unchanged, since it may be a shipped program's. */
    private static String located(String folder, String name) {
        try {
            Path file = Path.of(folder).resolve(name);
            return Files.isRegularFile(file) ? file.toString() : name;
        } catch (InvalidPathException invalid) {
            throw new UserError(tr("{0} cannot be a file's name here", name), tr("is the locale UTF-8?"));
        }
    }

    private static boolean flag(Map<String, Object> fields, String name, boolean otherwise) {
        Object value = fields.get(name);
        if (value != null && !(value instanceof Boolean)) {
            throw new UserError(tr("{0} must be true or false", name), "");
        }
        return value == null ? otherwise : (Boolean) value;
    }

    private static List<String> texts(String name, List<?> values) {
        return values.stream().map(value -> text(name, value)).toList();
    }

    /** Returns a field as text, which is empty if the field is missing. A whole number loses the ".0" that JSON parsing gave it. */
    private static String text(String name, @Nullable Object value) {
        if (value instanceof Map || value instanceof List) {
            throw new UserError(tr("{0} must be text or a number", name), "");
        }
        return value instanceof Double number && number == number.longValue()
                ? String.valueOf(number.longValue())
                : Objects.toString(value, "");
    }
}
