package dolduk.lang.editor;

import dolduk.lang.ir.BuiltIn;
import dolduk.lang.syntax.Keywords;
import java.util.List;
import java.util.stream.Stream;

/** Lists the keywords and built-in names that every program can use, for completion and colouring. */
public final class Vocabulary {
    public static final List<String> KEYWORDS =
            Stream.concat(Keywords.ALL.stream(), Keywords.CONTEXTUAL.stream()).toList();
    public static final List<String> BUILT_INS = Stream.concat(
                    Stream.of(BuiltIn.values()).map(BuiltIn::word), Stream.of("black", "white"))
            .toList();

    private Vocabulary() {}

    /** Returns the offset at which the name that ends at {@code end} starts. */
    public static int wordStart(String text, int end) {
        int start = end;
        while (start > 0 && isInName(text.codePointBefore(start))) {
            start -= Character.charCount(text.codePointBefore(start));
        }
        return start;
    }

    private static boolean isInName(int character) {
        return Character.isLetterOrDigit(character) || character == '_';
    }
}
