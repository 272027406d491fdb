package dolduk.record.sgf;

import dolduk.diagnostic.Digits;
import dolduk.record.RecordText;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parses and writes the komi, {@code KM}, allowing for the ways in which servers write it. */
final class SgfKomi {
    /**
     * These values are how the Fox server writes Chinese komi. They count hundredths of a stone, and a stone is worth
     * two points, so 375 means 7.5.
     */
    private static final Set<Integer> FOX_STONES = Set.of(275, 325, 375);

    private static final Pattern DECIMAL = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)");

    private SgfKomi() {}

    /** Parses a decimal with a point or a comma, and returns NaN for any other text. */
    static double decimal(String written) {
        String text = written.replace(',', '.');
        return DECIMAL.matcher(text).matches() ? Double.parseDouble(text) : Double.NaN;
    }

    /**
     * Formats a komi. A large one such as 650 is written with a decimal point, so that it is not read back as
     * hundredths of a point.
     */
    static String written(double komi) {
        String plain = Digits.plain(komi);
        return Double.isNaN(inHundredths(plain, false, false)) ? plain : plain + ".0";
    }

    /** Parses a komi in Japanese or Korean, such as 黒6目半 or 6집반 for 6.5. Returns NaN for any other text. */
    static double inWords(String words) {
        Matcher match = Pattern.compile("[黒黑흑덤]? ?(\\d{1,3})[目집] ?([半반])?").matcher(words.strip());
        return match.matches() ? Integer.parseInt(match.group(1)) + (match.group(2) == null ? 0 : 0.5) : Double.NaN;
    }

    /**
     * Returns the komi in points if the value is written in hundredths, as 650 is for 6.5, and otherwise NaN.
     *
     * @param fox whether the file says that it comes from the Fox server. If not, only the values that give a usual
     *     komi are treated as hundredths
     */
    static double inHundredths(String written, boolean fox, boolean chinese) {
        int sign = written.startsWith("-") ? -1 : 1;
        int number = RecordText.number(sign < 0 ? written.substring(1) : written);
        boolean stones = FOX_STONES.contains(number) || (fox && chinese && number > 50 && number <= 400);
        boolean points = fox ? number >= 25 && number % 25 == 0 : number >= 450 && number <= 950 && number % 50 == 0;
        return stones ? sign * number / 50.0 : points ? sign * number / 100.0 : Double.NaN;
    }
}
