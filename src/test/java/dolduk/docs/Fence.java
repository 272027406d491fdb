package dolduk.docs;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A fenced block of a Markdown page.
 *
 * @param line where its opening fence stands, from 1
 * @param argument what follows the language on that line; often empty
 */
record Fence(int line, String language, String argument, List<String> body) {
    private static final Pattern OPENING = Pattern.compile("( *)(`{3,}|~{3,}) *([^` ]*) *([^`]*)");

    static List<Fence> in(List<String> page) {
        List<Fence> fences = new ArrayList<>();
        for (int at = 0; at < page.size(); at++) {
            Matcher opening = OPENING.matcher(page.get(at));
            if (opening.matches()) {
                int end = closing(page, at, opening.group(2));
                String indent = "^ {0," + opening.group(1).length() + "}";
                List<String> body = page.subList(at + 1, end).stream()
                        .map(text -> text.replaceFirst(indent, ""))
                        .toList();
                fences.add(new Fence(at + 1, opening.group(3), opening.group(4).strip(), body));
                at = end;
            }
        }
        return fences;
    }

    private static int closing(List<String> page, int opening, String fence) {
        for (int at = opening + 1; at < page.size(); at++) {
            if (page.get(at).strip().equals(fence)) {
                return at;
            }
        }
        throw new AssertionError("the block on line " + (opening + 1) + " is never closed");
    }

    String text() {
        return String.join("\n", body) + "\n";
    }
}
