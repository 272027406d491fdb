package dolduk.diagnostic;

import static dolduk.diagnostic.text.Messages.tr;

import java.util.Optional;

/** Reads a name that was typed with the keyboard left in Korean, on the standard two-set layout. */
public final class KoreanKeyboard {
    // These tables give the keys that type each Hangul jamo, in Unicode's order: initial consonants, vowels, final
    // consonants.
    @SuppressWarnings("Untranslated") // Keys.
    private static final String FIRST = "r R s e E f a q Q t T d w W c z x v g";

    @SuppressWarnings("Untranslated") // Keys.
    private static final String VOWELS = "k o i O j p u P h hk ho hl y n nj np nl b m ml l";

    @SuppressWarnings("Untranslated") // Keys.
    private static final String LAST = "r R rt s sw sg e f fr fa fq ft fx fv fg a q qt t T d w c z x v g";

    private KoreanKeyboard() {}

    /** Returns a hint that names the known word which the same keys type in English, if there is one. */
    public static Optional<String> advice(String name, Iterable<String> known) {
        return meant(name, known).map(KoreanKeyboard::adviceFor);
    }

    static String adviceFor(String word) {
        return tr("that is {0}, typed with the keyboard in Korean", word);
    }

    /** Finds the known word that the same keys type in English. Case is ignored, since most Korean keys ignore Shift. */
    static Optional<String> meant(String name, Iterable<String> known) {
        String keys = keys(name);
        if (!keys.isEmpty()) {
            for (String word : known) {
                if (word.equalsIgnoreCase(keys)) {
                    return Optional.of(word);
                }
            }
        }
        return Optional.empty();
    }

    /** Returns the keys that type this name, or an empty text unless the name is all Hangul. */
    private static String keys(String name) {
        if (name.isEmpty() || name.charAt(0) < 0x1100) {
            return "";
        }
        StringBuilder keys = new StringBuilder();
        for (char letter : Unicode.normalised(name, "NFKD").toCharArray()) {
            String key = key(letter - 0x1100, FIRST) + key(letter - 0x1161, VOWELS) + key(letter - 0x11A8, LAST);
            if (key.isEmpty()) {
                return "";
            }
            keys.append(key);
        }
        return keys.toString();
    }

    private static String key(int place, String table) {
        String[] keys = table.split(" ", -1);
        return place >= 0 && place < keys.length ? keys[place] : "";
    }
}
