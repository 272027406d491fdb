package dolduk.diagnostic.text;

import java.util.Locale;

/** Chooses the form of a Korean particle by the sound that the word before it ends in. */
final class Particles {
    /** Each row has a particle as the catalogue writes it, then its form after a consonant, then its form after a vowel. */
    private static final String[][] FORMS = {
        {"이(가)", "이", "가"},
        {"을(를)", "을", "를"},
        {"은(는)", "은", "는"},
        {"과(와)", "과", "와"},
        {"(으)로", "으로", "로"},
        {"(이)", "이", ""}
    };

    /** These closing marks may stand between a word and its particle. */
    private static final String CLOSERS = "'\"’”`)]";

    /**
     * These syllables are the readings of the digits 0 to 9. A final 0 is read 영, 십, 백, 천 or 만, all of which end in a
     * consonant.
     */
    private static final String DIGITS = "영일이삼사오육칠팔구";

    /** These are the last syllables of the Korean names of the letters A to Z. */
    private static final String LETTERS = "이비시디이프지치이이이엘엠엔오피큐알스티유이유스이트";

    private static final String SIGNS = "+-*/%=<>≠≤≥⊆⊄&#:;,.{}|∩∖";

    /** These are the last syllables of the Korean names of the {@link #SIGNS}, in the same order. */
    private static final String SIGN_NAMES = "스스표시트호호호호호호호호드샵론론표표호호선합합";

    private static final int FINALS = 28;
    private static final int RIEUL = 8;

    private Particles() {}

    /**
     * If the pattern has a particle at index {@code at}, appends the form of it that suits the end of {@code text}.
     *
     * @return the index after the particle, or {@code at} if there is none
     */
    static int append(String pattern, int at, StringBuilder text) {
        int start = at;
        while (start < pattern.length() && CLOSERS.indexOf(pattern.charAt(start)) >= 0) {
            start++;
        }
        for (String[] forms : FORMS) {
            if (pattern.startsWith(forms[0], start)) {
                int last = lastSyllable(text);
                int consonant = (last - '가') % FINALS;
                boolean vowelForm = consonant == 0 || (consonant == RIEUL && forms[2].equals("로"));
                text.append(pattern, at, start).append(last == 0 ? forms[0] : forms[vowelForm ? 2 : 1]);
                return start + forms[0].length();
            }
        }
        return at;
    }

    /**
     * Returns the last syllable of the text when read aloud, or 0 if that is unknown. Colour codes and closing marks
     * are skipped.
     */
    private static int lastSyllable(CharSequence text) {
        String plain = text.toString().replaceAll("\u001b\\[[0-9;]*m", "");
        int end = plain.length();
        while (end > 0 && (CLOSERS + " …").indexOf(plain.charAt(end - 1)) >= 0) {
            end--;
        }
        char last = end == 0 ? 0 : plain.charAt(end - 1);
        if (last >= '가' && last <= '힣') {
            return last;
        } else if (last >= 'ㄱ' && last <= 'ㅣ') {
            // A lone vowel is read as it is, and a consonant's name ends in that consonant.
            return last >= 'ㅏ' ? '이' : last == 'ㄹ' ? '을' : '은';
        } else if (last >= '0' && last <= '9') {
            return DIGITS.charAt(last - '0');
        } else if (SIGNS.indexOf(last) >= 0) {
            return SIGN_NAMES.charAt(SIGNS.indexOf(last));
        }
        int start = end;
        while (start > 0 && plain.charAt(start - 1) < 0x80 && Character.isLetter(plain.charAt(start - 1))) {
            start--;
        }
        return start == end ? 0 : ofLatin(plain.substring(start, end).toLowerCase(Locale.ROOT));
    }

    /**
     * Returns a syllable that ends as this Latin word does. A single letter or a word with no vowel is spelled out, and
     * any other is read as English.
     */
    private static char ofLatin(String word) {
        if (word.length() == 1 || !word.matches(".*[aeiouy].*")) {
            return LETTERS.charAt(word.charAt(word.length() - 1) - 'a');
        } else if (word.matches(".*(l|le)")) {
            return '엘';
        }
        // These endings give a final consonant in Korean, as in 턴 (turn), 게임 (game) and 블랙 (black). Others give a
        // vowel, as in 카운트 (count).
        return word.matches(".*([mn]e?|ng|ck|(^|[^aeiou])[aeiou][bkpt])") ? '엔' : '이';
    }
}
