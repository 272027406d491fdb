package dolduk.record.grid;

import dolduk.record.RecordText;
import dolduk.record.grid.GridLine.Style;
import dolduk.record.grid.GridLine.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A line read as a row of a board.
 *
 * @param label the row's number, or -1 if it has none
 * @param points one character for each cell: {@code .}, {@code X}, {@code O}, or {@code ?} if the cell is not a valid
 *     point
 * @param stray the first word that is not a valid point
 */
public record GridRow(
        GridLine line, int label, String points, @Nullable Word stray) {
    /** Numerical software writes a whole number as {@code 1.}, {@code 1.0} or {@code 1.000e+00}. */
    private static final Pattern DECIMAL = Pattern.compile("\\d(?:\\.0*(?:[eE]\\+?0*)?|[eE]\\+0*)");

    static GridRow ofDigits(GridLine line, boolean labelled) {
        List<Word> words = line.words;
        int label = labelled ? RecordText.number(words.get(0).text()) : -1;
        if (label >= 0) {
            words = words.subList(1, words.size());
        }
        if (words.size() == 1 && !isDecimal(words.get(0).text())) {
            return ofCharacters(line, label, words, Style.DIGITS);
        }
        StringBuilder points = new StringBuilder();
        Word stray = null;
        for (Word word : words) {
            String text = word.text();
            char point = text.length() == 1 || isDecimal(text) ? Style.DIGITS.read(text.charAt(0)) : '?';
            points.append(point);
            stray = stray == null && point == '?' ? word : stray;
        }
        return new GridRow(line, label, points.toString(), stray);
    }

    private static boolean isDecimal(String text) {
        return DECIMAL.matcher(text).matches();
    }

    /**
     * Reads a row of symbols, which may have its number on the left, the right or both. If it has a number on both
     * sides, any text after them is ignored.
     */
    static GridRow ofSymbols(GridLine line) {
        List<Word> words = splitNumbers(line.words);
        int label = RecordText.number(words.get(0).text());
        int from = label >= 0 ? 1 : 0;
        int to = from;
        while (to < words.size() && RecordText.number(words.get(to).text()) < 0) {
            to++;
        }
        int right = to < words.size() ? RecordText.number(words.get(to).text()) : -1;
        boolean closes = label >= 0 ? right == label : right > 0 && to == words.size() - 1;
        return ofCharacters(
                line, closes ? right : label, words.subList(from, closes ? to : words.size()), Style.SYMBOLS);
    }

    /** Splits each number from the symbols that touch it, as in {@code 19..X..19}. */
    private static List<Word> splitNumbers(List<Word> words) {
        List<Word> split = new ArrayList<>();
        for (Word word : words) {
            String text = word.text();
            int start = 0;
            for (int i = 1; i <= text.length(); i++) {
                if (i == text.length()
                        || RecordText.isDigit(text.charAt(i)) != RecordText.isDigit(text.charAt(start))) {
                    split.add(new Word(text.substring(start, i), word.start() + start));
                    start = i;
                }
            }
        }
        return split;
    }

    private static GridRow ofCharacters(GridLine line, int label, List<Word> words, Style style) {
        StringBuilder points = new StringBuilder();
        Word stray = null;
        for (Word word : words) {
            for (int i = 0; i < word.text().length(); i++) {
                char point = style.read(word.text().charAt(i));
                points.append(point);
                if (stray == null && point == '?') {
                    stray = new Word(Character.toString(word.text().codePointAt(i)), word.start() + i);
                }
            }
        }
        return new GridRow(line, label, points.toString(), stray);
    }

    int width() {
        return points.length();
    }

    int goodPoints() {
        return stray == null ? width() : points.replace("?", "").length();
    }

    /** Whether more than half of the row's cells are valid points. */
    boolean isLikely() {
        return goodPoints() * 2 > width();
    }
}
