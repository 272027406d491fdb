package dolduk.app.report;

import dolduk.diagnostic.text.Language;
import dolduk.diagnostic.text.Resources;
import dolduk.lang.ir.BuiltIn;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The pages of {@code help.txt}. Each starts with a line of {@code ==} and its topics; the first is the overview. A line
 * {@code @NAME} stands for that {@link BuiltIn}'s help, and one that has no page here gets its own. At the end of a line,
 * {@code @sets}, {@code @families} and {@code @values} stand for the names of those built-ins.
 * {@code help.ko.txt} has the same topics, some of which are Korean terms.
 */
public final class HelpPages {
    private final Map<String, List<String>> pages = new LinkedHashMap<>();

    /** Those in the jar, in the current language. */
    public static HelpPages carried() {
        String file = Language.current() == Language.KOREAN ? "help.ko.txt" : "help.txt";
        return new HelpPages(Resources.text(HelpPages.class, file));
    }

    /** Those of a text in that form. With an empty one, only the built-ins have pages. */
    public HelpPages(String text) {
        List<String> page = new ArrayList<>();
        for (String line : text.lines().toList()) {
            if (line.startsWith("== ")) {
                page = new ArrayList<>();
                for (String topic : line.substring(3).split(" ", -1)) {
                    pages.put(topic, page);
                }
            } else {
                page.addAll(expanded(line));
            }
        }
        for (BuiltIn builtIn : BuiltIn.values()) {
            pages.putIfAbsent(builtIn.word(), builtIn.help().lines().toList());
        }
    }

    private static List<String> expanded(String line) {
        int mark = line.lastIndexOf('@');
        String wanted = mark < 0 ? "" : line.substring(mark + 1);
        List<String> names = new ArrayList<>();
        for (BuiltIn builtIn : BuiltIn.values()) {
            if (wanted.equals(builtIn.word())) {
                return builtIn.help().lines().toList();
            }
            if (wanted.equals(groupOf(builtIn))) {
                names.add(builtIn.word());
            }
        }
        return List.of(names.isEmpty() ? line : line.substring(0, mark) + String.join("  ", names));
    }

    private static String groupOf(BuiltIn builtIn) {
        if (builtIn == BuiltIn.AT || !builtIn.takesBrackets()) {
            return builtIn == BuiltIn.AT ? "points" : "values";
        }
        return builtIn.result().isFamily() || builtIn == BuiltIn.COUNT ? "families" : "sets";
    }

    public Set<String> topics() {
        return pages.keySet();
    }

    /** Empty if there is no such page. */
    public List<String> on(String topic) {
        return pages.getOrDefault(topic, List.of());
    }
}
