package dolduk.record.cases;

import static dolduk.diagnostic.text.Messages.tr;
import static java.nio.charset.StandardCharsets.UTF_8;

import dolduk.diagnostic.Problem;
import dolduk.diagnostic.Span;
import dolduk.diagnostic.UserError;
import dolduk.record.GameRecord;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * One line of a rule program's test case, such as a move to play or a result to check.
 *
 * @param span the line without its comment
 * @param value the text after the first word, up to any text in quotes
 * @param texts the texts in quotes, without their escapes
 * @param rows the rows of the diagram below the line, each without its leading {@code |}; or the FEN on the line itself
 */
public record CaseLine(Kind kind, Span span, Span value, List<String> texts, List<Span> rows) {
    /**
     * The kind of a line, which its first word gives. The order of the constants matters: see {@link #opens}, {@link #begins} and
     * {@link #checks}.
     */
    @SuppressWarnings(
            "Untranslated") // The examples are lines of a .test file, which is written the same in every language.
    public enum Kind {
        BOARD("board hexagon 3"),
        SIZE("size 9"),
        COORDS("coords top"),
        SET("set KO=positional"),
        KOMI("komi 6.5"),
        HANDICAP("handicap 4"),
        INPUT("input game.sgf"),
        POSITION("position"),
        NUMBER("number HAND: black 7, white 7"),
        MARK("mark \"K\" A1"),
        SETUP("setup black A1 B2 white C3"),
        TO_MOVE("to-move white"),
        BEGIN("begin"),
        AGREE("agree C3 D4"),
        PLAY("play D4 E5"),
        ACCEPTED("accepted D4"),
        REFUSED("refused D4 \"ko\""),
        LEGAL("legal A1 B2 pass"),
        SHOWS("shows"),
        NEXT("next white"),
        RESULT("result B+3.5"),
        OUTPUT("output \"first line\" \"second line\""),
        COUNT("count 255,168 games"),
        PERFT("perft 20 400 8,902"),
        ENDLESS("endless no"),
        SOLVED("solved B+"),
        RECORDS("records games/");

        private final String example;

        Kind(String example) {
            this.example = example;
        }

        public String word() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }

        /** Whether this kind of line says how the game starts, and so must come before the moves and the checks. */
        public boolean opens() {
            return compareTo(POSITION) <= 0;
        }

        /**
         * Whether the game must have started before this kind of line can run. The first such line ends the case's
         * opening lines, which say how the game starts.
         */
        public boolean begins() {
            return compareTo(BEGIN) >= 0;
        }

        /** Whether this kind of line checks something, and so can make its case fail. */
        public boolean checks() {
            return compareTo(PLAY) >= 0;
        }

        boolean hasRows() {
            return this == POSITION || this == SHOWS;
        }

        boolean hasTexts() {
            return this == REFUSED || this == OUTPUT;
        }
    }

    /** Returns a hint that shows how to write a line of that kind. */
    static String hint(Kind kind) {
        return kind.hasRows()
                ? tr("draw the board below it, with | before each row")
                : tr("write it as in {0}", kind.example);
    }

    /** Returns the value in lower case, with one space between its words. */
    public String words() {
        return value.text().toLowerCase(Locale.ROOT).replaceAll("\\s+", " ");
    }

    /** Makes an error at this line's value, with an example of a correct line as its hint. */
    public UserError wrong(String message) {
        return new UserError(value.text().isEmpty() ? span : value, message, hint(kind));
    }

    /**
     * Parses the line's value with {@code reader}. Any error is reported at the value, with an example of a correct
     * line as its hint.
     */
    public <T> T read(Function<String, T> reader) {
        try {
            return reader.apply(value.text());
        } catch (UserError misfit) {
            throw wrong(misfit.problem().message());
        }
    }

    /** Calls {@code work}. If that throws an error that has no location, the error is reported at this line. */
    public <T> T blaming(Supplier<T> work) {
        try {
            return work.get();
        } catch (UserError fault) {
            Problem problem = fault.problem();
            boolean elsewhere = !problem.file().isEmpty()
                    && !problem.file().equals(span.source().name());
            throw problem.excerpt() != null || elsewhere
                    ? fault
                    : new UserError(span, problem.message(), problem.hint());
        }
    }

    /**
     * Reads the diagram below this line, and treats any warning about one of its rows as an error. The text passed to
     * {@code reader} has only the rows, at their original lines and columns, so that its messages point to the right
     * place.
     */
    public GameRecord diagram(Function<byte[], GameRecord> reader) {
        StringBuilder text = new StringBuilder();
        int number = 1;
        for (Span row : rows) {
            text.append("\n".repeat(row.line() - number))
                    .append(" ".repeat(row.column() - 1))
                    .append(row.text());
            number = row.line();
        }
        GameRecord drawn = blaming(() -> reader.apply(text.toString().getBytes(UTF_8)));
        for (Problem warning : drawn.warnings()) {
            if (warning.excerpt() != null) {
                Span row = rows.stream()
                        .filter(each -> each.line() == warning.excerpt().line())
                        .findFirst()
                        .orElse(span);
                throw new UserError(row, warning.message(), warning.hint());
            }
        }
        return drawn;
    }
}
