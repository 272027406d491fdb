package dolduk.board;

import dolduk.Internal;
import dolduk.diagnostic.Unicode;
import java.util.Locale;

/**
 * A word is a named choice in a move, such as {@code swap} or {@code queen}.
 *
 * @param text one or more letters of any script, with their combining marks; the constructor converts them to lower
 *     case
 */
public record Word(String text) implements Part {
    public static final Word PASS = new Word("pass");

    public Word {
        if (!isWord(text)) {
            throw new IllegalArgumentException("a word is one or more letters, not '" + text + "'");
        }
        text = folded(text);
    }

    @Internal
    public static boolean isWord(String text) {
        return !text.isEmpty() && end(text, 0) == text.length();
    }

    /** Returns the offset after the word that starts at {@code start}, or {@code start} if no word starts there. */
    @Internal
    public static int end(String text, int start) {
        int end = start;
        while (end < text.length()
                && (Character.isLetter(text.codePointAt(end)) || (end > start && combines(text.codePointAt(end))))) {
            end += Character.charCount(text.codePointAt(end));
        }
        return end;
    }

    /** Tells whether a character is a vowel sign, an accent or a joiner, which belongs to the letter before it. */
    private static boolean combines(int character) {
        int type = Character.getType(character);
        return type == Character.NON_SPACING_MARK
                || type == Character.COMBINING_SPACING_MARK
                || character == '\u200C'
                || character == '\u200D';
    }

    /** Returns the form in which words are compared. Turkish İ becomes a plain i, where Java would add a second dot. */
    @Internal
    public static String folded(String text) {
        return Unicode.normalised(text, "NFC").replace('İ', 'i').toLowerCase(Locale.ROOT);
    }

    @Internal
    public boolean isPass() {
        return text.equals("pass");
    }

    @Override
    public String toString() {
        return text;
    }
}
