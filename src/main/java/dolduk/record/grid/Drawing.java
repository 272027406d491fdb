package dolduk.record.grid;

import dolduk.board.Colour;
import dolduk.board.Coords;
import dolduk.board.Equipment;
import dolduk.board.Position;
import dolduk.board.Shape;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Describes what a diagram of a program's board can show.
 *
 * <p>A <em>mark</em> is a set of points, such as the ko point, that a rule program shows on the board with a character.
 * A <em>number</em> is a count that it keeps, such as the seeds in each pit.
 *
 * @param equipment the kinds of piece, the marks and the numbers that the program declares
 * @param coords how the lines below the board name a point
 * @param omitted a position that supplies any declared number which the diagram leaves out, or null if the diagram must
 *     give them all
 * @param sideNames what the program calls the sides, in any language
 */
public record Drawing(
        Shape shape,
        Equipment equipment,
        Coords coords,
        @Nullable Position omitted,
        Map<String, Colour> sideNames) {
    /**
     * Whether a plain grid of stones cannot show this board, because the board has pieces, marks, numbers, missing
     * points or hexagonal cells.
     */
    public boolean isSpecial() {
        return !equipment.isEmpty() || !shape.isFull() || shape.kind().hasHexCells();
    }

    public Drawing omitting(Position numbers) {
        return new Drawing(shape, equipment, coords, numbers, sideNames);
    }

    /**
     * Returns the side to move if a caption gives it by the program's own name for it, as in "Red to move". Returns
     * null if there is no such caption.
     */
    @SuppressWarnings(
            "Untranslated") // The pattern matches input, which is read the same whatever the language of messages.
    public @Nullable Colour namedToMove(String text) {
        for (Map.Entry<String, Colour> side : sideNames.entrySet()) {
            String caption = "(^|[^\\p{L}])" + Pattern.quote(side.getKey()) + "( to move| to play|[의이가]? *(둘 *)?차례)";
            if (Pattern.compile(caption, Pattern.CASE_INSENSITIVE).matcher(text).find()) {
                return side.getValue();
            }
        }
        return null;
    }

    /** Tells whether the diagram shows a number on each point, such as the seeds in a pit. */
    boolean hasDigits() {
        return equipment.drawnNumber(shape) >= 0;
    }
}
