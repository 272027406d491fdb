package dolduk.app.shell;

import dolduk.diagnostic.Unicode;
import java.util.Locale;
import java.util.Set;

/** Recognises yes and no in English and Korean. The keys y and n type ㅛ and ㅜ while the keyboard is in Hangul mode. */
final class YesNo {
    private static final Set<String> YES = Set.of("y", "yes", "예", "네", "응", "ㅇ", "ㅇㅇ", "ㅛ");
    private static final Set<String> NO = Set.of("n", "no", "아니요", "아니오", "아뇨", "아니", "ㄴ", "ㄴㄴ", "ㅜ");

    private YesNo() {}

    static boolean isYes(String answer) {
        return YES.contains(plain(answer));
    }

    static boolean isNo(String answer) {
        return NO.contains(plain(answer));
    }

    private static String plain(String answer) {
        return Unicode.normalised(answer.strip(), "NFC").toLowerCase(Locale.ROOT);
    }
}
