package dolduk.app.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import dolduk.diagnostic.Diagnostic;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.Renderer;
import dolduk.diagnostic.TerminalText;
import dolduk.diagnostic.TextStyle;
import dolduk.diagnostic.UserError;
import dolduk.diagnostic.text.Language;
import java.io.BufferedOutputStream;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A command's standard streams, which use UTF-8 whatever the locale and end each line with {@code \n}. Results are
 * buffered, and flushed before anything goes to stderr so that the two keep their order. It is not thread-safe.
 */
public final class Streams {
    /** This says which of the three standard streams are terminals. */
    public record Terminals(boolean in, boolean out, boolean err) {
        public static final Terminals NONE = new Terminals(false, false, false);
    }

    /**
     * This is thrown when stdout cannot be written, or the reader of stderr has gone. It unwinds the command, whose
     * work is now useless, up to {@code Main}.
     */
    public static final class OutputLost extends RuntimeException {
        private static final long serialVersionUID = 1;

        OutputLost(IOException cause) {
            super(cause.getMessage(), cause);
        }

        /**
         * Returns whether the cause was a closed pipe. Java reports that only through a localised message, so this
         * method closes a pipe of its own and compares the two messages.
         */
        public boolean isClosedPipe() {
            try {
                Pipe pipe = Pipe.open();
                pipe.source().close();
                try (Pipe.SinkChannel sink = pipe.sink()) {
                    sink.write(ByteBuffer.allocate(1));
                }
                return false;
            } catch (IOException closed) {
                return Objects.equals(closed.getMessage(), getMessage());
            }
        }
    }

    /** An error that has no location in a file is reported under this name. */
    static final String COMMAND = "dolduk";

    private final InputStream in;
    private final OutputStream out;
    private final OutputStream err;
    private final Terminals terminals;
    private final boolean colour;
    private final boolean redraws;
    private Language language;
    private boolean languageChosen;
    private boolean errLost;
    private IntSupplier width = () -> Integer.MAX_VALUE;

    /** This is the first failure to write. */
    private @Nullable OutputLost lost;

    /** After the first failure to write, the command goes on until this many more bytes of output have been dropped. */
    private long allowance;

    public Streams(
            InputStream in, OutputStream out, OutputStream err, Terminals terminals, Map<String, String> environment) {
        this.in = in;
        this.out = new BufferedOutputStream(out);
        this.err = err;
        this.terminals = terminals;
        this.redraws = !"dumb".equals(environment.get("TERM"));
        this.colour = redraws && environment.getOrDefault("NO_COLOR", "").isEmpty();
        this.language = language(environment);
    }

    /** Returns the language that the environment names, or the system's if no variable names one, as on Windows. */
    private static Language language(Map<String, String> environment) {
        for (String variable : List.of("DOLDUK_LANG", "LC_ALL", "LC_MESSAGES", "LANG")) {
            String locale = environment.getOrDefault(variable, "");
            if (!locale.isEmpty()) {
                return Language.ofLocale(locale);
            }
        }
        return environment.isEmpty()
                ? Language.ENGLISH
                : Language.ofLocale(Locale.getDefault().getLanguage());
    }

    /** Returns the language of the person who reads these streams. */
    public Language language() {
        return language;
    }

    /** Sets a language that the user has asked for by name, which overrides the locale. */
    public void chooseLanguage(Language chosen) {
        language = chosen;
        languageChosen = true;
    }

    public boolean isLanguageChosen() {
        return languageChosen;
    }

    public static Streams ofProcess() {
        return new Streams(
                stdinIsClosed() ? InputStream.nullInputStream() : System.in,
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                new Terminals(isTerminal(0), isTerminal(1), isTerminal(2)),
                System.getenv());
    }

    /**
     * Returns whether the process started with stdin closed. Stdin's file descriptor then goes to the first file that
     * the JVM opens, which is the JVM's own module image.
     */
    private static boolean stdinIsClosed() {
        try {
            return Files.isSameFile(Path.of("/dev/stdin"), Path.of(System.getProperty("java.home"), "lib", "modules"));
        } catch (IOException e) {
            return false;
        }
    }

    /** Returns whether the stream is a terminal. Outside Linux, Java tells only whether stdin and stdout both are. */
    private static boolean isTerminal(int descriptor) {
        try {
            String device = Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor))
                    .toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty") || device.equals("/dev/console");
        } catch (IOException | UnsupportedOperationException e) {
            return hasConsole();
        }
    }

    /** Returns whether there is a real console. From JDK 22 one can exist with no terminal, so it has to be asked. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean hasConsole() {
        Console console = System.console();
        try {
            return console != null
                    && (boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException e) {
            return true;
        }
    }

    public InputStream in() {
        return in;
    }

    /** Returns stdout itself, for a protocol that frames and flushes its own messages. */
    public OutputStream rawOut() {
        return out;
    }

    public Terminals terminals() {
        return terminals;
    }

    /** Returns whether stderr can show a progress bar. */
    public boolean showsProgress() {
        return terminals.err && redraws;
    }

    public TextStyle outStyle() {
        return colour && terminals.out ? TextStyle.ANSI : TextStyle.PLAIN;
    }

    public TextStyle errStyle() {
        return colour && terminals.err ? TextStyle.ANSI : TextStyle.PLAIN;
    }

    /** Makes every later line break between words, at the terminal's current width. */
    public void wrapAt(IntSupplier columns) {
        width = columns;
    }

    /** Writes a result. Text from a user's file must have been through {@code TerminalText.printable}. */
    public void println(String line) {
        write((WordWrap.of(line, width.getAsInt()) + "\n").getBytes(UTF_8));
        if (terminals.out) {
            flush();
        }
    }

    /** Writes a file's content to stdout as raw bytes, without re-encoding it. */
    public void write(byte[] content) {
        try {
            out.write(content);
        } catch (IOException e) {
            lose(new OutputLost(e), content.length);
        }
    }

    public void printLines(List<String> lines) {
        for (String line : lines) {
            println(line);
        }
    }

    public void flush() {
        try {
            out.flush();
        } catch (IOException e) {
            lose(new OutputLost(e), 0);
        }
    }

    /**
     * Lets the command go on if its output cannot be written, because it may still have a file to save. The failure is
     * thrown by {@link #finish}, or once more than {@code bytes} have been dropped.
     */
    public void outlastReaders(long bytes) {
        allowance = bytes;
    }

    /** Flushes stdout, and throws {@link OutputLost} if any output has been dropped. */
    public void finish() {
        flush();
        if (lost != null) {
            throw lost;
        }
    }

    private void lose(OutputLost failure, int bytes) {
        lost = lost == null ? failure : lost;
        allowance -= bytes;
        if (allowance <= 0) {
            throw lost;
        }
    }

    /** Writes a warning, an error or a trace on stderr. */
    public void tell(String line) {
        prompt((terminals.err ? WordWrap.of(line, width.getAsInt()) : line) + "\n");
    }

    public void tell(Problem problem) {
        tell(rendered(problem));
    }

    public void tell(Diagnostic diagnostic) {
        tell(Problem.of(diagnostic));
    }

    public void tell(UserError error) {
        tell(rendered(error));
    }

    public void tellLines(List<String> lines) {
        for (String line : lines) {
            tell(line);
        }
    }

    public void tellProblems(List<Problem> problems) {
        for (Problem problem : problems) {
            tell(problem);
        }
    }

    public void tellDiagnostics(List<Diagnostic> diagnostics) {
        for (Diagnostic diagnostic : diagnostics) {
            tell(diagnostic);
        }
    }

    /** Writes a remark on stderr, in a dim colour. */
    public void note(String text) {
        tell(errStyle().faint(TerminalText.printable(text)));
    }

    /** Returns the problem as it would be shown on stderr. Any thread may call this. */
    public String rendered(Problem problem) {
        return Renderer.render(problem, errStyle());
    }

    /**
     * Returns the error as it would be shown on stderr. An error that has no location in a file is labelled with the
     * command's name.
     */
    public String rendered(UserError error) {
        List<String> texts = new ArrayList<>();
        for (Problem problem : error.problems()) {
            texts.add(rendered(problem.orIn(COMMAND)));
        }
        return String.join("\n", texts);
    }

    /** Writes on stderr without ending the line. */
    public void prompt(String text) {
        flush();
        tellWithoutFlushing(text);
    }

    public void tellWithoutFlushing(String text) {
        try {
            if (!errLost) {
                err.write(text.getBytes(UTF_8));
            }
        } catch (IOException e) {
            OutputLost failure = new OutputLost(e);
            // Any other fault on stderr is ignored: it cannot be reported, and the results may still be wanted.
            errLost = !failure.isClosedPipe();
            if (!errLost) {
                lose(failure, text.length());
            }
        }
    }
}
