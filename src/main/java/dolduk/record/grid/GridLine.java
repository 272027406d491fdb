package dolduk.record.grid;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Coords;
import dolduk.record.RecordText;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** One line of a grid or diagram, cut into words. */
public final class GridLine {
    /** A style is a way to write the points: as the digits 0, 1 and 2, or as symbols such as a dot, X and O. */
    public enum Style {
        DIGITS("0", "1", "2"),
        SYMBOLS(".+·・‧∙┼├┤┬┴┌┐└┘╋┠┨┯┷┏┓┗┛", "Xx●⚫", "Oo○◯⚪");

        private final String empty;
        private final String black;
        private final String white;

        Style(String empty, String black, String white) {
            this.empty = empty;
            this.black = black;
            this.white = white;
        }

        String choices() {
            return this == DIGITS ? tr("0, 1 or 2") : tr("X, O or a dot");
        }

        /**
         * Converts a character to {@code .}, {@code X} or {@code O}, or to {@code ?} if it is not a point in this
         * style.
         */
        char read(char c) {
            return empty.indexOf(c) >= 0 ? '.' : black.indexOf(c) >= 0 ? 'X' : white.indexOf(c) >= 0 ? 'O' : '?';
        }
    }

    /** A word and its offset in the line. */
    record Word(String text, int start) {}

    private static final String FIELD_SEPARATORS = ",;\t|";
    private static final String SEPARATORS = FIELD_SEPARATORS + " │─:\"'`[](){}";

    final int number;
    final List<Word> words = new ArrayList<>();

    /**
     * Locates the empty fields of a line exported from a spreadsheet. For each empty field before the last word, it
     * holds the number of words that precede that field.
     */
    final List<Integer> blankFields;

    private final boolean isRule;

    public GridLine(int number, String line) {
        this.number = number;
        List<Integer> blanks = new ArrayList<>();
        int blanksBeforeLastWord = 0;
        char open = '^';
        int end = 0;
        boolean rule = line.indexOf('-') >= 0 || line.indexOf('=') >= 0 || line.indexOf('─') >= 0;
        for (int i = 0; i < line.length(); i++) {
            char c = line.charAt(i);
            rule = rule && "-=+|: \t─┌┐└┘".indexOf(c) >= 0;
            if (FIELD_SEPARATORS.indexOf(c) >= 0) {
                if (open == c || (open == '^' && (c != '\t' || line.indexOf(' ') < 0))) {
                    blanks.add(words.size());
                }
                open = c;
            } else if (i >= end && !separates(c)) {
                end = wordEnd(line, i);
                words.add(new Word(line.substring(i, end), i));
                blanksBeforeLastWord = blanks.size();
                open = ' ';
            }
        }
        this.blankFields = blanks.subList(0, blanksBeforeLastWord);
        this.isRule = rule;
    }

    private static int wordEnd(String line, int start) {
        int end = start + 1;
        while (end < line.length() && !separates(line.charAt(end))) {
            end++;
        }
        return end;
    }

    /**
     * Whether the character separates words. Spaces and digits are tested first, since they make up nearly all of a
     * grid.
     */
    private static boolean separates(char c) {
        return c == ' ' || ((c < '0' || c > '9') && SEPARATORS.indexOf(c) >= 0);
    }

    /**
     * Whether the line looks like a row of the board: most of it stands for points, written as 0, 1 and 2 or as symbols
     * such as X and O.
     */
    public static boolean isRow(String text) {
        GridLine line = new GridLine(0, text);
        return !line.isDecoration()
                && (line.row(Style.DIGITS).isLikely() || line.row(Style.SYMBOLS).isLikely());
    }

    /**
     * Whether a spreadsheet's line has empty fields between some of its words but not between all of them. That
     * suggests that the user left a cell blank to mean an empty point.
     */
    boolean hasOddBlank() {
        Set<Integer> gaps = new HashSet<>(blankFields);
        gaps.remove(0);
        return !gaps.isEmpty() && (gaps.size() < words.size() - 1 || words.size() == 2);
    }

    /** Whether the line is blank, or is part of a frame around the board. */
    public boolean isDecoration() {
        return isRule || words.isEmpty();
    }

    /**
     * Returns the number of columns if the line is a header such as A B C or 1 2 3, and otherwise 0. One other word may
     * come first.
     */
    int columnsNamed() {
        for (int skipped = 0; skipped <= 1 && words.size() - skipped >= 3; skipped++) {
            if (RecordText.number(words.get(0).text()) >= 0 && skipped == 1) {
                break;
            }
            if (names(skipped)) {
                return words.size() - skipped;
            }
        }
        return 0;
    }

    private boolean names(int skipped) {
        String first = words.get(skipped).text();
        boolean letters = first.equalsIgnoreCase("A");
        int base = RecordText.number(first);
        boolean named = letters || base == 1 || (base == 0 && words.size() - skipped > 3);
        for (int i = 1; named && i < words.size() - skipped; i++) {
            String word = words.get(skipped + i).text();
            named = letters
                    ? word.equalsIgnoreCase(Coords.GTP.columnLabel(i + 1))
                            || word.equalsIgnoreCase(Coords.RENJU.columnLabel(i + 1))
                    : RecordText.number(word) == base + i;
        }
        return named;
    }

    /**
     * Reads the line as a board row. In a grid of digits it assumes that there is no row number, since a row number can
     * be distinguished from a point only by looking at the whole grid.
     */
    public GridRow row(Style style) {
        return style == Style.DIGITS ? GridRow.ofDigits(this, false) : GridRow.ofSymbols(this);
    }
}
