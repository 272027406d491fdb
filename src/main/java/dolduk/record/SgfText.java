package dolduk.record;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dolduk.diagnostic.Diagnostic.Severity;
import dolduk.diagnostic.TextDecoder;
import java.util.Arrays;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The bytes of an SGF file, and where its names and values end.
 *
 * <p>The file is never decoded. All that a game needs is ASCII, {@code CA} is often missing or wrong, and a collection
 * may mix encodings. The one danger is that in Shift-JIS, GBK and Big5 a character's second byte can be {@code \} or
 * {@code ]}. Editors also forget to escape {@code ]}. Both are settled by what follows the bracket.
 */
final class SgfText {
    static final int NONE = -1;

    /** The properties that belong to a game as a whole, one of which opens nearly every game. */
    private static final Set<String> ROOT_PROPERTIES =
            Set.of("GM", "FF", "SZ", "CA", "AP", "EV", "GN", "PB", "PW", "DT", "KM", "RE", "RU", "HA", "TE", "US");

    private static final int LONGEST_NAME = 32;
    private static final int LOOKAHEAD = 64;

    private final String name;
    private final byte[] bytes;
    private @Nullable Boolean utf8;

    // The latest place asked for. Messages come nearly in order, so counting lines stays linear.
    private int counted;
    private int line = 1;
    private int column = 1;

    SgfText(String name, byte[] bytes) {
        this.name = name;
        this.bytes = bytes;
    }

    int length() {
        return bytes.length;
    }

    /** The byte there, negative beyond ASCII; 0 past the end. */
    int at(int i) {
        return i < bytes.length ? bytes[i] : 0;
    }

    /** A value that ought to be ASCII, without its white space. Only the start of a long one is returned. */
    String ascii(int start, int end) {
        StringBuilder text = new StringBuilder();
        for (int i = start; i < end && text.length() < LOOKAHEAD; i++) {
            if (!isAsciiBlank(bytes[i])) {
                text.append(bytes[i] < 0 ? '?' : (char) bytes[i]);
            }
        }
        return text.toString();
    }

    static int skipAsciiBlanks(byte[] bytes, int from) {
        int i = from;
        while (i < bytes.length && isAsciiBlank(bytes[i])) {
            i++;
        }
        return i;
    }

    private static boolean isAsciiBlank(int b) {
        return b >= 0 && b <= ' ';
    }

    /** Skips white space, odd spaces beyond ASCII, and the spelled-out {@code \r\n} that the Fox server writes. */
    int skipBlanks(int from) {
        int i = from;
        while (i < bytes.length) {
            if (bytes[i] <= ' ') {
                i++;
            } else if (bytes[i] == '\\' && (at(i + 1) == 'r' || at(i + 1) == 'n')) {
                i += 2;
            } else {
                break;
            }
        }
        return i;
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
        return PlainText.isDigit(b) || b == '_';
    }

    /** Whether a {@code (} here is followed by what opens a game rather than a variation. */
    boolean opensRoot(int i) {
        int next = skipBlanks(i + 1);
        int property = at(next) == ';' ? skipBlanks(next + 1) : next;
        return firstBracket(property) != NONE && ROOT_PROPERTIES.contains(propertyName(property));
    }

    /**
     * The {@code ]} that ends the value starting here; the {@code (} of the next game, if the value was cut short by
     * one; or {@link #NONE}.
     *
     * @param free whether it is free text, in which a bracket that no SGF follows is part of the text
     */
    int valueEnd(int start, boolean free) {
        int likeliest = NONE;
        int slashes = 0;
        for (int i = start; i < bytes.length; i++) {
            int b = bytes[i];
            if (b == ']') {
                boolean doubtful = free && slashes > 0 && bytes[i - slashes - 1] < 0 && !isUtf8();
                if (doubtful || slashes % 2 == 0) {
                    if (!free || (sgfFollows(i + 1) && !(doubtful && nextBracketIsEscaped(i + 1)))) {
                        return i;
                    }
                    boolean better = likeliest == NONE || (closesTree(i + 1) && !closesTree(likeliest + 1));
                    likeliest = better ? i : likeliest;
                }
            } else if (likeliest != NONE && startsWhatMatters(i) && !nextBracketIsEscaped(i)) {
                return likeliest;
            } else if (b == '(' && slashes == 0 && opensUnquotedGame(i)) {
                return i;
            }
            slashes = b == '\\' ? slashes + 1 : 0;
        }
        return likeliest;
    }

    private boolean closesTree(int from) {
        return at(from) == ')' || (isAsciiBlank(at(from)) && (at(from + 1) == ')' || at(from + 2) == ')'));
    }

    /** A game quoted in a comment would have its brackets escaped. */
    private boolean opensUnquotedGame(int i) {
        int bracket = at(skipBlanks(i + 1)) == ';' && opensRoot(i) ? nextBracket(i) : NONE;
        return bracket != NONE && bytes[bracket - 1] != '\\';
    }

    private boolean sgfFollows(int from) {
        int i = skipAsciiBlanks(bytes, from);
        if (at(i) == '[') {
            return true;
        }
        while (at(i) == ';' || at(i) == '(' || at(i) == ')') {
            i = skipAsciiBlanks(bytes, i + 1);
        }
        return i == bytes.length || firstBracket(i) != NONE;
    }

    /** Whether a node, or a property that we read, starts here. Free text is never stretched over one. */
    private boolean startsWhatMatters(int i) {
        if (bytes[i] == ';' || bytes[i] == '(') {
            return firstBracket(skipBlanks(i + 1)) != NONE;
        }
        return !isLetter(bytes[i - 1]) && firstBracket(i) != NONE && SgfProperty.named(propertyName(i)) != null;
    }

    /** An escaped bracket just ahead shows that we are still inside a comment. */
    private boolean nextBracketIsEscaped(int from) {
        int i = nextBracket(from);
        return i != NONE && bytes[i - 1] == '\\' && bytes[i - 2] >= 0 && bytes[i - 2] != '\\';
    }

    private int nextBracket(int from) {
        for (int i = from; i < Math.min(bytes.length, from + LOOKAHEAD); i++) {
            if (bytes[i] == ']') {
                return i;
            }
        }
        return NONE;
    }

    private boolean isUtf8() {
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

    private static boolean isContinuation(byte b) {
        return (b & 0xC0) == 0x80;
    }

    Problem error(int start, int end, String message, String mend) {
        return new Problem(Severity.ERROR, name, excerpt(start, end), message, mend);
    }

    Problem warning(int start, int end, String message, String mend) {
        return new Problem(Severity.WARNING, name, excerpt(start, end), message, mend);
    }

    /** Fixes a place that no later message lies before, so that none counts lines from the top. */
    void countTo(int offset) {
        int[] place = place(offset);
        counted = offset;
        line = place[0];
        column = place[1];
    }

    /** The line and column of an offset. Outside UTF-8 a column is a byte. */
    private int[] place(int offset) {
        int[] place = {line, column};
        for (int i = counted; i < offset; i++) {
            if (bytes[i] == '\n' || (bytes[i] == '\r' && at(i + 1) != '\n')) {
                place[0]++;
                place[1] = 1;
            } else if (!isContinuation(bytes[i]) || !isUtf8()) {
                place[1]++;
            }
        }
        return place;
    }

    private Problem.Excerpt excerpt(int start, int end) {
        int from = start;
        while (from > 0 && !isLineEnd(from - 1) && (start - from < Problem.CONTEXT || splitsCharacter(from, start))) {
            from--;
        }
        int faultEnd = reach(start, Math.min(end, start + Problem.CONTEXT));
        int to = reach(faultEnd, faultEnd + Problem.CONTEXT);
        int[] place = place(start);
        return new Problem.Excerpt(
                place[0],
                place[1],
                (from > 0 && !isLineEnd(from - 1) ? "…" : "") + decode(from, start),
                decode(start, faultEnd),
                decode(faultEnd, to) + (isLineEnd(to) ? "" : "…"));
    }

    /** As far as {@code limit} on this line, and on to the end of a character. */
    private int reach(int from, int limit) {
        int i = from;
        while (!isLineEnd(i) && (i < limit || splitsCharacter(i, from))) {
            i++;
        }
        return i;
    }

    private boolean splitsCharacter(int i, int origin) {
        return i > 0 && bytes[i - 1] < 0 && at(i) < 0 && Math.abs(i - origin) < 2 * Problem.CONTEXT;
    }

    private boolean isLineEnd(int i) {
        return i >= bytes.length || bytes[i] == '\n' || bytes[i] == '\r';
    }

    /** A short stretch as text, in the encoding that suits it best. */
    String decode(int start, int end) {
        byte[] part = Arrays.copyOfRange(bytes, start, end);
        return TextDecoder.wideCharset(part) == null ? TextDecoder.decode(part) : new String(part, ISO_8859_1);
    }
}
