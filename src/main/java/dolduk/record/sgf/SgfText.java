package dolduk.record.sgf;

import dolduk.diagnostic.Encodings;
import dolduk.record.RecordText;
import java.util.Arrays;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The bytes of an SGF file, with the lexical tests that its scanner needs.
 *
 * <p>The file is never decoded as a whole, because its moves are ASCII, {@code CA} is often missing or wrong, and a
 * collection may mix encodings.
 */
final class SgfText {
    static final int NONE = -1;

    /** Nearly every game starts with one of these properties of the root node. */
    private static final Set<String> ROOT_PROPERTIES =
            Set.of("GM", "FF", "SZ", "CA", "AP", "EV", "GN", "PB", "PW", "DT", "KM", "RE", "RU", "HA", "TE", "US");

    private static final int LONGEST_NAME = 32;
    private static final int LONGEST_ASCII = 64;

    private final byte[] bytes;
    private @Nullable Boolean utf8;
    private @Nullable String encoding;

    SgfText(byte[] bytes) {
        this.bytes = bytes;
    }

    int length() {
        return bytes.length;
    }

    /** Returns the byte at this offset, which is negative if it is not ASCII, or 0 past the end. */
    int at(int i) {
        return i < bytes.length ? bytes[i] : 0;
    }

    /** Returns a value that should be ASCII, without white space or escaped line breaks. A long value is truncated. */
    String ascii(int start, int end) {
        StringBuilder text = new StringBuilder();
        for (int i = start; i < end && text.length() < LONGEST_ASCII; i++) {
            boolean breaksLine = bytes[i] == '\\' && (at(i + 1) == '\n' || at(i + 1) == '\r');
            if (!RecordText.isAsciiBlank(bytes[i]) && !breaksLine) {
                text.append(bytes[i] < 0 ? '?' : (char) bytes[i]);
            }
        }
        return text.toString();
    }

    /**
     * Skips white space, non-ASCII bytes (which may be unusual spaces), and the four characters {@code \r\n} that the
     * Fox server writes in place of a line ending.
     */
    int skipBlanks(int from) {
        int i = from;
        while (i < bytes.length) {
            if (bytes[i] <= ' ') {
                i++;
            } else if (isSpelledLineEnd(i)) {
                i += 2;
            } else {
                break;
            }
        }
        return i;
    }

    boolean isSpelledLineEnd(int i) {
        return at(i) == '\\' && (at(i + 1) == 'r' || at(i + 1) == 'n');
    }

    /**
     * Returns the offset of the first {@code [} of the property whose name starts here, or {@link #NONE} if no property
     * does.
     */
    int firstBracket(int start) {
        int end = start;
        boolean capital = false;
        while (end - start < LONGEST_NAME && (isLetter(at(end)) || (capital && isNamePart(at(end))))) {
            capital |= at(end++) <= 'Z';
        }
        int bracket = end > start && (capital || end - start <= 2) ? skipBlanks(end) : NONE;
        return bracket != NONE && at(bracket) == '[' ? bracket : NONE;
    }

    /**
     * Returns the name of the property that starts here. As in FF[3], only its capitals count, so {@code AddBlack} is
     * {@code AB}. A name with no capitals is put in upper case.
     */
    String propertyName(int start) {
        StringBuilder capitals = new StringBuilder();
        StringBuilder small = new StringBuilder();
        for (int i = start; isLetter(at(i)) || isNamePart(at(i)); i++) {
            boolean isSmall = bytes[i] >= 'a';
            (isSmall ? small : capitals).append((char) (isSmall ? bytes[i] - 'a' + 'A' : bytes[i]));
        }
        return (capitals.isEmpty() ? small : capitals).toString();
    }

    /**
     * Whether a move such as {@code B[pd]} starts here, with exactly two lower-case letters as its value, and no second
     * value after it.
     */
    boolean isPlainMove(int i) {
        return (at(i) == 'B' || at(i) == 'W')
                && at(i + 1) == '['
                && isSmallPair(i + 2)
                && at(i + 4) == ']'
                && at(skipBlanks(i + 5)) != '[';
    }

    /** Whether two lower-case letters start at this offset. */
    boolean isSmallPair(int i) {
        return at(i) >= 'a' && at(i) <= 'z' && at(i + 1) >= 'a' && at(i + 1) <= 'z';
    }

    static boolean isLetter(int b) {
        return (b >= 'A' && b <= 'Z') || (b >= 'a' && b <= 'z');
    }

    private static boolean isNamePart(int b) {
        return RecordText.isDigit(b) || b == '_';
    }

    /** Whether a {@code (} here is followed by what opens a game rather than a variation. */
    boolean opensRoot(int i) {
        int next = skipBlanks(i + 1);
        int property = at(next) == ';' ? skipBlanks(next + 1) : next;
        return isRootProperty(property);
    }

    boolean isRootProperty(int property) {
        return firstBracket(property) != NONE && ROOT_PROPERTIES.contains(propertyName(property));
    }

    /** Whether the file is well-formed UTF-8. It is checked in place, since decoding a large collection would triple its memory. */
    boolean isUtf8() {
        if (utf8 == null) {
            int owed = 0;
            boolean valid = true;
            for (int i = 0; i < bytes.length && valid; i++) {
                valid = isContinuation(bytes[i]) == owed > 0;
                owed = owed > 0 ? owed - 1 : bytes[i] >= 0 ? 0 : Integer.numberOfLeadingZeros(~bytes[i]) - 25;
            }
            utf8 = valid;
        }
        return utf8;
    }

    static boolean isContinuation(int b) {
        return (b & 0xC0) == 0x80;
    }

    /**
     * Decodes a range of the bytes, for a message or a komi. Such a range is too short to detect an encoding from, so
     * the whole file's encoding is used.
     */
    String decode(int start, int end) {
        if (encoding == null) {
            encoding = isUtf8() ? "UTF-8" : Encodings.detect(bytes);
        }
        return Encodings.decode(Arrays.copyOfRange(bytes, start, end), encoding);
    }
}
