package dolduk.record.cases;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.Span;
import dolduk.diagnostic.UserError;
import java.util.List;
import java.util.Locale;

/**
 * One line of a case.
 *
 * @param span the line without its comment
 * @param value what follows the first word, up to any text in quotes
 * @param texts those in quotes, without their escapes
 * @param rows the diagram below it, each row without its bar
 */
public record CaseLine(Kind kind, Span span, Span value, List<String> texts, List<Span> rows) {
    /** The kind of a line, which its first word gives. The order matters: see {@link #opens} and {@link #checks}. */
    @SuppressWarnings("Untranslated") // The examples are lines of the format.
    public enum Kind {
        BOARD("board hexagon 3"),
        SIZE("size 9"),
        COORDS("coords top"),
        SET("set KO=positional"),
        KOMI("komi 6.5"),
        INPUT("input game.sgf"),
        POSITION("position"),
        MARK("mark \"K\" A1"),
        SETUP("setup black A1 B2 white C3"),
        TO_MOVE("to-move white"),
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
            return compareTo(MARK) <= 0;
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
}
