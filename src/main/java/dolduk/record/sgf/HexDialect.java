package dolduk.record.sgf;

import dolduk.board.Colour;
import dolduk.board.Coords;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.board.Shape;
import dolduk.board.Size;
import dolduk.board.Word;
import dolduk.record.GameInfo;
import dolduk.record.GameRecord;
import dolduk.record.sgf.SgfScanner.MainLine;
import dolduk.record.sgf.SgfScanner.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * Handles the ways in which SGF differs for Hex: cells are written like {@code c4}, and some moves are words. Under
 * Hex's swap rule, the second player may answer the first move by taking it over.
 */
public final class HexDialect {
    /** This move mirrors the first stone and changes its colour. A rule program receives it as the word {@code swap}. */
    public static final String SWAP_PIECES = "swap-pieces";

    /** This move makes the players exchange colours, and leaves the board unchanged. */
    public static final String SWAP_SIDES = "swap-sides";

    private static final Set<String> SWAPS = Set.of("swap", SWAP_PIECES);

    public static final Move SWAP = Move.of(List.of(new Word("swap")));

    private final MainLine line;
    private final boolean littleGolem;

    HexDialect(MainLine line, boolean littleGolem) {
        this.line = line;
        this.littleGolem = littleGolem;
    }

    /**
     * Whether a game with no {@code GM} is Hex from the Little Golem server. That server writes White's move first, and
     * starts its event names with {@code hex.}.
     */
    static boolean isFromLittleGolem(MainLine line) {
        if (line.values().isEmpty() || line.values().get(0).property() != SgfProperty.W) {
            return false;
        }
        String event = "null";
        boolean fromServer = false;
        for (Value remark : line.remarks()) {
            event = remark.property() == SgfProperty.EV ? word(line, remark) : event;
            fromServer |=
                    remark.property() == SgfProperty.SO && word(line, remark).contains("littlegolem");
        }
        return event.startsWith("hex.") || (fromServer && event.equals("null"));
    }

    static Position board(Size size) {
        return Position.empty(new Shape(Shape.Kind.HEX, size, false, List.of()));
    }

    private static boolean isOnHexBoard(GameRecord game) {
        Shape shape = game.start().geometry().shape();
        return shape.kind() == Shape.Kind.HEX && !shape.torus();
    }

    /**
     * Whether Hex SGF can hold the whole game. It cannot if a side moves again right after its own swap, since that
     * would be read back as a swap of sides.
     */
    public static boolean fits(GameRecord game) {
        Colour swapper = null;
        for (Move move : game.moves()) {
            boolean swaps = move.parts().equals(SWAP.parts());
            Point cell = move.isPlain() ? move.point() : null;
            if (!(swaps || (cell != null && game.size().contains(cell)))
                    || (swapper != null && swapper == move.colour())) {
                return false;
            }
            swapper = swaps ? move.colour() : null;
        }
        return isOnHexBoard(game) && game.marks().isEmpty() && game.komi() == 0;
    }

    /** Returns the main line's values without any swap of sides, which is not a move on the board. */
    List<Value> withoutSwapOfSides() {
        List<Value> kept = new ArrayList<>();
        int swap = -1;
        for (Value value : line.values()) {
            if (value.property().isMove()) {
                // Older software also writes "swap" or "swap-pieces" when the players only exchange colours. That case
                // is recognised by the same colour making the next move.
                if (swap >= 0 && kept.get(swap).property() == value.property()) {
                    kept.remove(swap);
                }
                swap = isSwap(value) ? kept.size() : -1;
            }
            if (!value.property().isMove() || !word(line, value).equals(SWAP_SIDES)) {
                kept.add(value);
            }
        }
        return kept;
    }

    /**
     * Returns the players and the result under the colours that the players have at the end. A record lists them under
     * the colours that they started with, and a swap of sides exchanges those colours.
     */
    GameInfo byFinalColours(GameInfo info) {
        boolean swapped = (line.values().size() - withoutSwapOfSides().size()) % 2 == 1;
        return swapped ? info.withSidesSwapped() : info;
    }

    /**
     * Returns the colour of a move. Little Golem's colours are reversed: its W joins top and bottom, as Black does
     * elsewhere.
     */
    Colour colour(Value move) {
        return (move.property() == SgfProperty.B) != littleGolem ? Colour.BLACK : Colour.WHITE;
    }

    boolean isSwap(Value move) {
        return SWAPS.contains(word(line, move));
    }

    static String name(Point cell, Size size) {
        return Coords.TOP.format(cell, size).toLowerCase(Locale.ROOT);
    }

    private static String word(MainLine line, Value value) {
        return line.text().ascii(value.start(), value.end()).toLowerCase(Locale.ROOT);
    }
}
