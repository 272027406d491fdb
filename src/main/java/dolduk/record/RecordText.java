package dolduk.record;

import dolduk.diagnostic.Encodings;
import dolduk.diagnostic.Source;
import dolduk.diagnostic.Span;
import java.text.Normalizer;

/** Text helpers that the readers of all formats share. */
public final class RecordText {
    private RecordText() {}

    /**
     * Normalises text for comparison, so that it gives the same result after an editor has saved it and it has been
     * read back.
     */
    public static String plain(String text) {
        return Normalizer.normalize(source("", text).text(), Normalizer.Form.NFC)
                .stripTrailing();
    }

    /** Decodes a record and simplifies its characters. A byte that does not decode becomes U+FFFD. */
    public static Source decode(String name, byte[] bytes) {
        String encoding = Encodings.detect(bytes);
        return new Source(name, simplified(Encodings.decode(bytes, encoding)), encoding);
    }

    /**
     * Makes a source from the text, in which full-width forms become ASCII, every kind of space becomes a plain one,
     * and invisible characters are removed.
     */
    public static Source source(String name, String text) {
        return new Source(name, simplified(text));
    }

    /** Returns the text with its characters simplified as {@link #source} describes. */
    public static String simplified(String text) {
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
        return plain.toString();
    }

    /** Whether the character is zero-width, an emoji selector or DOS's end-of-file mark. */
    private static boolean isInvisible(char c) {
        return c == 0x1A || c == 0xFE0E || c == 0xFE0F || Character.getType(c) == Character.FORMAT;
    }

    public static Span line(Source source, int number) {
        int start = source.lineStart(number);
        return source.span(start, start + source.line(number).length());
    }

    /** Parses a number of one to six digits, and returns -1 for any other text. */
    public static int number(String text) {
        int value = text.isEmpty() || text.length() > 6 ? -1 : 0;
        for (int i = 0; i < text.length() && value >= 0; i++) {
            value = isDigit(text.charAt(i)) ? value * 10 + text.charAt(i) - '0' : -1;
        }
        return value;
    }

    /** Whether the line, such as {@code 1,2}, could be either a {@code row,column} move or a grid row of two points. */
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
