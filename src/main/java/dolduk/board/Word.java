package dolduk.board;

import dolduk.Internal;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A named choice in a move, such as {@code swap} or {@code queen}.
 *
 * @param text letters, which are kept in lower case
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
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            if (!Character.isLetter(text.codePointAt(i))) {
                return false;
            }
        }
        return !text.isEmpty();
    }

    @Internal
    public boolean isPass() {
        return text.equals("pass");
    }

    // Spelled out for start-up's sake, as in Size.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Word that && text.equals(that.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    @Override
    public String toString() {
        return text;
    }
}
