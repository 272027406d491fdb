package dolduk.record.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dolduk.board.Colour;
import dolduk.board.Coords;
import dolduk.record.GameRecord;
import dolduk.record.othello.MirroredSaves;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Migrates the games in the first versions of Dolduk's move lists, playground links and SGF, so that they keep their meaning. */
@SuppressWarnings("Untranslated") // The pattern matches the text of a file.
final class FirstVersion {
    /** This many bytes at the start of a file are examined. */
    private static final int OPENING = 4096;

    /** The first versions open like this. A later file has a checksum, and later SGF has Othello's own {@code GM}. */
    private static final Pattern OPENS = Pattern.compile(
            "(?:\u00ef\u00bb\u00bf)?\\s*+(?:\\(;FF\\[4]GM\\[1]CA\\[UTF-8]SZ"
                    + "|(?:(?:#(?! Dolduk checksum)|@board ).*+\\s++)*+@coords (?<coords>\\w+))",
            Pattern.UNIX_LINES);

    private FirstVersion() {}

    /** Returns a game from this file, which is unchanged unless the file is of a first version. */
    static GameRecord migrated(GameRecord game, byte[] file, ReadOptions options) {
        boolean isOthello = options.moves().sgfGame() == MirroredSaves.SGF_GAME
                && options.board().declared() == Coords.TOP;
        boolean whiteOpens = options.board().equipment().first() == Colour.WHITE;
        if (!isOthello && !whiteOpens) {
            return game;
        }
        Matcher opening = OPENS.matcher(new String(file, 0, Math.min(file.length, OPENING), ISO_8859_1));
        if (!opening.lookingAt()) {
            return game;
        }
        return isOthello ? MirroredSaves.upright(game, "top".equals(opening.group("coords"))) : withFirstSide(game);
    }

    /**
     * Names the first side in a game that White usually opens. The first versions gave every game to Black by default.
     * On an empty board, such a program then set out its pieces and handed the move to White.
     */
    private static GameRecord withFirstSide(GameRecord game) {
        boolean isBare = game.start().stones(Colour.BLACK).isEmpty()
                && game.start().stones(Colour.WHITE).isEmpty();
        if (!isBare) {
            return game.steps().isEmpty() && game.toMove() == null ? game.withToMove(Colour.BLACK) : game;
        }
        boolean blackHasOpened = !game.moves().isEmpty() && game.moves().get(0).colour() == Colour.BLACK;
        return blackHasOpened ? game : game.withToMove(Colour.WHITE);
    }
}
