package dolduk.record.sgf;

import dolduk.diagnostic.Digits;
import dolduk.record.RecordText;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The value of {@code KM}, in the ways that servers write it. */
final class SgfKomi {
    /** Hundredths of a stone, which is two points: Chinese komi as the Fox server writes it. */
    private static final Set<Integer> FOX_STONES = Set.of(275, 325, 375);

    private SgfKomi() {}

    /** NaN if it is no number. */
    static double decimal(String written) {
        String text = written.replace(',', '.');
        return isDecimal(text) ? Double.parseDouble(text) : Double.NaN;
    }

    /** A decimal point keeps a large komi from being read back as hundredths. */
    static String written(double komi) {
        String plain = Digits.plain(komi);
        return Double.isNaN(inHundredths(plain, false, false)) ? plain : plain + ".0";
    }

    /** As in 黒6目半 or 6집반: six points and a half. NaN for other words. */
    static double inWords(String words) {
        Matcher match = Pattern.compile("[黒黑흑덤]? ?(\\d{1,3})[目집] ?([半반])?").matcher(words.strip());
        return match.matches() ? Integer.parseInt(match.group(1)) + (match.group(2) == null ? 0 : 0.5) : Double.NaN;
    }

    /**
     * The points that a whole number means if it counts hundredths; else NaN.
     *
     * @param fox whether the file says that it comes from Fox. If not, only the usual komis are taken so
     */
    static double inHundredths(String written, boolean fox, boolean chinese) {
        int sign = written.startsWith("-") ? -1 : 1;
        int number = RecordText.number(sign < 0 ? written.substring(1) : written);
        boolean stones = FOX_STONES.contains(number) || (fox && chinese && number > 50 && number <= 400);
        boolean points = fox ? number >= 25 && number % 25 == 0 : number >= 450 && number <= 950 && number % 50 == 0;
        return stones ? sign * number / 50.0 : points ? sign * number / 100.0 : Double.NaN;
    }

    private static boolean isDecimal(String text) {
        String digits = text.startsWith("-") || text.startsWith("+") ? text.substring(1) : text;
        int count = 0;
        for (int i = 0; i < digits.length(); i++) {
            count += RecordText.isDigit(digits.charAt(i)) ? 1 : 0;
        }
        return count > 0 && count == digits.length() - (digits.indexOf('.') < 0 ? 0 : 1);
    }
}
