package dolduk.app.shell;

import dolduk.debug.step.Debugger;
import dolduk.lang.syntax.Parser;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Joins input lines into entries, each of which is one command or one piece of program. A block continues until it is closed. A procedure, or the statements under a label, continue until an empty line or, if they are indented, until an unindented line. */
final class EntryReader {
    private final Workspace workspace;
    private final Deque<String> pending = new ArrayDeque<>();
    private int linesRead;
    private int entryLine;

    EntryReader(Workspace workspace) {
        this.workspace = workspace;
    }

    /** Returns the command that an entry invokes, or null if the entry is program text. */
    @Nullable
    Command command(String entry) {
        Debugger debugger = workspace.debugger();
        return Command.of(entry, line -> debugger.accepts(line) || debugger.isHeader(line));
    }

    /** Tells whether an entry is blank, or is only a comment. */
    static boolean isComment(String entry) {
        return entry.isBlank() || (entry.strip().startsWith("#") && !entry.contains("\n"));
    }

    /** Returns the number of the input line on which the latest entry began. */
    int lineNumber() {
        return entryLine;
    }

    /** Returns the next entry, or null at the end of the input. */
    @Nullable
    String next(Keyboard keyboard, String prompt) {
        String first = line(keyboard, prompt);
        entryLine = linesRead - pending.size();
        if (first == null || command(first) != null) {
            return first;
        }
        StringBuilder text = new StringBuilder(first);
        boolean runsOn = runsOn(first);
        boolean indented = false;
        for (boolean open = Debugger.isUnfinished(first); open || runsOn; ) {
            String line = keyboard.isTerminal() ? pending.poll() : line(keyboard, "");
            if (line == null || (!open && line.isBlank())) {
                break;
            }
            boolean flush = !line.isEmpty() && !Character.isWhitespace(line.charAt(0));
            boolean ends = command(line) != null || (!open && indented && !Parser.startsWithLabel(line));
            if (flush && ends) {
                pending.push(line);
                break;
            }
            indented |= !open && !flush;
            text.append('\n').append(line);
            open = Debugger.isUnfinished(text.toString());
        }
        return text.toString();
    }

    private @Nullable String line(Keyboard keyboard, String prompt) {
        if (pending.isEmpty()) {
            String read = keyboard.read(prompt);
            if (read != null) {
                pending.addAll(List.of(read.split("\n", -1)));
                linesRead += pending.size();
            }
        }
        return pending.poll();
    }

    private boolean runsOn(String first) {
        return Parser.startsWithLabel(first) || workspace.debugger().isHeader(first);
    }

    /** Tells whether some pasted lines have not yet been run. */
    boolean hasPending() {
        return !pending.isEmpty();
    }

    /** Tells the line editor whether Enter should start another line of this entry. Two empty lines end any entry. */
    boolean wantsMore(String text) {
        String first = text.split("\n", 2)[0];
        if (command(first) != null || text.endsWith("\n\n")) {
            return false;
        }
        return Debugger.isUnfinished(text)
                || (runsOn(first) && text.lines().skip(1).noneMatch(String::isBlank) && !text.endsWith("\n"));
    }
}
