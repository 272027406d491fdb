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
 * @param coords how the lines below the board name a point
 * @param omitted the position whose numbers stand in for any that the diagram leaves out, or null if it must give them
 * @param sideNames what the program calls the sides, in any language
 */
public record Drawing(
        Shape shape,
        Equipment equipment,
        Coords coords,
        @Nullable Position omitted,
        Map<String, Colour> sideNames) {
    /** Whether a plain grid of stones cannot show this board, because it has equipment, missing points or hexagonal cells. */
    public boolean isSpecial() {
        return !equipment.isEmpty() || !shape.isFull() || shape.kind().hasHexCells();
    }

    public Drawing omitting(Position numbers) {
        return new Drawing(shape, equipment, coords, numbers, sideNames);
    }

    /** Returns the side that a caption calls by the program's name for it and says is to move, or null if there is no such caption. */
    @SuppressWarnings("Untranslated") // Input is read alike in every language.
    public @Nullable Colour namedToMove(String text) {
        for (Map.Entry<String, Colour> side : sideNames.entrySet()) {
            String caption = "(^|[^\\p{L}])" + Pattern.quote(side.getKey()) + "( to move| to play|[의이가]? *(둘 *)?차례)";
            if (Pattern.compile(caption, Pattern.CASE_INSENSITIVE).matcher(text).find()) {
                return side.getValue();
            }
        }
        return null;
    }

    /** Whether a number is written on the points. */
    boolean hasDigits() {
        return equipment.drawnNumber(shape) >= 0;
    }
}
