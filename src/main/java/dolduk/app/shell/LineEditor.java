package dolduk.app.shell;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.TextStyle;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jline.reader.Candidate;
import org.jline.reader.CompletingParsedLine;
import org.jline.reader.EOFError;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.ParsedLine;
import org.jline.reader.Parser;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Terminal;
import org.jspecify.annotations.Nullable;

/** Reads lines from a terminal through JLine, with editing, saved history, completion and colour. */
final class LineEditor implements Keyboard {
    /** {@link #read} returns this for Ctrl-C. It is a comment, because an empty line would repeat the last command. */
    private static final String CANCELLED = "#";

    private final ShellTerminal terminal;
    private final LineReader reader;
    private final Host host;

    LineEditor(ShellTerminal terminal, Workspace workspace, EntryReader entries, Completion completion, Host host) {
        this.host = host;
        this.terminal = terminal;
        LineReaderBuilder builder = LineReaderBuilder.builder()
                .terminal(terminal.device)
                .parser((line, cursor, context) -> parse(line, cursor, context, entries))
                .completer((editor, line, candidates) -> complete(completion, line, candidates))
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .option(LineReader.Option.HISTORY_IGNORE_SPACE, false)
                .option(LineReader.Option.HISTORY_REDUCE_BLANKS, false)
                .option(LineReader.Option.COMPLETE_MATCHER_TYPO, false)
                .option(LineReader.Option.INSERT_TAB, false)
                .variable(LineReader.SECONDARY_PROMPT_PATTERN, "%P.> ")
                .variable(LineReader.HISTORY_SIZE, 2000);
        if (host.style() != TextStyle.PLAIN) {
            builder.highlighter(new Colouring(workspace));
        }
        Path history = HistoryFile.open(System.getenv());
        this.reader = (history == null ? builder : builder.variable(LineReader.HISTORY_FILE, history)).build();
        terminal.device.handle(Terminal.Signal.INT, signal -> workspace.interrupt());
    }

    private static ParsedLine parse(String line, int cursor, Parser.ParseContext context, EntryReader entries) {
        if (context == Parser.ParseContext.ACCEPT_LINE && entries.wantsMore(line)) {
            throw new EOFError(-1, cursor, "unfinished");
        }
        return new Word(line, cursor, Completion.wordStart(line.substring(0, cursor)));
    }

    private static void complete(Completion completion, ParsedLine line, List<Candidate> candidates) {
        String before = line.line().substring(0, line.cursor());
        for (String word : completion.of(before)) {
            candidates.add(new Candidate(word, word, null, null, null, null, Completion.isWhole(before, word)));
        }
    }

    /** Presents the word that ends at the cursor to JLine's completion, with no quoting or escaping. */
    private record Word(String line, int cursor, int start) implements CompletingParsedLine {
        @Override
        public String word() {
            return line.substring(start, cursor);
        }

        @Override
        public int wordCursor() {
            return cursor - start;
        }

        @Override
        public int wordIndex() {
            return 0;
        }

        @Override
        public List<String> words() {
            return List.of(word());
        }

        @Override
        public CharSequence escape(CharSequence candidate, boolean complete) {
            return candidate;
        }

        @Override
        public int rawWordCursor() {
            return wordCursor();
        }

        @Override
        public int rawWordLength() {
            return wordCursor();
        }
    }

    @Override
    public @Nullable String read(String prompt) {
        host.flush();
        try {
            return reader.readLine(host.style().bold(prompt));
        } catch (UserInterruptException cancelled) {
            Thread.interrupted();
            return CANCELLED;
        } catch (EndOfFileException end) {
            return null;
        }
    }

    @Override
    public boolean confirm(String question) {
        reader.setVariable(LineReader.DISABLE_HISTORY, true);
        String answer = read(question + " ");
        reader.setVariable(LineReader.DISABLE_HISTORY, false);
        return answer != null && YesNo.isYes(answer);
    }

    @Override
    public boolean isTerminal() {
        return true;
    }

    @Override
    public int width() {
        return terminal.width();
    }

    @Override
    public int height() {
        return terminal.height();
    }

    @Override
    public void close() {
        try {
            reader.getHistory().save();
            terminal.device.close();
        } catch (IOException e) {
            host.tell(tr("cannot save the history: {0}", e.getMessage()));
        }
    }
}
