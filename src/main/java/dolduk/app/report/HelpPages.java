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
 * The shell's help pages, which are read from {@code help.txt}, or from {@code help.ko.txt} in Korean.
 *
 * <p>A page starts with a line of {@code ==} followed by its topics, and the first page is the overview. A line
 * {@code @NAME} is replaced by the help of that {@link BuiltIn}; a built-in that no page covers gets a page of its own.
 * At the end of a line, {@code @sets}, {@code @families} or {@code @values} is replaced by the names of the built-ins
 * in that group.
 */
public final class HelpPages {
    private final Map<String, List<String>> pages = new LinkedHashMap<>();

    /** Returns the pages that come with Dolduk, in the current language. */
    public static HelpPages carried() {
        String file = Language.current() == Language.KOREAN ? "help.ko.txt" : "help.txt";
        return new HelpPages(Resources.text(HelpPages.class, file));
    }

    /** Parses the text of a help file. If the text is empty, only the built-ins have pages. */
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

    /** Returns the lines of the topic's page, or an empty list if there is no such page. */
    public List<String> on(String topic) {
        return pages.getOrDefault(topic, List.of());
    }
}
