package dolduk.diagnostic;

import java.text.Normalizer;

/** Normalises Unicode text. It is a class of its own so that the browser build can replace it by JavaScript's function. */
public final class Unicode {
    private Unicode() {}

    /** Returns the text in a normal form such as {@code NFC}. */
    public static String normalised(String text, String form) {
        return Normalizer.normalize(text, Normalizer.Form.valueOf(form));
    }
}
