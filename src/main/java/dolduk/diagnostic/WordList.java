package dolduk.diagnostic;

import static dolduk.diagnostic.text.Messages.tr;

import java.util.List;

/** Joins items into a list for use in a sentence, in the user's language. */
public final class WordList {
    private WordList() {}

    /** Returns a phrase such as {@code a, b and c}. */
    public static String and(List<String> items) {
        return items.size() < 2
                ? String.join("", items)
                : tr("{0} and {1}", allButLast(items), items.get(items.size() - 1));
    }

    /** Returns a phrase such as {@code a, b or c}. */
    public static String or(List<String> items) {
        return items.size() < 2
                ? String.join("", items)
                : tr("{0} or {1}", allButLast(items), items.get(items.size() - 1));
    }

    private static String allButLast(List<String> items) {
        return String.join(", ", items.subList(0, items.size() - 1));
    }
}
