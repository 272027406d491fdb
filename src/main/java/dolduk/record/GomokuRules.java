package dolduk.record;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Converts the name of a gomoku rule in a record to the name that the shipped gomoku program uses. */
public final class GomokuRules {
    private static final Pattern NAME = Pattern.compile("freestyle|fastgame|standard|exact|renju|caro");

    private GomokuRules() {}

    /** Returns the rule that a text such as the Gomocup league {@code Standard2} names, or null if it names none. */
    public static @Nullable String named(String text) {
        Matcher name = NAME.matcher(text.toLowerCase(Locale.ROOT));
        if (!name.find()) {
            return null;
        }
        return switch (name.group()) {
            case "fastgame" -> "freestyle";
            case "standard" -> "exact";
            default -> name.group();
        };
    }
}
