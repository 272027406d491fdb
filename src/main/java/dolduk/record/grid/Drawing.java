package dolduk.record.grid;

import dolduk.board.Shape;
import java.util.List;

/**
 * What a diagram of a program's board can show.
 *
 * @param marks the characters that the program's {@code show} declarations put on points, in their order
 */
public record Drawing(Shape shape, List<String> marks) {
    /** Whether a plain grid of stones cannot show this board, because it has marks, missing points or hexagonal cells. */
    public boolean isSpecial() {
        return !marks.isEmpty() || !shape.isFull() || shape.kind().hasHexCells();
    }
}
