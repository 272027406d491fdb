package dolduk.record.pgn;

import dolduk.board.Colour;
import dolduk.board.FenText;
import dolduk.board.Move;
import dolduk.record.GameInfo;
import dolduk.record.GameRecord;
import dolduk.record.moves.TagWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes a game as PGN, with the standard's seven tags first. The format has no place for a board or a komi. */
public final class PgnWriter {
    private final GameRecord game;

    /**
     * This is the side whose pieces are capitals in a FEN, as White's are in chess. It plays first in each numbered
     * pair of moves, and {@code 1-0} means that it won.
     */
    private final Colour capitals;

    /**
     * This is the FEN of the starting position. It is empty if the game has the program's own start, and null if PGN
     * cannot express how the game starts.
     */
    private final @Nullable String fen;

    public PgnWriter(GameRecord game) {
        this.game = game;
        this.capitals = game.start().equipment().capitals();
        if (!game.start().isIdenticalTo(game.start().blank())) {
            this.fen = new FenText(game.start(), game.firstSide()).write(1);
        } else {
            this.fen = game.firstSide() == game.start().equipment().first() ? "" : null;
        }
    }

    /** Tells whether PGN can hold the game's start, options and moves. The sides must alternate. */
    public boolean fits(GameInfo info) {
        Colour side = game.firstSide();
        for (Move move : game.moves()) {
            if (move.colour() == side.opposite()) {
                return false;
            }
            side = side.opposite();
        }
        return fen != null
                && fen.length() <= TagWriter.LONGEST_VALUE
                && TagWriter.holds(game, info)
                && game.moves().size() == game.steps().size();
    }

    /**
     * Returns the PGN text of a game that {@link #fits}. Of the comments, only the first is written.
     *
     * @param moves the game's moves in algebraic notation
     */
    public String write(GameInfo info, List<String> moves) {
        TagWriter pgn = new TagWriter();
        String result = pgn.describe(info, capitals);
        pgn.tag("SetUp", Objects.requireNonNull(fen).isEmpty() ? "" : "1");
        pgn.tag("FEN", fen);
        pgn.options(game);
        List<String> words = new ArrayList<>(TagWriter.numbered(moves, game.firstSide() != capitals));
        words.add(result);
        return pgn.text(info.comment(), words);
    }
}
