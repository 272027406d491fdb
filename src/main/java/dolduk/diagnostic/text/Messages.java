package dolduk.diagnostic.text;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Words a message in the {@link Language#current current language}, as gettext does: the English in the code is the key to
 * {@code ko.po}. It must be a literal, so that {@code CatalogueTest} can find it. {@code {0}} to {@code {9}} stand for the
 * arguments, and no other character is special.
 */
public final class Messages {
    /** Parts a context from its message in a key, as in gettext. */
    static final char CONTEXT_END = '\u0004';

    /** Read when it is first needed. */
    private static final class Korean {
        static final Map<String, String> CATALOGUE = PoFile.resource("ko.po");
    }

    private Messages() {}

    public static String tr(String english, @Nullable Object... arguments) {
        return worded(english, english, arguments);
    }

    /** For English that has several meanings, which the context tells apart. */
    public static String trc(String context, String english, @Nullable Object... arguments) {
        return worded(context + CONTEXT_END + english, english, arguments);
    }

    /** For English that depends on a count. The count is no argument unless it is passed as one too. */
    public static String trn(long count, String one, String many, @Nullable Object... arguments) {
        return worded(one, count == 1 ? one : many, arguments);
    }

    /** Marks English that is kept in a table or a constant, and is worded later by {@link #trMarked}. */
    public static String marktr(String english) {
        return english;
    }

    /** For text that has been through {@link #marktr}, or that stands in a command's annotations. */
    public static String trMarked(String english, @Nullable Object... arguments) {
        return worded(english, english, arguments);
    }

    /** The same for a count of a noun, which {@code Plural} puts together. */
    public static String trCounted(boolean isOne, String one, String many, String digits) {
        return worded(one, isOne ? one : many, new Object[] {digits});
    }

    private static String worded(String key, String english, @Nullable Object[] arguments) {
        String korean = Language.current() == Language.KOREAN ? Korean.CATALOGUE.get(key) : null;
        String pattern = korean == null ? english : korean;
        StringBuilder text = new StringBuilder();
        for (int at = 0; at < pattern.length(); ) {
            int number = argumentAt(pattern, at);
            if (number < 0 || number >= arguments.length) {
                text.append(pattern.charAt(at++));
            } else {
                text.append(arguments[number]);
                at = korean == null ? at + 3 : Particles.append(pattern, at + 3, text);
            }
        }
        return text.toString();
    }

    private static int argumentAt(String pattern, int at) {
        boolean braced = pattern.charAt(at) == '{' && at + 2 < pattern.length() && pattern.charAt(at + 2) == '}';
        return braced ? Character.digit(pattern.charAt(at + 1), 10) : -1;
    }
}
