package dolduk.record;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dolduk.board.Colour;
import dolduk.board.Coords;
import dolduk.board.Size;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.UserError;
import dolduk.record.read.ReadOptions;
import dolduk.record.read.RecordReader;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Reads records from strings, and spells out what was read. */
final class Records {
    static final ReadOptions USUAL = ReadOptions.of(Size.square(19), Coords.GTP);

    private Records() {}

    static GameRecord read(String text) {
        return read(text.getBytes(UTF_8), USUAL);
    }

    static GameRecord read(String text, ReadOptions options) {
        return read(text.getBytes(UTF_8), options);
    }

    static GameRecord read(byte[] bytes, ReadOptions options) {
        return RecordReader.open("input", bytes, options).next();
    }

    /** Returns the one-line error for this record, or "accepted" if it has none. */
    static String refusal(String text) {
        UserError refusal = catchThrowableOfType(UserError.class, () -> read(text));
        return refusal == null ? "accepted" : refusal.getMessage();
    }

    /** Returns each game's moves, or its error if it cannot be read. */
    static List<String> games(byte[] bytes) {
        return games(bytes, USUAL);
    }

    static List<String> games(byte[] bytes, ReadOptions options) {
        List<String> games = new ArrayList<>();
        RecordReader reader = RecordReader.open("input", bytes, options);
        while (reader.hasNext()) {
            try {
                games.add(moves(reader.next()));
            } catch (UserError e) {
                games.add(e.getMessage());
            }
        }
        return games;
    }

    /** Lists a game's moves, as in {@code B D4, W pass, Q16}. */
    static String moves(GameRecord game) {
        return game.moves().stream()
                .map(move -> (move.colour() == null ? "" : move.colour() == Colour.BLACK ? "B " : "W ")
                        + Coords.GTP.format(move, game.size()))
                .collect(Collectors.joining(", "));
    }

    static String stones(GameRecord game, Colour colour) {
        return game.start().stones(colour).stream()
                .map(point -> Coords.GTP.format(point, game.size()))
                .collect(Collectors.joining(" "));
    }

    static List<String> warnings(GameRecord game) {
        return game.warnings().stream().map(Problem::summary).toList();
    }
}
