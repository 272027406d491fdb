package dolduk.record.moves;

import java.util.List;

/**
 * The kinds of move that a program takes besides a point or a pass.
 *
 * @param words the words that the program accepts in a move, such as {@code swap}, in lower case
 * @param hasParts whether a move may have several parts. If not, {@code D4-Q16} is two moves
 */
public record MoveSyntax(List<String> words, boolean hasParts) {
    public static final MoveSyntax PLAIN = new MoveSyntax(List.of(), false);

    public boolean isPlain() {
        return words.isEmpty() && !hasParts;
    }
}
