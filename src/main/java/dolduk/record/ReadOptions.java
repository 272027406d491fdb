package dolduk.record;

import dolduk.board.Coords;
import dolduk.board.Size;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/**
 * What a reader cannot learn from the file.
 *
 * @param size the board for a record that names none
 * @param sizeFixed whether the user asked for that size, so that a record of another is an error
 * @param format null to recognise it from the content
 * @param encoding null to work it out
 */
public record ReadOptions(
        Size size,
        boolean sizeFixed,
        Coords coords,
        @Nullable Format format,
        @Nullable Charset encoding) {
    /** Any format, encoding and size, with {@code size} for a record that names none. */
    public static ReadOptions of(Size size, Coords coords) {
        return new ReadOptions(size, false, coords, null, null);
    }
}
