package dolduk.record.read;

import dolduk.board.Coords;
import dolduk.board.Size;
import dolduk.record.BoardHints;
import dolduk.record.grid.Drawing;
import dolduk.record.notation.MoveSyntax;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/**
 * The options for reading a record.
 *
 * @param format the format, or null to recognise it from the content
 * @param encoding the encoding, or null to detect it
 * @param moves the kinds of move that a move list may hold
 * @param drawing what a diagram of the program's board may show, or null if there is no program
 * @param sgfGame the {@code GM} number that the program's games have in SGF
 */
public record ReadOptions(
        BoardHints board,
        @Nullable Format format,
        @Nullable Charset encoding,
        MoveSyntax moves,
        @Nullable Drawing drawing,
        int sgfGame) {
    /** Makes options for a program whose only moves are points and passes. */
    public ReadOptions(BoardHints board, @Nullable Format format, @Nullable Charset encoding) {
        this(board, format, encoding, MoveSyntax.PLAIN, null, 1);
    }

    ReadOptions withFormat(Format known) {
        return new ReadOptions(board, known, encoding, moves, drawing, sgfGame);
    }

    /** Makes options that detect the format and encoding, and use {@code size} for a record that states none. */
    public static ReadOptions of(Size size, Coords coords) {
        return new ReadOptions(new BoardHints(size, false, coords), null, null);
    }
}
