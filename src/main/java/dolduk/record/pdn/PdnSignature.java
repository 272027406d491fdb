package dolduk.record.pdn;

import java.util.regex.Pattern;

/** Tells Portable Draughts Notation (PDN) from other text, and from the PGN of other games, which has the same tags. */
public final class PdnSignature {
    private static final String STEP = "\\d\\d?[-–]\\d\\d?";
    private static final String MOVE = "\\d\\d?(?: ?[-–x] ?\\d\\d?)++[!?]*+";
    private static final Pattern JOINED_DIGITS = Pattern.compile("\\d[-x–]\\d");

    /**
     * This pattern matches the tags and moves that are signs of PDN. It asks for enough text around a move that a title
     * such as "1. 9x9" or "3-4 point" does not match.
     */
    private static final Pattern SIGNS = Pattern.compile("\\[GameType\\s+\"[234]\\d|\\[FEN\\s+\"[BW?]:"
            + "|(?:^|[\\s\\]}])1\\.+ *" + STEP + "[!?]* *(?:$|[{(*])"
            + "|(?:^|(?:^|[\\s\\]}])\\d{1,3}\\.+ *)" + MOVE + ",?\\s+" + MOVE + "(?:[\\s,]|$)");

    private static final Pattern POSITION = Pattern.compile("\\s*+[BW]:[BW][^:]*+:[BW][\\w\\s,.-]*+");

    private PdnSignature() {}

    /** Whether the line is a draughts position that is not inside a tag, as in {@code W:W31-50:B1-20}. */
    static boolean isPosition(String line) {
        return line.indexOf(':') > 0 && POSITION.matcher(line).matches();
    }

    /** Whether the line has a draughts {@code GameType} or {@code FEN}, or moves between numbered squares. */
    public static boolean marks(String line) {
        return isPosition(line)
                || ((line.startsWith("[") || JOINED_DIGITS.matcher(line).find())
                        && !line.startsWith("#")
                        && SIGNS.matcher(line).find());
    }
}
