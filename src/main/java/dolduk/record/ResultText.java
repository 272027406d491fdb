package dolduk.record;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the results that records give, and spells them as SGF does: {@code B+3.5}, {@code W+R}, {@code 0} or {@code Void}. */
@SuppressWarnings(
        "Untranslated") // These are words in game records, which are read the same whatever the language of messages.
public final class ResultText {
    /** SGF writes this for a game whose result is not known. */
    public static final String UNKNOWN = "?";

    private static final Pattern WIN = Pattern.compile("([bw])(?:lack|hite)? ?(?:\\+|wins?(?: by| on)?) *(.*)");
    private static final Pattern WIN_IN_HANGUL_OR_KANJI = Pattern.compile("(?:\\d+[수手] ?)?([흑黒黑백白]) ?(.*)[승勝胜]ち?");
    private static final Pattern MARGIN = Pattern.compile("(\\d{1,9}(?:[.,]\\d{1,9})?)(?![\\d.,/]| \\d)[집目]?([반半])?.*");

    private ResultText() {}

    /** Returns the result in SGF's notation, or an empty text if the record's words name no result. */
    public static String spelled(String written) {
        String text = written.strip().toLowerCase(Locale.ROOT);
        if (text.matches("0|draw|jigo|무승부")) {
            return "0";
        } else if (text.matches("void|no result|무효|無勝負")) {
            return "Void";
        }
        Matcher win = WIN.matcher(text);
        win = win.matches() ? win : WIN_IN_HANGUL_OR_KANJI.matcher(text);
        return win.matches() ? ("b흑黒黑".contains(win.group(1)) ? "B+" : "W+") + manner(win.group(2)) : "";
    }

    private static String manner(String text) {
        Matcher margin = MARGIN.matcher(text);
        if (margin.matches()) {
            return new BigDecimal(margin.group(1).replace(',', '.')
                            + (margin.group(2) == null || !margin.group(1).matches("\\d+") ? "" : ".5"))
                    .stripTrailingZeros()
                    .toPlainString();
        } else if (text.matches("반집|半目")) {
            return "0.5";
        }
        return text.matches("(r|불계|中).*")
                ? "R"
                : text.matches("(t|시간|時間|时间).*") ? "T" : text.startsWith("f") ? "F" : "";
    }

    /**
     * Tells whether a result in SGF's notation comes from counting points, that is, whether it is a win by a margin or
     * a draw.
     */
    public static boolean isScore(String result) {
        return result.matches("0|[BW]\\+\\d.*");
    }

    /**
     * Whether two results in SGF's notation contradict each other. A win with no margin agrees with any win by that
     * side.
     */
    public static boolean differ(String one, String other) {
        return (isScore(one) && isScore(other)) ? !one.equals(other) : one.charAt(0) != other.charAt(0);
    }
}
