package dolduk.board;

import dolduk.Internal;
import java.util.Locale;

/**
 * A word is a named choice in a move, such as {@code swap} or {@code queen}.
 *
 * @param text one or more letters, which are kept in lower case
 */
public record Word(String text) implements Part {
    public static final Word PASS = new Word("pass");

    public Word {
        if (!isWord(text)) {
            throw new IllegalArgumentException("a word is one or more letters, not '" + text + "'");
        }
        text = text.toLowerCase(Locale.ROOT);
    }

    @Internal
    public static boolean isWord(String text) {
        return !text.isEmpty() && text.codePoints().allMatch(Character::isLetter);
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
