package dolduk.lang.check.lint;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Coords;
import dolduk.board.Size;
import dolduk.diagnostic.Advice;
import dolduk.diagnostic.KoreanKeyboard;
import dolduk.diagnostic.Span;
import dolduk.diagnostic.Spelling;
import java.util.List;
import java.util.Optional;

/**
 * Suggests what the user meant by a name that has no value. The board's size and the style of coordinates are those
 * that the program declares.
 */
public record NameAdvice(Size size, Coords coords) {
    /** Lists the words and single letters that a user may have typed with the keyboard in Korean mode. */
    @SuppressWarnings("Untranslated")
    private static final List<String> NOTATION =
            List.of("at black white a b c d e f g h i j k l m n o p q r s t u v w x y z".split(" ", -1));

    public static String reservedLetters() {
        return tr("p, q, r, s, z and c are reserved; use other letters, as in p(i, j) or get r(a, b)");
    }

    /**
     * If the name is a point such as {@code C3}, returns a hint with the two ways to write it: in braces, and by row
     * and column after the name in {@code form}, as in {@code at(7, 3)}.
     */
    public Optional<String> point(String name, String form) {
        return coords.parse(name, size)
                .filter(size::contains)
                .map(point -> tr(
                        "a point's name stands in braces, as {0}; or, on a {1} board, write {2}({3}, {4})",
                        "{" + name + "}", size, form, point.row(), point.column()));
    }

    /**
     * Returns advice if the name is what results from typing a colour, {@code at} or a single letter with the keyboard
     * in Korean mode.
     */
    public static Optional<Advice> retyped(Span written, String name) {
        return KoreanKeyboard.advice(name, NOTATION).map(hint -> Spelling.advice(written, name, NOTATION, hint));
    }
}
