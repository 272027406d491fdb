package dolduk.record;

import dolduk.board.Coords;
import dolduk.board.Equipment;
import dolduk.board.Position;
import dolduk.board.Size;
import org.jspecify.annotations.Nullable;

/**
 * Tells a record reader about the board, since a file may not describe it.
 *
 * @param size the size to use if the record states none
 * @param sizeFixed whether the user asked for that size, so that a record of another size is an error
 * @param declared the program's own style of coordinates, which shows whether its row 1 is at the top or the bottom
 * @param asked the style that the user asked for, if any
 * @param equipment what the program's positions hold besides plain stones, such as kings, a ko mark or counts of seeds
 */
public record BoardHints(
        Size size,
        boolean sizeFixed,
        Coords declared,
        @Nullable Coords asked,
        Equipment equipment) {
    public BoardHints(Size size, boolean sizeFixed, Coords declared, @Nullable Coords asked) {
        this(size, sizeFixed, declared, asked, Equipment.NONE);
    }

    public BoardHints(Size size, boolean sizeFixed, Coords coords) {
        this(size, sizeFixed, coords, coords);
    }

    /** Returns a board of this size with nothing on it, which can hold the program's pieces. */
    public Position emptyBoard() {
        return Position.empty(size).equipped(equipment);
    }

    /** Returns the style in which points are written: the user's if there is one, and otherwise the program's. */
    public Coords coords() {
        return asked == null ? declared : asked;
    }
}
