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

/** Mends for a name that has no value, where it shows what was meant. The board is the one that the program declares. */
public record NameAdvice(Size size, Coords coords) {
    /** The words of the notation, and the letters. */
    @SuppressWarnings("Untranslated")
    private static final String NOTATION = "at black white a b c d e f g h i j k l m n o p q r s t u v w x y z";

    public static String reservedLetters() {
        return tr("p, q, r, s, z and c are reserved; use other letters, as in p(i, j) or get r(a, b)");
    }

    /** For a name such as {@code C3}: the point as a program writes it, in that point form. */
    public Optional<String> point(String name, String form) {
        return coords.parse(name, size)
                .filter(size::contains)
                .map(point -> tr(
                        "a program gives a point's row and column: for {0} on a {1} board, write {2}({3}, {4})",
                        name, size, form, point.row(), point.column()));
    }

    /** For a colour, {@code at} or a letter that was typed in Korean. */
    public static Optional<Advice> retyped(Span written, String name) {
        List<String> notation = List.of(NOTATION.split(" ", -1));
        return KoreanKeyboard.advice(name, notation).map(hint -> Spelling.advice(written, name, notation, hint));
    }
}
