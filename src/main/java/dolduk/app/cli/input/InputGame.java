package dolduk.app.cli.input;

import static java.util.Objects.requireNonNull;

import dolduk.diagnostic.UserError;
import dolduk.record.GameRecord;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A game of the input, or the reason why it cannot be read: exactly one of {@code record} and {@code error} is null.
 *
 * @param number from 1 in each file
 * @param alone whether the file holds no other
 */
public record InputGame(
        String input,
        @Nullable Path path,
        int number,
        boolean alone,
        @Nullable GameRecord record,
        @Nullable UserError error) {
    /** A game that comes from no file. */
    public static InputGame of(String input, GameRecord record) {
        return new InputGame(input, null, 1, true, record, null);
    }

    /** The input, with the game's number if it is one of several there. */
    public String name() {
        String file = input.equals(InputFiles.STDIN) ? "stdin" : input;
        return alone ? file : file + " #" + number;
    }

    public GameRecord orThrow() {
        if (record == null) {
            throw requireNonNull(error);
        }
        return record;
    }
}
