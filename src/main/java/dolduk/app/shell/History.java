package dolduk.app.shell;

import java.util.ArrayList;
import java.util.List;

/** Keeps the entries that have been typed since the shell opened, for the {@code history} command. */
final class History {
    private final List<String> entries = new ArrayList<>();

    /** Adds an entry, unless it is blank or only a comment. */
    void add(String entry) {
        if (!EntryReader.isComment(entry)) {
            entries.add(entry.stripTrailing());
        }
    }

    boolean isEmpty() {
        return entries.isEmpty();
    }

    /** Returns the latest entries as the lines of a script, in which an empty line ends each entry of several lines. */
    List<String> latest(long count) {
        return entries.stream()
                .skip(Math.max(0, entries.size() - count))
                .flatMap(entry -> (entry.contains("\n") ? entry + "\n\n" : entry).lines())
                .toList();
    }
}
