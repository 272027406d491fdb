package dolduk.search.play;

import dolduk.board.Coords;
import dolduk.board.Move;
import dolduk.board.Size;
import dolduk.board.Word;
import dolduk.game.Program;
import dolduk.game.Setup;
import dolduk.game.TypedMoves;
import dolduk.record.notation.MoveSyntax;
import dolduk.record.sgf.HexDialect;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The notation for moves in the Go Text Protocol. GTP defines only points and the pass, so other moves are written in
 * Dolduk's usual way. A board of hexagonal cells uses the Hex engines' dialect, which calls a swap {@code swap-pieces}.
 */
public record Vertices(Program program, Setup setup) {
    /** The columns up to H have the same letters with and without a column I. */
    private static final int COLUMNS_BEFORE_I = 8;

    /**
     * Returns the coordinates that GTP uses for a program unless the user names others. GTP's own coordinates skip the
     * letter I. The program's coordinates are kept if they letter the columns in the same way, or if the game has
     * hexagonal cells or moves of several points, which GTP does not define.
     */
    public static Coords usualCoords(Program program, Size size) {
        boolean beyondGtp = program.shape().kind().hasHexCells()
                || TypedMoves.syntax(program).hasParts();
        boolean lacksI = program.coords() == Coords.TOP && size.columns() <= COLUMNS_BEFORE_I;
        return (beyondGtp || lacksI) && program.coords() != Coords.ROWCOL ? program.coords() : Coords.GTP;
    }

    public Vertices withCoords(Coords coords) {
        return new Vertices(program, setup.withCoords(coords));
    }

    public boolean isHexDialect() {
        return program.shape().kind().hasHexCells();
    }

    /** Returns the move, or empty if the program takes no move of that form. Its points may lie off the board. */
    public Optional<Move> parse(String text) {
        if (isHexDialect() && text.equalsIgnoreCase(HexDialect.SWAP_PIECES)) {
            return Optional.of(HexDialect.SWAP);
        }
        MoveSyntax syntax = TypedMoves.syntax(program);
        return setup.coords()
                .parseMove(text, setup.position().size())
                .filter(move -> move.parts().size() == 1 || syntax.hasParts())
                .filter(move -> move.parts().stream()
                        .allMatch(part -> !(part instanceof Word word)
                                || word.isPass()
                                || syntax.words().contains(word.text())));
    }

    public boolean isSwap(Move move) {
        return isHexDialect() && move.parts().equals(HexDialect.SWAP.parts());
    }

    public String format(Move move) {
        return isSwap(move)
                ? HexDialect.SWAP_PIECES
                : setup.coords().format(move, setup.position().size());
    }

    public String format(List<Move> moves) {
        return moves.stream().map(this::format).collect(Collectors.joining(" "));
    }
}
