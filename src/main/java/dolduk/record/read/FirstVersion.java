package dolduk.record.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dolduk.board.Colour;
import dolduk.board.Coords;
import dolduk.record.GameRecord;
import dolduk.record.othello.MirroredSaves;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Migrates games that were saved in the first versions of Dolduk's formats (move lists, playground links and SGF), so
 * that they keep their meaning.
 */
@SuppressWarnings("Untranslated") // The pattern matches the text of a file, which is the same in every language.
final class FirstVersion {
    /** This many bytes at the start of a file are examined. */
    private static final int OPENING = 4096;

    /**
     * This pattern matches the start of a file in a first version. It does not match later versions, whose files have a
     * checksum, and whose SGF gives Othello its own {@code GM} (game number).
     */
    private static final Pattern OPENS = Pattern.compile(
            "(?:\u00ef\u00bb\u00bf)?\\s*+(?:\\(;FF\\[4]GM\\[1]CA\\[UTF-8]SZ"
                    + "|(?:(?:#(?! Dolduk checksum)|@board ).*+\\s++)*+@coords (?<coords>\\w+))",
            Pattern.UNIX_LINES);

    private FirstVersion() {}

    /**
     * Returns the game, which was read from these bytes, migrated if the file is in a first version and otherwise
     * unchanged.
     */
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
     * Sets the side that moves first, in a game that White usually opens. In the first versions, a file that named no
     * side meant Black. If its board was empty, however, the program set out its own pieces and then handed the move to
     * White.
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
