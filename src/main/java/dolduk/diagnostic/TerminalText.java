package dolduk.diagnostic;

import java.util.ArrayList;
import java.util.List;

/** How text from a user's file shows on a terminal. */
public final class TerminalText {
    /** First and last of each run of characters that take two cells: Hangul, kana, Han, full-width forms, emoji. */
    private static final int[] WIDE = {
        0x1100, 0x115F, 0x2E80, 0xA4CF, 0xAC00, 0xD7A3, 0xF900, 0xFAFF, 0xFE30, 0xFE6F, 0xFF00, 0xFF60, 0xFFE0, 0xFFE6,
        0x1F300, 0x1FAFF, 0x20000, 0x3FFFD
    };

    private TerminalText() {}

    /** The text on one line, with a tab as a space and every control or direction code as U+FFFD. */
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

    /** At most that many characters of the text, and "…" if it has more. */
    public static String cut(String text, int longest) {
        boolean fits = text.codePointCount(0, text.length()) <= longest;
        return fits ? text : text.substring(0, text.offsetByCodePoints(0, longest)) + "…";
    }

    /** The number of cells that printable text takes. */
    public static int width(String text) {
        int cells = 0;
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            cells += width(text.codePointAt(i));
        }
        return cells;
    }

    /** The text, and then spaces up to that many cells. */
    public static String padded(String text, int cells) {
        return text + " ".repeat(Math.max(0, cells - width(text)));
    }

    /** Spaces, and then the text, in that many cells. */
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
     * Fills lines of at most that many cells with pieces, of which there must be one. A piece is never broken.
     *
     * @param first what the first line starts with
     * @param later what each other line starts with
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
