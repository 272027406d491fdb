package dolduk.diagnostic.text;

import java.util.List;

/** A phrase of a rule program, in both languages. A program that gives only one text has it shown in both. */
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
