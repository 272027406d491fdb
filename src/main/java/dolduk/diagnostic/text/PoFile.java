package dolduk.diagnostic.text;

import java.util.HashMap;
import java.util.Map;

/** Reads a gettext catalogue of a language that has one plural form. */
final class PoFile {
    private final Map<String, String> translations = new HashMap<>();

    /** The fields of the entry that is being read, by their keywords. */
    private final Map<String, String> entry = new HashMap<>();

    private PoFile() {}

    /** Each message's translation. A key is the English, after its context if it has one. */
    static Map<String, String> resource(String name) {
        return new PoFile().read(Resources.text(PoFile.class, name));
    }

    private Map<String, String> read(String text) {
        String keyword = "";
        for (String line : text.split("\n", -1)) {
            int quote = line.indexOf('"');
            if (quote < 0 || line.startsWith("#")) {
                continue;
            } else if (quote > 0) {
                if (keyword.startsWith("msgstr")) {
                    endEntry(keyword);
                }
                keyword = line.substring(0, quote).strip();
            }
            entry.put(keyword, entry.getOrDefault(keyword, "") + unescaped(line, quote + 1, line.lastIndexOf('"')));
        }
        endEntry(keyword);
        return translations;
    }

    private void endEntry(String translationKeyword) {
        String context = entry.get("msgctxt");
        String english = entry.getOrDefault("msgid", "");
        String translation = entry.getOrDefault(translationKeyword, "");
        String key = context == null ? english : context + Messages.CONTEXT_END + english;
        if (!english.isEmpty() && !translation.isEmpty() && translations.put(key, translation) != null) {
            throw new IllegalStateException("the catalogue has this twice: " + key);
        }
        entry.clear();
    }

    private static String unescaped(String line, int start, int end) {
        StringBuilder text = new StringBuilder();
        int at = start;
        while (at < end) {
            char c = line.charAt(at++);
            if (c == '\\') {
                c = line.charAt(at++);
                c = c == 'n' ? '\n' : c == 't' ? '\t' : c;
            }
            text.append(c);
        }
        return text.toString();
    }
}
