package dolduk.record.pdn;

import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.record.GameInfo;
import dolduk.record.GameRecord;
import dolduk.record.moves.TagWriter;
import dolduk.record.notation.GameType;
import dolduk.record.notation.Numbering;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Writes a game in Portable Draughts Notation (PDN). */
public final class PdnWriter {
    /**
     * This is the key under which {@link GameRecord#marks} lists the kings. PDN can hold no other kind of piece, and no
     * marked points.
     */
    public static final String KING = Fen.KING;

    private final GameRecord game;
    private final GameType type;
    private final Numbering numbering;
    private final Fen start;

    public PdnWriter(GameRecord game, GameType type) {
        this.game = game;
        this.type = type;
        this.numbering = type.numbering(game.size());
        this.start = new Fen(game.start(), game.marks().getOrDefault(Fen.KING, List.of()), game.firstSide());
    }

    private boolean startsAsUsual() {
        return game.start().stones(Colour.BLACK).isEmpty()
                && game.start().stones(Colour.WHITE).isEmpty();
    }

    private Colour opener() {
        return Objects.requireNonNull(numbering.first());
    }

    /**
     * Returns the side that moves first. PDN can name that side only together with a position, so a game from the usual
     * start has the usual first side.
     */
    private Colour firstSide() {
        return startsAsUsual() ? opener() : game.firstSide();
    }

    /**
     * Whether PDN can hold the whole game. The sides must alternate, and every piece, and every square that a move
     * visits, must be one of the numbered squares. A move with no squares, such as the claim of a draw, is allowed.
     */
    public boolean fits(GameInfo info) {
        List<Point> used = new ArrayList<>(game.start().stones(Colour.BLACK));
        used.addAll(game.start().stones(Colour.WHITE));
        if (!used.containsAll(start.kings()) || (game.toMove() != null && game.toMove() != firstSide())) {
            return false;
        }
        Colour side = firstSide();
        for (Move move : game.moves()) {
            List<Point> points = move.points();
            boolean isWord = points.isEmpty() && move.parts().size() == 1;
            boolean isPath = points.size() >= 2
                    && points.size() <= PdnReader.MOST_SQUARES
                    && points.size() == move.parts().size();
            if (!(isWord || isPath) || move.colour() == side.opposite()) {
                return false;
            }
            used.addAll(points);
            side = side.opposite();
        }
        return numbering.squares().containsAll(used)
                && game.size().rows() % 2 == 0
                && game.size().columns() % 2 == 0
                && game.moves().size() == game.steps().size()
                && game.komi() == 0
                && TagWriter.holds(game, info)
                && Set.of(KING).containsAll(game.marks().keySet());
    }

    /**
     * Returns the PDN text of a game that {@link #fits}. Of the comments, only the first is written.
     *
     * @param moves the game's moves, as its kind of draughts writes them
     */
    public String write(GameInfo info, List<String> moves) {
        TagWriter pdn = new TagWriter();
        pdn.describe(info, opener());
        pdn.tag("GameType", type.tag(game.size()));
        pdn.tag("FEN", startsAsUsual() ? "" : start.write(numbering));
        pdn.options(game);
        List<String> words = new ArrayList<>(TagWriter.numbered(moves, firstSide() != opener()));
        // A star ends every game in PDN 3.0.
        words.add("*");
        return pdn.text(info.comment(), words);
    }
}
