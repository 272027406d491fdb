package dolduk.record.othello;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Coords;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.UserError;
import dolduk.record.BoardHints;
import dolduk.record.GameInfo;
import dolduk.record.GameRecord;
import dolduk.record.NamedRows;
import dolduk.record.RecordEntry;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/**
 * Reads the French Othello Federation's WTHOR files: a header of 16 bytes, then 68 bytes for each game. Numbers have
 * their low byte first. The names of players and tournaments are in other files, which are not read.
 */
public final class WthorReader implements Iterator<GameRecord> {
    private static final int HEADER = 16;
    private static final int GAME = 68;

    // These are byte offsets in the header.
    private static final int GAME_COUNT = 4;
    private static final int NAME_COUNT = 8;
    private static final int YEAR = 10;
    private static final int SIDE = 12;
    private static final int IS_PUZZLES = 13;

    // These are byte offsets in a game.
    private static final int BLACK_DISCS = 6;
    private static final int MOVES = 8;

    private final String name;
    private final ByteBuffer bytes;
    private final Coords declared;
    private final Position empty = Position.empty(Squares.USUAL);
    private int at = HEADER;

    public WthorReader(String name, byte[] file, BoardHints hints) {
        this.name = name;
        this.bytes = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        this.declared = hints.declared();
        if (file.length < HEADER) {
            throw new UserError(name, tr("the file is shorter than a WTHOR header"), "");
        } else if (bytes.getShort(NAME_COUNT) != 0 || file[IS_PUZZLES] != 0) {
            throw new UserError(
                    name,
                    tr("the header is not that of a WTHOR file of games"),
                    tr("games are in the files that end in .wtb"));
        } else if (file[SIDE] != 0 && file[SIDE] != Squares.USUAL.rows()) {
            throw new UserError(
                    name,
                    tr("the header gives a board of {0}, and only WTHOR's 8x8 games are read", file[SIDE] & 0xFF),
                    "");
        } else if (!hasNext()) {
            throw new UserError(name, tr("the file holds no games"), "");
        }
    }

    /** Whether the file starts with a WTHOR header: a binary century and month, and a game count whose top byte is zero. */
    public static boolean opens(byte[] file) {
        return file.length >= HEADER
                && (file[0] == 19 || file[0] == 20)
                && file[2] >= 1
                && file[2] <= 12
                && file[GAME_COUNT + 3] == 0;
    }

    @Override
    public boolean hasNext() {
        return at < bytes.limit();
    }

    @Override
    public GameRecord next() {
        int start = at;
        at += GAME;
        if (at > bytes.limit()) {
            throw new UserError(
                    name,
                    tr("the game at byte {0} is not complete", start + 1),
                    tr("the file may have been cut short"));
        }
        List<RecordEntry> steps = new ArrayList<>(GAME - MOVES);
        for (int i = start + MOVES; i < at; i++) {
            int square = bytes.get(i) & 0xFF;
            if (square == 0) {
                continue;
            }
            Point point = NamedRows.point(square / 10, square % 10, Squares.USUAL, declared);
            if (!Squares.USUAL.contains(point)) {
                throw new UserError(
                        name,
                        tr("byte {0} is {1}, which is no square", i + 1, square),
                        tr("a square is ten times its row, plus its column"));
            } else if (steps.size() != i - start - MOVES) {
                throw new UserError(name, tr("byte {0} is a move after the game's end", i + 1), "");
            }
            steps.add(new RecordEntry.Play(Move.at(point), RecordEntry.Convention.OMITS_PASS));
        }
        GameInfo info = info(start);
        return Squares.withResult(
                new GameRecord(empty, null, 0, steps, hasNext() ? List.of() : miscount(), () -> info), info.result());
    }

    private List<Problem> miscount() {
        long stated = Integer.toUnsignedLong(bytes.getInt(GAME_COUNT));
        int found = (bytes.limit() - HEADER) / GAME;
        return stated == found
                ? List.of()
                : List.of(Problem.warning(
                        name, tr("the header counts {0} games, but the file has {1}", stated, found), ""));
    }

    private GameInfo info(int start) {
        int black = bytes.get(start + BLACK_DISCS) & 0xFF;
        int year = Short.toUnsignedInt(bytes.getShort(YEAR));
        String result = black > Squares.USUAL.points() ? "" : black + "-" + (Squares.USUAL.points() - black);
        return new GameInfo("", "", "", year == 0 ? "" : String.valueOf(year), result, Map.of());
    }
}
