package dolduk.record.grid;

import dolduk.board.Coords;
import dolduk.board.Equipment;
import dolduk.board.Position;
import dolduk.board.Shape;
import org.jspecify.annotations.Nullable;

/**
 * Describes what a diagram of a program's board can show.
 *
 * @param coords how the lines below the board name a point
 * @param omitted the position whose numbers stand in for any that the diagram leaves out, or null if it must give them
 */
public record Drawing(
        Shape shape,
        Equipment equipment,
        Coords coords,
        @Nullable Position omitted) {
    /** Whether a plain grid of stones cannot show this board, because it has equipment, missing points or hexagonal cells. */
    public boolean isSpecial() {
        return !equipment.isEmpty() || !shape.isFull() || shape.kind().hasHexCells();
    }

    public Drawing omitting(Position numbers) {
        return new Drawing(shape, equipment, coords, numbers);
    }

    /** Whether a number is written on the points. */
    boolean hasDigits() {
        return equipment.drawnNumber(shape) >= 0;
    }
}
