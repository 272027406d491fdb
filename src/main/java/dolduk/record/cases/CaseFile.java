package dolduk.record.cases;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.Encodings;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.Source;
import dolduk.diagnostic.Span;
import dolduk.diagnostic.Spelling;
import dolduk.diagnostic.UserError;
import dolduk.record.RecordText;
import dolduk.record.cases.CaseLine.Kind;
import dolduk.record.pgn.FenReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Parses a {@code .test} file, which holds a rule program's test cases, into lines. The lines' values are parsed later,
 * since moves and options depend on the program.
 */
public final class CaseFile {
    public static final String EXTENSION = ".test";

    private static final int MOST_BYTES = 1 << 20;
    private static final int MOST_ERRORS = 20;
    private static final String QUOTES = "\"“”";
    private static final String CASE = "case";

    private final Source source;
    private final List<Case> cases = new ArrayList<>();
    private final Map<String, Span> names = new HashMap<>();
    private final List<Problem> problems = new ArrayList<>();

    /** This set holds the kinds of line seen so far in the current case. */
    private final Set<Kind> kinds = EnumSet.noneOf(Kind.class);

    /** This is the {@code position} or {@code shows} line whose diagram is being read, or null outside a diagram. */
    private @Nullable CaseLine drawing;

    /**
     * This is true if the latest line had an error. Any diagram rows below that line are then skipped with no further
     * error.
     */
    private boolean afterFault;

    private CaseFile(Source source) {
        this.source = source;
    }

    /** Reads a file of cases, and fails if it is larger than 1 MB. */
    public static byte[] bytes(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MOST_BYTES + 1);
            if (bytes.length > MOST_BYTES) {
                throw new UserError(
                        file.toString(),
                        tr("a file of cases has at most 1 MB"),
                        tr("keep long games as records, and name them in a records line"));
            }
            return bytes;
        } catch (IOException e) {
            throw UserError.ofIo(file.toString(), tr("cannot read it"), e);
        }
    }

    /** Parses the cases, of which there may be none. One {@link UserError} reports all the errors found. */
    public static List<Case> read(String name, byte[] bytes) {
        return new CaseFile(RecordText.source(name, Encodings.exactly(name, bytes, Encodings.detect(bytes)))).read();
    }

    /**
     * Returns the text in quotes, with a backslash before each quote and backslash in it, as a line of a case needs.
     */
    public static String quoted(String text) {
        return '"' + text.replaceAll("[\\\\" + QUOTES + "]", "\\\\$0") + '"';
    }

    private List<Case> read() {
        for (int number = 1; number <= source.lineCount() && problems.size() < MOST_ERRORS; number++) {
            Span line = stripped(RecordText.line(source, number));
            try {
                if (line.text().startsWith("|")) {
                    takeRow(line);
                } else if (!line.text().isEmpty() && !line.text().startsWith("#")) {
                    endDrawing();
                    afterFault = false;
                    take(line);
                }
            } catch (UserError fault) {
                problems.add(fault.problem());
                afterFault = true;
            }
        }
        endDrawing();
        if (problems.isEmpty()) {
            cases.forEach(this::requireCheck);
        }
        if (!problems.isEmpty()) {
            throw new UserError(UserError.Kind.BAD_INPUT, problems);
        }
        return cases;
    }

    private void requireCheck(Case each) {
        if (each.lines().stream().noneMatch(line -> line.kind().checks()) && problems.size() < MOST_ERRORS) {
            problems.add(Problem.error(
                    each.span(), tr("this case checks nothing"), tr("add a line such as play D4 or result B+")));
        }
    }

    private void takeRow(Span line) {
        if (drawing != null) {
            drawing.rows().add(source.span(line.start() + 1, line.end()));
        } else if (!afterFault) {
            throw new UserError(
                    line, tr("this row belongs to no diagram"), tr("put position or shows on the line above it"));
        }
    }

    private void endDrawing() {
        if (drawing != null && drawing.rows().isEmpty()) {
            problems.add(drawing.wrong(tr("{0} has no diagram", drawing.kind().word()))
                    .problem());
        }
        drawing = null;
    }

    private void take(Span line) {
        String first = line.text().split("[\\s#" + QUOTES + "]", 2)[0];
        Span word = source.span(line.start(), line.start() + Math.max(1, first.length()));
        Span rest = stripped(source.span(word.end(), line.end()));
        // A leading @ is ignored, so that a move list's directives, such as @komi, can be pasted into a case.
        String spelling = first.toLowerCase(Locale.ROOT).replaceFirst("^@", "");
        if (spelling.equals(CASE)) {
            begin(line, rest);
            return;
        }
        Kind kind = kind(word, spelling);
        if (cases.isEmpty()) {
            throw new UserError(
                    word, tr("this line is in no case"), tr("begin one above it, as in case The corner is legal"));
        }
        CaseLine taken = split(kind, word, rest);
        requireInOrder(kind, word);
        cases.get(cases.size() - 1).lines().add(taken);
        drawing = kind.hasRows() && taken.rows().isEmpty() ? taken : null;
    }

    private void begin(Span line, Span name) {
        cases.add(new Case(name.text(), line, new ArrayList<>()));
        kinds.clear();
        if (name.text().isEmpty()) {
            throw new UserError(
                    line, tr("this case has no name"), tr("say what it shows, as in case The corner is legal"));
        }
        Span other = names.putIfAbsent(name.text(), line);
        if (other != null) {
            throw new UserError(
                    name, tr("the case on line {0} has this name too", other.line()), tr("rename one of them"));
        }
    }

    private static Kind kind(Span word, String spelling) {
        List<String> known = new ArrayList<>(List.of(CASE));
        for (Kind kind : Kind.values()) {
            if (kind.word().equals(spelling)) {
                return kind;
            }
            known.add(kind.word());
        }
        throw new UserError(
                word,
                tr("no line of a case starts with {0}", Problem.quote(word.text())),
                Spelling.suggest(spelling, known, tr("a line starts with one of {0}", String.join(", ", known))));
    }

    private void requireInOrder(Kind kind, Span word) {
        boolean hasBegun = kinds.stream().anyMatch(Kind::begins);
        if ((kind.opens() || kind == Kind.BEGIN) && hasBegun) {
            throw new UserError(
                    word, tr("{0} comes too late", kind.word()), tr("put it before the case's moves and checks"));
        } else if (!kinds.add(kind) && kind.opens() && kind != Kind.SET) {
            throw new UserError(
                    word, tr("this case has {0} already", kind.word()), tr("begin another case for this one"));
        } else if (!hasBegun
                && kinds.contains(Kind.INPUT)
                && (kinds.contains(Kind.POSITION) || kinds.contains(Kind.MARK) || kinds.contains(Kind.NUMBER))) {
            throw new UserError(
                    word, tr("an input has its own position and marks"), tr("leave out one of these lines"));
        }
    }

    /** Splits the rest of a line into its value and its quoted texts, and drops any comment. */
    private CaseLine split(Kind kind, Span word, Span rest) {
        String all = source.text();
        List<String> texts = new ArrayList<>();
        int valueEnd = rest.end();
        int at = rest.start();
        while (at < rest.end() && all.charAt(at) != '#') {
            if (isQuote(at)) {
                valueEnd = kind.hasTexts() ? Math.min(valueEnd, at) : valueEnd;
                at = readText(at, rest.end(), texts);
            } else if (at > valueEnd && !Character.isWhitespace(all.charAt(at))) {
                throw new UserError(
                        source.span(at, rest.end()), tr("only a comment can follow a text"), CaseLine.hint(kind));
            } else {
                at++;
            }
        }
        Span value = stripped(source.span(rest.start(), Math.min(valueEnd, at)));
        CaseLine line = new CaseLine(kind, stripped(source.span(word.start(), at)), value, texts, new ArrayList<>());
        if (kind.hasRows() && !value.text().isEmpty()) {
            line.rows().add(fen(line));
        } else if (kind == Kind.BEGIN) {
            if (!value.text().isEmpty()) {
                throw line.wrong(tr("{0} does not belong in this line", Problem.quote(value.text())));
            }
        } else if (!kind.hasRows() && value.text().isEmpty() && (kind != Kind.OUTPUT || texts.isEmpty())) {
            throw line.wrong(tr("something must follow {0}", kind.word()));
        }
        return line;
    }

    /** Returns the FEN that follows {@code position} or {@code shows} on its line, without any quotes around it. */
    private Span fen(CaseLine line) {
        Span value = line.value();
        boolean inQuotes = line.texts().size() == 1 && isQuote(value.start()) && isQuote(value.end() - 1);
        Span fen = inQuotes ? stripped(source.span(value.start() + 1, value.end() - 1)) : value;
        if (!FenReader.hasRows(fen.text())) {
            throw line.wrong(
                    tr("only a FEN can follow {0} on its line", line.kind().word()));
        }
        return fen;
    }

    /**
     * Adds the quoted text that starts at {@code open} to {@code texts}, and returns the offset after its closing
     * quote.
     */
    private int readText(int open, int end, List<String> texts) {
        StringBuilder text = new StringBuilder();
        for (int at = open + 1; at < end; at++) {
            if (isQuote(at)) {
                texts.add(text.toString());
                return at + 1;
            } else if (source.text().charAt(at) == '\\'
                    && at + 1 < end
                    && (isQuote(at + 1) || source.text().charAt(at + 1) == '\\')) {
                at++;
            }
            text.append(source.text().charAt(at));
        }
        throw new UserError(source.span(open, end), tr("this text has no closing quote"), "");
    }

    private boolean isQuote(int at) {
        return QUOTES.indexOf(source.text().charAt(at)) >= 0;
    }

    private Span stripped(Span span) {
        int start = span.end() - span.text().stripLeading().length();
        return source.span(start, start + span.text().strip().length());
    }
}
