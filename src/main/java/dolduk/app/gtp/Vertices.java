package dolduk.app.gtp;

import dolduk.board.Move;
import dolduk.board.Word;
import dolduk.game.Program;
import dolduk.game.Setup;
import dolduk.game.TypedMoves;
import dolduk.record.moves.MoveSyntax;
import dolduk.record.sgf.HexDialect;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Moves as the protocol writes them. GTP has only points and the pass; a program's words and parts are written as everywhere
 * else. On a board of hexagonal cells it is the Hex programs' dialect, whose name for {@code swap} is {@code swap-pieces}.
 */
record Vertices(Program program, Setup setup) {
    boolean isHexDialect() {
        return program.shape().kind().hasHexCells();
    }

    /** Empty unless it is a move of a form that the program takes. Its points may lie off the board. */
    Optional<Move> parse(String text) {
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

    boolean isSwap(Move move) {
        return isHexDialect() && move.parts().equals(HexDialect.SWAP.parts());
    }

    String format(Move move) {
        return isSwap(move)
                ? HexDialect.SWAP_PIECES
                : setup.coords().format(move, setup.position().size());
    }

    String format(List<Move> moves) {
        return moves.stream().map(this::format).collect(Collectors.joining(" "));
    }
}
