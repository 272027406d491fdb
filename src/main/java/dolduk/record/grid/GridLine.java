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
    /** How the points are written. */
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

        /** The point as {@code .}, {@code X} or {@code O}; {@code ?} if the character is none. */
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

    /** For each of a spreadsheet's blank fields before the last word, the number of words before it. */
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

    /** Nearly all of a grid is spaces and digits, which need no search. */
    private static boolean separates(char c) {
        return c == ' ' || ((c < '0' || c > '9') && SEPARATORS.indexOf(c) >= 0);
    }

    /** Whether the line is mostly points, in either style. */
    public static boolean isRow(String text) {
        GridLine line = new GridLine(0, text);
        return !line.isDecoration()
                && (line.row(Style.DIGITS).isLikely() || line.row(Style.SYMBOLS).isLikely());
    }

    /** Whether some points have a blank field between them and others none, so that the blank may be a point. */
    boolean hasOddBlank() {
        Set<Integer> gaps = new HashSet<>(blankFields);
        gaps.remove(0);
        return !gaps.isEmpty() && (gaps.size() < words.size() - 1 || words.size() == 2);
    }

    /** A blank line, or part of a frame. */
    public boolean isDecoration() {
        return isRule || words.isEmpty();
    }

    /** How many columns the line names, as A B C or 1 2 3 after at most one other word; else 0. */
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

    /** The line read as a row. Among digits a row's number looks like a point, so only the whole grid can tell. */
    public GridRow row(Style style) {
        return style == Style.DIGITS ? GridRow.ofDigits(this, false) : GridRow.ofSymbols(this);
    }
}
