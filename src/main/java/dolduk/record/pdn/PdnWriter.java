package dolduk.record.pdn;

import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.board.Size;
import dolduk.record.GameInfo;
import dolduk.record.GameRecord;
import dolduk.record.OptionSetting;
import dolduk.record.moves.TagWriter;
import dolduk.record.notation.Numbering;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Writes a game as PDN, numbered as English draughts is. A capture names every square that it visits. */
public final class PdnWriter {
    /** Kings are the only marks that PDN can hold. */
    public static final Set<String> MARKS = Set.of(Fen.KING);

    private final GameRecord game;
    private final Numbering numbering;
    private final Fen start;

    public PdnWriter(GameRecord game) {
        this.game = game;
        this.numbering = Numbering.usual(game.size());
        this.start = new Fen(game.start(), game.marks().getOrDefault(Fen.KING, List.of()), game.firstSide());
    }

    /**
     * Whether PDN can hold the whole game. The sides must alternate, and every piece and move must be on the numbered
     * squares.
     */
    public boolean fits() {
        List<Point> used = new ArrayList<>(game.start().stones(Colour.BLACK));
        used.addAll(game.start().stones(Colour.WHITE));
        if (!used.containsAll(start.kings()) || (used.isEmpty() && game.firstSide() == Colour.WHITE)) {
            return false;
        }
        Colour side = game.firstSide();
        for (Move move : game.moves()) {
            List<Point> points = move.points();
            if (points.size() < 2
                    || points.size() > PdnReader.MOST_SQUARES
                    || points.size() < move.parts().size()
                    || move.colour() == side.opposite()) {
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
                && options().length() <= TagWriter.LONGEST_VALUE
                && MARKS.containsAll(game.marks().keySet());
    }

    /** Returns the PDN text of a game that {@link #fits}. Of the comments, only the first is written. */
    public String write(GameInfo info) {
        Size size = game.size();
        TagWriter pdn = new TagWriter();
        pdn.tag(
                "GameType",
                size.equals(Size.square(8)) ? "21" : "21,B," + size.columns() + "," + size.rows() + ",N1,0");
        pdn.describe(info, Colour.BLACK);
        pdn.tag("FEN", game.start().equals(Position.empty(size)) ? "" : start.write(numbering));
        pdn.tag(PdnReader.OPTIONS_TAG, options());
        return pdn.text(info.comment(), words());
    }

    private String options() {
        return String.join(" ", OptionSetting.written(game.settings().options()));
    }

    /** Returns each move with its move number, if it has one, and then the star that ends a game in PDN 3.0. */
    private List<String> words() {
        List<String> words = new ArrayList<>();
        int ply = game.firstSide() == Colour.BLACK ? 0 : 1;
        for (Move move : game.moves()) {
            String number = ply % 2 == 0 ? (ply / 2 + 1) + ". " : words.isEmpty() ? "1... " : "";
            List<Point> points = move.points();
            boolean step = points.size() == 2
                    && Math.abs(points.get(0).row() - points.get(1).row()) == 1;
            words.add(number
                    + points.stream()
                            .map(point -> String.valueOf(numbering.number(point)))
                            .collect(Collectors.joining(step ? "-" : "x")));
            ply++;
        }
        words.add("*");
        return words;
    }
}
