package dolduk.lang.syntax;

import java.util.Arrays;

/**
 * A source as the lexer sees it. Web pages and Korean keyboards leave odd spaces, invisible characters and full-width
 * punctuation in a program; outside quotes, each is replaced by the plain character that it looks like. A comment is
 * reduced to its {@code #}, which spares the lexer about half of a typical program's text.
 */
final class NormalisedText {
    /** Each of these characters is replaced by the one at the same index of {@link #PLAIN_FORMS}. */
    private static final String LOOK_ALIKES = "−–—‐‑〈〉⟨⟩、≦≧∕×“”＂⧵";

    private static final String PLAIN_FORMS = "-----<><>,≤≥/*\"\"\"∖";

    private static final int INVISIBLE = -1;
    private static final int DOS_END_OF_FILE = 0x1A;
    private static final int HANGUL_FILLER = 0x3164;

    private final String text;
    private final int[] starts;
    private final int[] ends;

    NormalisedText(String source) {

        int[] plain = new int[source.length()];
        int[] from = new int[source.length()];
        int[] to = new int[source.length()];
        int count = 0;
        // This holds the quote mark that opened the current string, or 0. A string that opens with a straight quote is
        // not closed by a curly one.
        int quote = 0;
        boolean escaped = false;
        for (int offset = 0; offset < source.length(); ) {
            int original = source.codePointAt(offset);
            int c = plain(original);
            if (quote == 0) {
                quote = c == '"' ? original : 0;
            } else if (c == '\n' || (!escaped && c == '"' && (original == '"' || quote != '"'))) {
                quote = 0;
            } else {
                c = original;
                escaped = c == '\\' && !escaped;
            }
            escaped &= quote != 0;
            int next = offset + Character.charCount(original);
            if (c == '#' && quote == 0) {
                int lineEnd = source.indexOf('\n', offset);
                next = lineEnd < 0 ? source.length() : lineEnd;
            }
            if (c != INVISIBLE) {
                plain[count] = c;
                from[count] = offset;
                to[count++] = next;
            }
            offset = next;
        }
        text = new String(plain, 0, count);
        starts = Arrays.copyOf(from, count);
        ends = Arrays.copyOf(to, count);
    }

    /** Returns the plain form of a character, or {@link #INVISIBLE}. */
    private static int plain(int c) {
        if (c < 0x80) {
            return c == '\t' || c == '\f' ? ' ' : c == DOS_END_OF_FILE ? INVISIBLE : c;
        }
        if (Character.isSpaceChar(c) || c == HANGUL_FILLER) {
            return ' ';
        }
        boolean variationSelector = c >= 0xFE00 && c <= 0xFE0F;
        if (Character.getType(c) == Character.FORMAT || variationSelector) {
            return INVISIBLE;
        }
        int lookAlike = LOOK_ALIKES.indexOf(c);
        boolean fullWidth = c >= '！' && c <= '～';
        return lookAlike >= 0 ? PLAIN_FORMS.charAt(lookAlike) : fullWidth ? c - '！' + '!' : c;
    }

    /** Whether the character, outside quotes, is a space or cannot be seen. */
    static boolean isBlank(int c) {
        return plain(c) == ' ' || plain(c) == INVISIBLE;
    }

    String text() {
        return text;
    }

    /** Returns the source offset at which the code point with this index in the normalised text starts. */
    int start(int index) {
        return starts[index];
    }

    int end(int index) {
        return ends[index];
    }
}
