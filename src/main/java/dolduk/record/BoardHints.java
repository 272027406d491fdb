package dolduk.record;

import dolduk.board.Coords;
import dolduk.board.Equipment;
import dolduk.board.Position;
import dolduk.board.Size;
import org.jspecify.annotations.Nullable;

/**
 * What a reader is told of the board, since a file may not say.
 *
 * @param size the board for a record that names none
 * @param sizeFixed whether the user asked for that size, so that a record of another is an error
 * @param declared the program's own style of coordinates, which says which way up it has its board
 * @param asked the style that the user asked for, if any
 * @param equipment the program's pieces, marks and numbers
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

    /** How points are written. */
    public Coords coords() {
        return asked == null ? declared : asked;
    }
}
