package dolduk.record.input;

import static dolduk.diagnostic.text.Messages.tr;
import static java.util.Objects.requireNonNull;

import dolduk.diagnostic.Problem;
import dolduk.diagnostic.UserError;
import dolduk.record.GameRecord;
import dolduk.record.read.RecordReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A game of the input, or the reason why it cannot be read: exactly one of {@code record} and {@code error} is null.
 *
 * @param number the game's place in its file, counting from 1
 * @param alone whether it is the only game in its file */
public record InputGame(
        String input,
        @Nullable Path path,
        int number,
        boolean alone,
        @Nullable GameRecord record,
        @Nullable UserError error) {
    /** Wraps a game that has already been read, or that comes from no file. */
    public static InputGame of(String input, GameRecord record) {
        return new InputGame(input, null, 1, true, record, null);
    }

    /**
     * Reads the first game of a file, for a caller that uses only one. The game gets a warning if the file has more.
     */
    public static InputGame firstIn(String input, RecordReader reader) {
        InputGame first = of(input, reader.next());
        return reader.hasNext() ? first.asFirstOfSeveral(input, "") : first;
    }

    /**
     * Returns this game with a warning that the input named by {@code argument} has other games, which are not used.
     */
    InputGame asFirstOfSeveral(String argument, String hint) {
        List<Problem> warnings = new ArrayList<>(orThrow().warnings());
        warnings.add(Problem.warning(argument, tr("there are several games here, and only the first is used"), hint));
        return with(orThrow().withWarnings(warnings));
    }

    /** Returns this input with another record in place of its own. */
    public InputGame with(GameRecord other) {
        return new InputGame(input, path, number, alone, other, null);
    }

    /** Returns the input's name, with the game's number if it is one of several there. */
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
