package dolduk.diagnostic;

import java.util.ArrayList;
import java.util.List;

/** Measures, pads and wraps text for a terminal, and makes a user's text safe to print there. */
public final class TerminalText {
    /**
     * Each pair bounds a range of characters that are two cells wide: Hangul, kana, Han, full-width forms and emoji.
     * JLine has such a table, but only the terminal front ends may depend on JLine.
     */
    private static final int[] WIDE = {
        0x1100, 0x115F, 0x2E80, 0xA4CF, 0xAC00, 0xD7A3, 0xF900, 0xFAFF, 0xFE30, 0xFE6F, 0xFF00, 0xFF60, 0xFFE0, 0xFFE6,
        0x1F300, 0x1FAFF, 0x20000, 0x3FFFD
    };

    private TerminalText() {}

    /** Replaces each tab by a space, and each other control or text-direction character by U+FFFD. */
    public static String printable(String text) {
        char[] chars = text.toCharArray();
        for (int i = 0; i < chars.length; i++) {
            char c = chars[i];
            if (c == '\t') {
                chars[i] = ' ';
            } else if (Character.isISOControl(c) || (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069)) {
                chars[i] = '\uFFFD';
            }
        }
        return new String(chars);
    }

    /** Shortens the text to {@code longest} characters, and adds "…" if any were dropped. */
    public static String cut(String text, int longest) {
        boolean fits = text.codePointCount(0, text.length()) <= longest;
        return fits ? text : text.substring(0, text.offsetByCodePoints(0, longest)) + "…";
    }

    /** Returns how many terminal cells the text takes. The text must have no control characters. */
    public static int width(String text) {
        int cells = 0;
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            cells += width(text.codePointAt(i));
        }
        return cells;
    }

    /** Pads the text on the right to a width of {@code cells}. */
    public static String padded(String text, int cells) {
        return text + " ".repeat(Math.max(0, cells - width(text)));
    }

    /** Pads the text on the left to a width of {@code cells}. */
    public static String rightAligned(String text, int cells) {
        return " ".repeat(Math.max(0, cells - width(text))) + text;
    }

    private static int width(int codePoint) {
        int type = Character.getType(codePoint);
        boolean joinsSyllable = codePoint >= 0x1160 && codePoint <= 0x11FF;
        if (type == Character.NON_SPACING_MARK || type == Character.FORMAT || joinsSyllable) {
            return 0;
        }
        for (int i = 0; i < WIDE.length; i += 2) {
            if (codePoint >= WIDE[i] && codePoint <= WIDE[i + 1]) {
                return 2;
            }
        }
        return 1;
    }

    /**
     * Joins the strings into lines that are at most {@code cells} wide. There must be at least one string, and none is
     * ever split.
     *
     * @param first the prefix of the first line
     * @param later the prefix of every other line
     */
    public static List<String> wrapped(List<String> pieces, String separator, String first, String later, int cells) {
        List<String> lines = new ArrayList<>();
        StringBuilder line = new StringBuilder(first + pieces.get(0));
        for (String piece : pieces.subList(1, pieces.size())) {
            if (width(line + separator + piece) <= cells) {
                line.append(separator).append(piece);
            } else {
                lines.add((line + separator).stripTrailing());
                line = new StringBuilder(later + piece);
            }
        }
        lines.add(line.toString());
        return lines;
    }
}
