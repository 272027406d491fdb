package dolduk.diagnostic.text;

import java.util.List;

/**
 * A phrase that a rule program shows to players, in English and Korean. If the program gives only one text, that text
 * is used for both languages.
 */
public record Wording(String english, String korean) {
    /** Returns the wording of one text, or of an English text followed by its Korean. */
    public static Wording of(List<String> texts) {
        return new Wording(texts.get(0), texts.get(texts.size() - 1));
    }

    /** Returns the text in the current language. */
    public String text() {
        return Language.current() == Language.KOREAN ? korean : english;
    }
}
