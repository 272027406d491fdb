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

/**
 * A command's standard streams: UTF-8 whatever the locale, with {@code \n} ending each line. Results are buffered, and
 * flushed before anything goes to stderr so that the two keep their order. For one thread at a time.
 */
public final class Streams {
    /** Which of the streams are terminals. */
    public record Terminals(boolean in, boolean out, boolean err) {
        public static final Terminals NONE = new Terminals(false, false, false);
    }

    /** Stdout cannot be written, or the reader of stderr has gone. It passes through the command, whose work is of no more use, to {@code Main}. */
    public static final class OutputLost extends RuntimeException {
        private static final long serialVersionUID = 1;

        OutputLost(IOException cause) {
            super(cause.getMessage(), cause);
        }

        /** Java gives the cause only as a message in the user's language, so close a pipe to learn its wording. */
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

    /** The place of an error that lies in no file. */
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

    /** Where no variable names a locale, as on Windows, Java knows the system's. */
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

    /** The language of the person who reads these streams. */
    public Language language() {
        return language;
    }

    /** That person has named a language, which no locale overrides. */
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

    /** A process that starts with no stdin gives that descriptor to the first file it opens, which is the JVM's own classes. */
    private static boolean stdinIsClosed() {
        try {
            return Files.isSameFile(Path.of("/dev/stdin"), Path.of(System.getProperty("java.home"), "lib", "modules"));
        } catch (IOException e) {
            return false;
        }
    }

    /** Linux tells of each stream. Elsewhere Java says only whether stdin and stdout are both terminals. */
    private static boolean isTerminal(int descriptor) {
        try {
            String device = Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor))
                    .toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty") || device.equals("/dev/console");
        } catch (IOException | UnsupportedOperationException e) {
            return hasConsole();
        }
    }

    /** From JDK 22 there can be a console with no terminal behind it, and a method to ask. */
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

    /** Stdout, for a protocol that frames and flushes its own messages. */
    public OutputStream rawOut() {
        return out;
    }

    public Terminals terminals() {
        return terminals;
    }

    /** Whether stderr can show a progress bar. */
    public boolean showsProgress() {
        return terminals.err && redraws;
    }

    public TextStyle outStyle() {
        return colour && terminals.out ? TextStyle.ANSI : TextStyle.PLAIN;
    }

    public TextStyle errStyle() {
        return colour && terminals.err ? TextStyle.ANSI : TextStyle.PLAIN;
    }

    /** Writes a result. Text from a user's file must have been through {@code TerminalText.printable}. */
    public void println(String line) {
        try {
            out.write(line.getBytes(UTF_8));
            out.write('\n');
        } catch (IOException e) {
            throw new OutputLost(e);
        }
        if (terminals.out) {
            flush();
        }
    }

    /** Writes a result that is a file's content, in whatever encoding that has. */
    public void write(byte[] content) {
        try {
            out.write(content);
        } catch (IOException e) {
            throw new OutputLost(e);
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
            throw new OutputLost(e);
        }
    }

    /** Writes a warning, an error or a trace on stderr. */
    public void tell(String line) {
        prompt(line + "\n");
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

    /** Writes a faint remark on stderr. */
    public void note(String text) {
        tell(errStyle().faint(TerminalText.printable(text)));
    }

    /** A problem as stderr shows it. Any thread may ask. */
    public String rendered(Problem problem) {
        return Renderer.render(problem, errStyle());
    }

    /** An error as stderr shows it. One that lies in no file goes under the command's name. */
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
            errLost = true;
            OutputLost lost = new OutputLost(e);
            // After any other fault nowhere is left to complain, and the results may still be wanted.
            if (lost.isClosedPipe()) {
                throw lost;
            }
        }
    }
}
