package dolduk.record.notation;

import dolduk.board.Word;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The kinds of move that a program takes besides a point or a pass.
 *
 * @param words the words that the program accepts in a move, such as {@code swap}, in lower case
 * @param hasParts whether a move may have several parts, as {@code B2-B3} has two. If not, {@code D4-Q16} is two moves
 * @param pieces the capital letter of each kind of piece, by its name in the singular and in lower case
 * @param columns whether a move may be written as the number of its column
 * @param sgfGame the number of the game in the program's {@code record sgf} declaration, or 0 if it has none
 */
public record MoveSyntax(
        List<String> words, boolean hasParts, Map<String, String> pieces, boolean columns, int sgfGame) {
    public static final MoveSyntax PLAIN = new MoveSyntax(List.of(), false, Map.of(), false, 0);

    public boolean isPlain() {
        return words.isEmpty() && !hasParts;
    }

    /**
     * Tells whether every move is written as one point or a pass: the program has no words, no moves of several parts,
     * no pieces and no moves by column.
     */
    public boolean isPointsOnly() {
        return isPlain() && pieces.isEmpty() && !columns;
    }

    /** Tells whether moves may be written in algebraic notation, as in {@code Nf3}. */
    public boolean isAlgebraic() {
        return hasParts && !pieces.isEmpty();
    }

    /**
     * Returns the program's own word for a word as it was written, such as {@code q} for {@code Queen}. Returns null if
     * the program accepts no such word.
     */
    public @Nullable String word(String written) {
        String word = Word.folded(written);
        String letter = pieces.getOrDefault(word, word).toLowerCase(Locale.ROOT);
        return words.contains(word) ? word : words.contains(letter) ? letter : null;
    }

    /**
     * Returns what {@link #word} does or, failing that, the lower-case letter of the kind of piece that the text names.
     * A promotion to a king, say, can then be parsed, and it is the program that refuses the move.
     */
    public @Nullable String wordOrPiece(String written) {
        String own = word(written);
        String word = Word.folded(written);
        String letter = pieces.getOrDefault(word, word.toUpperCase(Locale.ROOT));
        return own == null && Word.isWord(letter) && pieces.containsValue(letter)
                ? letter.toLowerCase(Locale.ROOT)
                : own;
    }
}
