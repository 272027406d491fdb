package dolduk.diagnostic.text;

import java.util.Locale;
import java.util.function.Supplier;

/**
 * The language of messages. Each thread has a current language, which it inherits from the thread that created it. The
 * default is English.
 */
public enum Language {
    ENGLISH("en"),
    KOREAN("ko");

    private static final ThreadLocal<Language> CURRENT = new InheritableThreadLocal<>();

    private final String code;

    Language(String code) {
        this.code = code;
    }

    public static Language current() {
        Language language = CURRENT.get();
        return language == null ? ENGLISH : language;
    }

    /**
     * Returns the language of a locale such as {@code ko_KR.UTF-8} or {@code ko-KR}, or English if it has no
     * translation.
     */
    public static Language ofLocale(String locale) {
        String name = locale.toLowerCase(Locale.ROOT);
        boolean korean = name.startsWith("ko") && (name.length() == 2 || !Character.isLetter(name.charAt(2)));
        return korean ? KOREAN : ENGLISH;
    }

    /**
     * Returns Korean if the text has Hangul, and otherwise English. A caller uses this to produce a message in the same
     * language as the text that it will search for.
     */
    public static Language ofText(String text) {
        return text.chars().anyMatch(c -> c >= '가' && c <= '힣') ? KOREAN : ENGLISH;
    }

    /** Returns the ISO 639 code, such as {@code ko}. */
    public String code() {
        return code;
    }

    /** Makes this the current thread's language. */
    public void use() {
        CURRENT.set(this);
    }

    /** Does the work with this as the current language. */
    public <T> T during(Supplier<T> work) {
        Language former = current();
        use();
        try {
            return work.get();
        } finally {
            former.use();
        }
    }
}
