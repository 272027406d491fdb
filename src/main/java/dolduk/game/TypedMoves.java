package dolduk.game;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.Internal;
import dolduk.board.Colour;
import dolduk.board.Coords;
import dolduk.board.Equipment;
import dolduk.board.Move;
import dolduk.board.Size;
import dolduk.diagnostic.UserError;
import dolduk.lang.ir.CheckedProgram;
import dolduk.lang.ir.RecordFormat;
import dolduk.record.BoardHints;
import dolduk.record.GameRecord;
import dolduk.record.RecordEntry;
import dolduk.record.RecordText;
import dolduk.record.moves.MoveListReader;
import dolduk.record.notation.MoveSyntax;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Parses the moves that a user types. Besides points and passes, it accepts whatever the program allows: named moves
 * such as {@code swap}, and moves of several points such as {@code B2-B3}.
 */
@Internal
public final class TypedMoves {
    private TypedMoves() {}

    public static MoveSyntax syntax(Program program) {
        CheckedProgram checked = program.rules().checked();
        Map<String, String> pieces = new LinkedHashMap<>();
        for (Equipment.Layer mark : checked.equipment().layers()) {
            if (mark.sign().matches("[A-Z+]")) {
                pieces.put(mark.name().toLowerCase(Locale.ROOT).replaceFirst("s$", ""), mark.sign());
            }
        }
        RecordFormat format = checked.record();
        int sgfGame = format != null && format.name().equals("sgf") ? format.game() : 0;
        return new MoveSyntax(
                checked.words(), checked.hasParts(), pieces, notation(checked).equals("columns"), sgfGame);
    }

    /** Returns the format that the program's {@code record} declaration names, or an empty text. */
    static String notation(CheckedProgram checked) {
        return checked.record() == null ? "" : checked.record().name();
    }

    /**
     * Reads a move list that has no title line. Abbreviated moves are left for {@link WrittenMoves} to resolve.
     * Messages refer to the text by {@code name}.
     */
    public static List<RecordEntry> read(String name, String text, Program program, Size size, Coords coords) {
        return record(name, text, program, new BoardHints(size, false, coords)).steps();
    }

    /**
     * Reads the one move that would be played next in a game, whether or not it is legal.
     *
     * @param side the side that plays the move, or null for the side that the text names or the side to move
     * @throws UserError if the text does not mean exactly one move
     */
    public static Move one(Game game, String text, Coords coords, @Nullable Colour side) {
        String typed = side == null ? text : side.name() + " " + text;
        List<RecordEntry> written =
                read("move", typed, game.program(), game.position().size(), coords);
        List<Move> moves = RecordEntry.moves(new WrittenMoves(game.engine()).spellOut(written));
        if (moves.size() != 1) {
            throw new UserError(tr("one move is needed"), tr("write a point such as D4 or 16,4, or pass"));
        }
        return moves.get(0);
    }

    /** Reads a move list as {@link #read} does, but returns a whole record, which includes the warnings. */
    public static GameRecord record(String name, String text, Program program, BoardHints hints) {
        return new MoveListReader(RecordText.source(name, text), hints, syntax(program)).typed();
    }
}
