package dolduk.game;

import dolduk.board.Equipment;
import dolduk.board.Point;
import dolduk.lang.ir.RecordFormat;
import dolduk.record.GameRecord;
import dolduk.record.pdn.PdnWriter;
import java.util.List;
import java.util.Map;

/**
 * Converts between the sign that marks kings in PDN and the sign that a program uses. In a program that declares
 * {@code record pdn}, the kings are the points that it draws with a {@code K}. It may declare them as a kind of piece
 * (with {@code piece}) or as a marked set of points (with {@code show}). If it has no {@code K}, the first such
 * declaration is taken for the kings.
 */
final class PdnKings {
    private PdnKings() {}

    static GameRecord forProgram(GameRecord game, Program program) {
        return renamed(game, PdnWriter.KING, sign(program));
    }

    static GameRecord forFile(GameRecord game, Program program) {
        return renamed(game, sign(program), PdnWriter.KING);
    }

    private static String sign(Program program) {
        RecordFormat format = program.rules().checked().record();
        Equipment equipment = program.equipment();
        boolean hasOwn = format != null
                && format.name().equals("pdn")
                && equipment.layerOf(PdnWriter.KING) < 0
                && !equipment.layers().isEmpty();
        return hasOwn ? equipment.layers().get(0).sign() : PdnWriter.KING;
    }

    /**
     * Changes the sign of the kings in the starting position. A position that also has other kinds of piece, or marked
     * points, is not a PDN position, and is left unchanged.
     */
    private static GameRecord renamed(GameRecord game, String from, String to) {
        List<Point> kings = game.marks().get(from);
        return from.equals(to) || kings == null || game.marks().size() > 1
                ? game
                : game.withStart(game.start().reducedTo(Equipment.NONE).withMarks(Map.of(to, kings)));
    }
}
