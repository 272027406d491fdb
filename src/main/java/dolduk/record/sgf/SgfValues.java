package dolduk.record.sgf;

import static dolduk.record.sgf.SgfText.NONE;

import dolduk.record.RecordText;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Finds where the values of an SGF file end. In Shift-JIS, GBK and Big5 a character's second byte can be {@code \} or
 * {@code ]}, and editors forget to escape {@code ]}. In both cases, the text after a {@code ]} determines whether it
 * ends the value.
 */
final class SgfValues {
    private static final int LOOKAHEAD = 64;

    /** The {@code CA} property is looked for in this many bytes at the start of the file. */
    private static final int HEADER = 4096;

    /** No value that affects the game, such as {@code aa:bb} or a komi, is expected to be longer than this. */
    private static final int LONGEST_READ_VALUE = 6;

    private final SgfText text;
    private @Nullable Boolean doubleByte;

    SgfValues(SgfText text) {
        this.text = text;
    }

    /**
     * Returns the offset of the {@code ]} that ends the value starting here. If the next game cuts the value short,
     * returns the offset of that game's {@code (}. Returns {@link SgfText#NONE} if the value never ends.
     *
     * @param free whether the value is free text, in which a {@code ]} is literal unless valid SGF follows it
     */
    int end(int start, boolean free) {
        int likeliest = NONE;
        int slashes = 0;
        for (int i = start; i < text.length(); i++) {
            int b = text.at(i);
            if (b == ']') {
                boolean doubtful = free && mayBeSecondByte(i - slashes);
                if (doubtful || slashes % 2 == 0) {
                    if (!free || (sgfFollows(i + 1) && !(doubtful && nextBracketIsEscaped(i + 1)))) {
                        return i;
                    }
                    likeliest = likeliest == NONE || endsBetter(i, likeliest) ? i : likeliest;
                }
            } else if (likeliest != NONE && startsGameData(i) && !nextBracketIsEscaped(i)) {
                return likeliest;
            } else if (b == '(' && slashes == 0 && opensUnquotedGame(i)) {
                return i;
            }
            slashes = b == '\\' ? slashes + 1 : 0;
        }
        return likeliest;
    }

    /**
     * Returns the offset at which a move or setup seems to start inside this text value, or {@link SgfText#NONE}. That
     * happens when a lost or wrongly escaped bracket makes the value run on to the next property's {@code ]}.
     */
    int swallowed(int start, int end) {
        for (int i = start; i < end; i++) {
            if (text.at(i) == ']' && text.at(i - 1) != '\\' && !mayBeSecondByte(i) && opensDamagedMove(i + 1)) {
                return skipLayout(i + 1);
            }
        }
        int open = end - 1;
        while (open >= start && end - open <= LONGEST_READ_VALUE && text.at(open) != '[' && text.at(open) != ']') {
            open--;
        }
        if (open < start || text.at(open) != '[') {
            return NONE;
        }
        int name = open;
        while (RecordText.isAsciiBlank(text.at(name - 1))) {
            name--;
        }
        while (SgfText.isLetter(text.at(name - 1))) {
            name--;
        }
        return name < open && text.firstBracket(name) == open && affectsGame(name) ? name : NONE;
    }

    private boolean opensDamagedMove(int from) {
        int node = skipLayout(from);
        int first = text.at(skipLayout(node + 1));
        return text.at(node) == ';' && (first == 'B' || first == 'W' || first == '[');
    }

    /**
     * Tells whether the later of two {@code ]} brackets is more likely than the earlier to end a value. The earlier one
     * wins if a {@code )} follows it. Otherwise the later one wins if a {@code )} follows it, or if the two are
     * adjacent and the earlier may be the second byte of a character.
     */
    private boolean endsBetter(int later, int earlier) {
        return !closesTree(earlier + 1)
                && (closesTree(later + 1) || (later == earlier + 1 && mayBeSecondByte(earlier)));
    }

    private boolean closesTree(int from) {
        return text.at(from) == ')'
                || (RecordText.isAsciiBlank(text.at(from)) && (text.at(from + 1) == ')' || text.at(from + 2) == ')'));
    }

    /**
     * Whether a new game starts at this {@code (}, inside a value that was never closed. A game that is only quoted in
     * a comment does not count, and is recognised by its escaped brackets. In the middle of a line two properties must
     * follow, since a single {@code ]} may just close the comment.
     */
    private boolean opensUnquotedGame(int i) {
        int bracket = text.at(text.skipBlanks(i + 1)) == ';' && text.opensRoot(i) ? nextBracket(i) : NONE;
        if (bracket == NONE || text.at(bracket - 1) == '\\') {
            return false;
        }
        return text.at(i - 1) == '\n' || text.at(i - 1) == '\r' || text.isRootProperty(text.skipBlanks(bracket + 1));
    }

    private boolean sgfFollows(int from) {
        int i = skipLayout(from);
        if (text.at(i) == '[') {
            return true;
        }
        while (text.at(i) == ';' || text.at(i) == '(' || text.at(i) == ')') {
            i = skipLayout(i + 1);
        }
        return i >= text.length() || text.firstBracket(i) != NONE;
    }

    /** Skips ASCII white space only, since a non-ASCII byte here may be more of the value's text. */
    private int skipLayout(int from) {
        int i = from;
        while (i < text.length() && (RecordText.isAsciiBlank(text.at(i)) || text.isSpelledLineEnd(i))) {
            i += text.at(i) == '\\' ? 2 : 1;
        }
        return i;
    }

    /**
     * Whether a node, or a property that affects the game, starts here. A text value whose end is in doubt is never
     * extended past such a place.
     */
    private boolean startsGameData(int i) {
        if (text.at(i) == ';' || text.at(i) == '(') {
            return text.firstBracket(text.skipBlanks(i + 1)) != NONE;
        }
        return !SgfText.isLetter(text.at(i - 1)) && text.firstBracket(i) != NONE && affectsGame(i);
    }

    /**
     * Whether the property named here affects the game. Descriptive properties, such as a comment, do not count, since
     * ordinary text often holds something like {@code C[}.
     */
    private boolean affectsGame(int name) {
        SgfProperty property = SgfProperty.named(text.propertyName(name));
        return property != null && !property.isRemark();
    }

    /** Whether the next {@code ]} is escaped, which shows that this offset is still inside a text value. */
    private boolean nextBracketIsEscaped(int from) {
        int i = nextBracket(from);
        return i != NONE
                && text.at(i - 1) == '\\'
                && text.at(i - 2) != '\\'
                && (text.isUtf8() || !mayBeSecondByte(i - 1));
    }

    private int nextBracket(int from) {
        for (int i = from; i < Math.min(text.length(), from + LOOKAHEAD); i++) {
            if (text.at(i) == ']') {
                return i;
            }
        }
        return NONE;
    }

    /** Whether this byte may be the second half of a GBK, Big5 or Shift-JIS character. */
    private boolean mayBeSecondByte(int i) {
        if (text.at(i - 1) >= 0 || !mayBeDoubleByte()) {
            return false;
        }
        int run = i;
        while (run > 0 && text.at(run - 1) < 0) {
            run--;
        }
        int shiftJis = run;
        while (shiftJis < i) {
            int b = text.at(shiftJis) & 0xFF;
            boolean halfWidthKana = b >= 0xA1 && b <= 0xDF;
            shiftJis += halfWidthKana ? 1 : 2;
        }
        return (i - run) % 2 == 1 || shiftJis > i;
    }

    /**
     * Whether the file may be in a double-byte encoding. The {@code CA} (charset) property is consulted even if the
     * file is valid UTF-8, since a few double-byte characters can form valid UTF-8 by chance.
     */
    private boolean mayBeDoubleByte() {
        if (doubleByte == null) {
            doubleByte = !text.isUtf8() || declaresAnotherEncoding();
        }
        return doubleByte;
    }

    private boolean declaresAnotherEncoding() {
        for (int i = 0; i < Math.min(text.length(), HEADER); i++) {
            int close = text.at(i) == 'C' && text.at(i + 1) == 'A' && text.at(i + 2) == '[' ? nextBracket(i) : NONE;
            if (close != NONE) {
                return !text.ascii(i + 3, close).toUpperCase(Locale.ROOT).startsWith("UTF");
            }
        }
        return false;
    }
}
