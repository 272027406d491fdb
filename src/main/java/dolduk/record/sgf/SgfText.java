package dolduk.record.sgf;

import dolduk.diagnostic.Encodings;
import dolduk.record.RecordText;
import java.util.Arrays;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The bytes of an SGF file, and where its names end.
 *
 * <p>The file is never decoded as a whole. All that a game needs is ASCII, {@code CA} is often missing or wrong, and a
 * collection may mix encodings.
 */
final class SgfText {
    static final int NONE = -1;

    /** The properties that belong to a game as a whole, one of which opens nearly every game. */
    private static final Set<String> ROOT_PROPERTIES =
            Set.of("GM", "FF", "SZ", "CA", "AP", "EV", "GN", "PB", "PW", "DT", "KM", "RE", "RU", "HA", "TE", "US");

    private static final int LONGEST_NAME = 32;
    private static final int LONGEST_ASCII = 64;

    private final byte[] bytes;
    private @Nullable Boolean utf8;

    SgfText(byte[] bytes) {
        this.bytes = bytes;
    }

    int length() {
        return bytes.length;
    }

    /** The byte there, negative beyond ASCII; 0 past the end. */
    int at(int i) {
        return i < bytes.length ? bytes[i] : 0;
    }

    /** A value that ought to be ASCII, without its white space and soft line breaks. Only the start of a long one is returned. */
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

    /** Skips white space, odd spaces beyond ASCII, and the spelled-out {@code \r\n} that the Fox server writes. */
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

    /** The {@code [} that opens the first value of a property whose name starts here, or {@link #NONE}. */
    int firstBracket(int start) {
        int end = start;
        boolean capital = false;
        while (end - start < LONGEST_NAME && (isLetter(at(end)) || (capital && isNamePart(at(end))))) {
            capital |= at(end++) <= 'Z';
        }
        int bracket = end > start && (capital || end - start <= 2) ? skipBlanks(end) : NONE;
        return bracket != NONE && at(bracket) == '[' ? bracket : NONE;
    }

    /** A property's name: its capitals, as FF[3] has it, or all of a short name in small letters. */
    String propertyName(int start) {
        StringBuilder capitals = new StringBuilder();
        StringBuilder small = new StringBuilder();
        for (int i = start; isLetter(at(i)) || isNamePart(at(i)); i++) {
            boolean isSmall = bytes[i] >= 'a';
            (isSmall ? small : capitals).append((char) (isSmall ? bytes[i] - 'a' + 'A' : bytes[i]));
        }
        return (capitals.isEmpty() ? small : capitals).toString();
    }

    /** Whether a move such as {@code B[pd]} starts here, with nothing unusual in or straight after it. */
    boolean isPlainMove(int i) {
        return (at(i) == 'B' || at(i) == 'W')
                && at(i + 1) == '['
                && isSmallPair(i + 2)
                && at(i + 4) == ']'
                && at(skipBlanks(i + 5)) != '[';
    }

    /** Whether two small letters stand here. */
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

    /** Decodes a short segment, to be quoted in a message or searched for a komi. */
    String decode(int start, int end) {
        return Encodings.text(Arrays.copyOfRange(bytes, start, end));
    }
}
