package dolduk.docs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A command of a {@code console} block, and the output that the page shows for it. */
record ShownCommand(int line, String text, List<String> shown) {
    private static final String PROMPT = "$ ";
    private static final String GAP = "…";
    private static final Pattern IN_TABLE = Pattern.compile("`(\\./dolduk [^`…]*)`");
    private static final Pattern HERE_DOCUMENT = Pattern.compile("(?<!<)<<-? *['\"]?(\\w+)");

    /** Returns the commands in the page's tables. They show no output, so each need only finish without an error. */
    static List<ShownCommand> inTables(List<String> page) {
        List<ShownCommand> commands = new ArrayList<>();
        for (int at = 0; at < page.size(); at++) {
            List<String> inRow = IN_TABLE.matcher(page.get(at))
                    .results()
                    .map(found -> "said=$(" + found.group(1) + " 2>&1); [ $? -le 1 ] || echo \"failed: $said\"")
                    .toList();
            if (page.get(at).startsWith("|") && !inRow.isEmpty()) {
                commands.add(new ShownCommand(at + 1, String.join("; ", inRow), List.of()));
            }
        }
        return commands;
    }

    /** Parses a block's commands. A command continues after a backslash or a pipe, and to the end of a here-document. */
    static List<ShownCommand> in(Fence block) {
        List<String> lines = block.body();
        List<ShownCommand> commands = new ArrayList<>();
        int at = 0;
        while (at < lines.size()) {
            int start = at;
            if (!lines.get(start).startsWith(PROMPT)) {
                throw new AssertionError("the console block on line " + block.line() + " must start with " + PROMPT);
            }
            while (at + 1 < lines.size() && lines.get(at).matches(".*[\\\\|]")) {
                at++;
            }
            Matcher document = HERE_DOCUMENT.matcher(String.join("\n", lines.subList(start, at + 1)));
            if (document.find()) {
                at += Math.max(0, lines.subList(at, lines.size()).indexOf(document.group(1)));
            }
            int output = ++at;
            while (at < lines.size() && !lines.get(at).startsWith(PROMPT)) {
                at++;
            }
            String text = String.join("\n", lines.subList(start, output)).substring(PROMPT.length());
            commands.add(new ShownCommand(block.line() + 1 + start, text, lines.subList(output, at)));
        }
        return commands;
    }

    /** Tells whether the output matches what the page shows. A line {@code …} matches any lines, and {@code …} within a line any text. Trailing spaces are ignored. */
    boolean isShownBy(String output) {
        List<String> lines = trimmed(output);
        // matched[n] is true if the shown lines so far match the first n lines of the output.
        boolean[] matched = new boolean[lines.size() + 1];
        matched[0] = true;
        for (String expected : trimmed(String.join("\n", shown))) {
            boolean anyLines = expected.strip().equals(GAP);
            Pattern pattern = Pattern.compile(
                    Arrays.stream(expected.split(GAP, -1)).map(Pattern::quote).collect(Collectors.joining(".*")));
            boolean[] next = new boolean[matched.length];
            for (int n = 0; n < next.length; n++) {
                next[n] = anyLines
                        ? matched[n] || (n > 0 && next[n - 1])
                        : n > 0
                                && matched[n - 1]
                                && pattern.matcher(lines.get(n - 1)).matches();
            }
            matched = next;
        }
        return matched[lines.size()];
    }

    private static List<String> trimmed(String text) {
        return text.stripTrailing().lines().map(String::stripTrailing).toList();
    }
}
