package dolduk.diagnostic.text;

import org.jspecify.annotations.Nullable;

/**
 * Translates messages into the {@link Language#current current language}. As in gettext, the English in the code is the key
 * to the {@link Catalogue}, and it must be a literal so that {@code CatalogueTest} can find it. {@code {0}} to {@code {9}}
 * stand for the arguments, and no other character is special.
 */
public final class Messages {
    /** In a catalogue key, this character separates the context from the English. */
    static final char CONTEXT_END = '|';

    private Messages() {}

    public static String tr(String english, @Nullable Object... arguments) {
        return format(english, english, arguments);
    }

    /** Translates English that has several meanings. The context says which one is meant, and is never shown. */
    public static String trc(String context, String english, @Nullable Object... arguments) {
        return format(context + CONTEXT_END + english, english, arguments);
    }

    /**
     * Translates English that has a singular and a plural form. The singular is the key. The count only chooses the form, so
     * a message that shows the count needs it among the arguments too.
     */
    public static String trn(long count, String one, String many, @Nullable Object... arguments) {
        return format(one, count == 1 ? one : many, arguments);
    }

    /** Returns the English unchanged, and marks it as a message that {@link #trMarked} will translate later. */
    public static String marktr(String english) {
        return english;
    }

    /**
     * Translates English that is passed in a variable. The text must come from {@link #marktr} or from a command's
     * annotations.
     */
    public static String trMarked(String english, @Nullable Object... arguments) {
        return format(english, english, arguments);
    }

    private static String format(String key, String english, @Nullable Object[] arguments) {
        String korean = Language.current() == Language.KOREAN ? Catalogue.KOREAN.get(key) : null;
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

    /** Returns the digit of the placeholder that starts at this offset, or -1 if none does. */
    private static int argumentAt(String pattern, int at) {
        boolean braced = pattern.charAt(at) == '{' && at + 2 < pattern.length() && pattern.charAt(at + 2) == '}';
        return braced ? Character.digit(pattern.charAt(at + 1), 10) : -1;
    }
}
