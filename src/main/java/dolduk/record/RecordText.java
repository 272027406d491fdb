package dolduk.record;

import static java.nio.charset.StandardCharsets.UTF_8;

import dolduk.diagnostic.Source;
import dolduk.diagnostic.Span;
import dolduk.diagnostic.TextDecoder;
import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.List;

/** What the readers share: decoding, plain characters and numbers. */
public final class RecordText {
    private RecordText() {}

    /** The text without the differences that reading a file, or an editor, may have made. */
    public static String plain(String text) {
        return Normalizer.normalize(source("", text).text(), Normalizer.Form.NFC)
                .stripTrailing();
    }

    /** The file's text. A diagram has no words to tell its code page by, so one that shows round stones wins. */
    public static String decode(byte[] bytes) {
        String text = TextDecoder.decode(bytes);
        if (hasStones(text) || text.equals(TextDecoder.decode(bytes, UTF_8))) {
            return text;
        }
        for (String page : List.of("GBK", "Big5", "Shift_JIS")) {
            String other = Charset.isSupported(page) ? new String(bytes, Charset.forName(page)) : "";
            if (hasStones(other) && other.indexOf('\uFFFD') < 0) {
                return other;
            }
        }
        return text;
    }

    private static boolean hasStones(String text) {
        return text.indexOf('●') >= 0 || text.indexOf('○') >= 0;
    }

    /** The text with full-width forms as ASCII, every kind of space as a plain one, and nothing invisible. */
    public static Source source(String name, String text) {
        StringBuilder plain = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c >= ' ' && c < 0x7F) {
                plain.append(c);
            } else if (c >= 0xFF01 && c <= 0xFF5E) {
                plain.append((char) (c - 0xFEE0));
            } else if (c == '\f' || c == 0x85 || c == 0x2028 || c == 0x2029) {
                plain.append('\n');
            } else if (Character.isSpaceChar(c)) {
                plain.append(' ');
            } else if (!isInvisible(c)) {
                plain.append(c);
            }
        }
        return new Source(name, plain.toString());
    }

    /** Zero-width characters, emoji selectors and DOS's end-of-file mark. */
    private static boolean isInvisible(char c) {
        return c == 0x1A || c == 0xFE0E || c == 0xFE0F || Character.getType(c) == Character.FORMAT;
    }

    public static Span line(Source source, int number) {
        int start = source.lineStart(number);
        return source.span(start, start + source.line(number).length());
    }

    /** The number that up to six digits spell, or -1. */
    public static int number(String text) {
        int value = text.isEmpty() || text.length() > 6 ? -1 : 0;
        for (int i = 0; i < text.length() && value >= 0; i++) {
            value = isDigit(text.charAt(i)) ? value * 10 + text.charAt(i) - '0' : -1;
        }
        return value;
    }

    /** Whether the line is both a move, as {@code row,column}, and a row of two points. */
    public static boolean isPairOfCells(String line) {
        String pair = line.replace(" ", "");
        return pair.length() == 3
                && pair.charAt(1) == ','
                && "012".indexOf(pair.charAt(0)) >= 0
                && "012".indexOf(pair.charAt(2)) >= 0;
    }

    public static boolean isAsciiBlank(int b) {
        return b >= 0 && b <= ' ';
    }

    public static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }
}
