package dolduk.record.sgf;

import dolduk.board.Colour;
import dolduk.board.Coords;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.board.Size;
import dolduk.diagnostic.TerminalText;
import dolduk.record.GameFacts;
import dolduk.record.GameInfo;
import dolduk.record.GameRecord;
import dolduk.record.GoRules;
import dolduk.record.OptionSetting;
import dolduk.record.RecordEntry;
import dolduk.record.Territory;
import java.util.List;

/** Writes a game as SGF FF[4], to be saved as UTF-8. */
public final class SgfWriter {
    private static final int NODES_A_LINE = 12;

    private final StringBuilder sgf = new StringBuilder();
    private final int number;
    private final SgfKind kind;
    private final Size size;
    private final Coords declared;

    private SgfWriter(int number, Size size, Coords declared) {
        this.number = number;
        this.kind = SgfKind.of(number);
        this.size = size;
        this.declared = declared;
    }

    /**
     * Returns the game as SGF. A move with no colour is given to the opponent of the side that moved last.
     *
     * @param info the description of the game, such as its players and result; of its comments, only the first is
     *     written
     * @param declared the coordinates that the program declares
     * @param number the game's {@code GM}
     * @throws IllegalArgumentException if a move lies so far off the board that SGF has no letters for it
     */
    public static String write(GameRecord game, GameInfo info, int number, Coords declared) {
        return new SgfWriter(number, game.size(), declared).text(game, info);
    }

    private String text(GameRecord game, GameInfo info) {
        sgf.append("(;FF[4]GM[").append(number).append("]CA[UTF-8]SZ[").append(size.columns());
        sgf.append(size.rows() == size.columns() ? "]" : ":" + size.rows() + "]");
        sgf.append(kind == SgfKind.HEX ? "" : "KM[" + SgfKomi.written(game.komi()) + "]");
        GameFacts facts = game.facts();
        appendText("RU", facts.rules() == null || kind != SgfKind.GO ? "" : GoRules.inSgf(facts.rules()));
        appendText("HA", facts.handicap() == 0 ? "" : String.valueOf(facts.handicap()));
        appendPoints("AB", game.start().stones(Colour.BLACK));
        appendPoints("AW", game.start().stones(Colour.WHITE));
        if (game.toMove() != null) {
            sgf.append("PL[").append(letter(game.firstSide())).append(']');
        }
        List<String> options = OptionSetting.written(game.settings().options());
        sgf.append(options.isEmpty() ? "" : "XO[" + String.join("][", options) + "]");
        appendText("EV", info.event());
        appendText("DT", info.date());
        appendText("PB", info.black());
        appendText("PW", info.white());
        appendText("RE", info.result());
        appendText("\nC", info.comment());
        Colour next = game.firstSide();
        int nodes = 0;
        for (RecordEntry step : game.steps()) {
            sgf.append(nodes++ % NODES_A_LINE == 0 ? "\n;" : ";");
            if (step instanceof RecordEntry.Setup setup) {
                appendPoints("AE", setup.empty());
                appendPoints("AB", setup.black());
                appendPoints("AW", setup.white());
                if (setup.toMove() != null) {
                    next = setup.toMove();
                    sgf.append("PL[").append(letter(next)).append(']');
                }
            } else if (step instanceof RecordEntry.Play play) {
                next = appendMove(play.move(), next).opposite();
            }
        }
        Territory territory = facts.territory();
        if (territory != null) {
            sgf.append('\n');
            appendPoints("TB", territory.black());
            appendPoints("TW", territory.white());
        }
        return sgf.append(")\n").toString();
    }

    private Colour appendMove(Move move, Colour next) {
        Colour named = move.colour();
        Colour colour = named == null ? next : named;
        Point point = move.point();
        sgf.append(letter(colour))
                .append('[')
                .append(point != null ? name(point) : move.isPass() ? "" : HexDialect.SWAP_PIECES)
                .append(']');
        return colour;
    }

    private void appendText(String property, String text) {
        sgf.append(text.isEmpty() ? "" : property + "[" + escaped(text) + "]");
    }

    private void appendPoints(String property, List<Point> points) {
        sgf.append(points.isEmpty() ? "" : property);
        for (Point point : points) {
            sgf.append('[').append(name(point)).append(']');
        }
    }

    private String name(Point point) {
        return kind == SgfKind.HEX ? HexDialect.name(point, size) : letters(kind.converted(point, size, declared));
    }

    private static char letter(Colour colour) {
        return colour == Colour.BLACK ? 'B' : 'W';
    }

    static String letters(Point point) {
        if (!Size.square(Size.MAX).contains(point)) {
            throw new IllegalArgumentException("SGF cannot write the point " + point.row() + "," + point.column());
        }
        return "" + SgfPoints.LETTERS.charAt(point.column() - 1) + SgfPoints.LETTERS.charAt(point.row() - 1);
    }

    private static String escaped(String text) {
        List<String> lines = text.lines().map(TerminalText::printable).toList();
        return String.join("\n", lines)
                .replace("\\", "\\\\")
                .replace("]", "\\]")
                .replace("(;", "\\(;");
    }
}
