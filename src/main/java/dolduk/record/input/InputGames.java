package dolduk.record.input;

import static dolduk.diagnostic.text.Messages.tr;
import static java.util.Objects.requireNonNull;

import dolduk.diagnostic.Plural;
import dolduk.diagnostic.UserError;
import dolduk.record.GameRecord;
import dolduk.record.input.InputFiles.Input;
import dolduk.record.read.ReadOptions;
import dolduk.record.read.RecordReader;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Iterates over the games that the INPUT arguments of a command name, in order. Only one file is in memory at a time.
 */
public final class InputGames {
    private final List<String> inputs;
    private final InputFiles files;
    private final InputStream stdin;
    private final ReadOptions options;
    private @Nullable Input coming;
    private @Nullable Input current;
    private @Nullable RecordReader reader;
    private int number;
    private long filesOpened;

    /**
     * This is the number of the one game to return, counting from 1 through all the inputs. It is 0 if every game is
     * returned.
     */
    private long chosen;

    /** This game is returned for a blank input. If it is null, a blank input is an error. */
    private @Nullable GameRecord blank;

    public InputGames(List<String> inputs, InputStream stdin, ReadOptions options) {
        this.inputs = inputs;
        this.files = new InputFiles(inputs);
        this.stdin = stdin;
        this.options = options;
        this.coming = files.next();
    }

    /** Reads the games on stdin, or gives the game {@code blank} if stdin is blank. */
    public static InputGames ofStdinOr(GameRecord blank, InputStream stdin, ReadOptions options) {
        InputGames games = new InputGames(List.of(InputFiles.STDIN), stdin, options);
        games.blank = blank;
        return games;
    }

    /** Counts all the files, which means going through the folders once more. */
    public long countFiles() {
        long count = 0;
        for (InputFiles all = new InputFiles(inputs); all.next() != null; ) {
            count++;
        }
        return count;
    }

    public long filesOpened() {
        return filesOpened;
    }

    /** Restricts these games to the one with that number, counting from 1 through all the inputs. Null restricts nothing. */
    public InputGames only(@Nullable Long game) {
        chosen = game == null ? 0 : game;
        return this;
    }

    public boolean hasNext() {
        return reader != null || coming != null;
    }

    /** Reads the first game, for a caller that uses only one. The game gets a warning if the inputs have more. */
    public InputGame first() {
        InputGame first = next();
        return hasNext() ? first.asFirstOfSeveral(inputs.get(0), tr("choose one with --game N")) : first;
    }

    public InputGame next() {
        InputGame game = read();
        for (long count = 1; count < chosen; count++) {
            if (!hasNext()) {
                // If the only input could not be read at all, its own error helps more than "there is no game N".
                throw count == 1 && game.error() != null
                        ? game.error()
                        : new UserError(
                                tr("there is no game {0}: the input has {1}", chosen, Plural.of(count, "game")), "");
            }
            game = read();
        }
        if (chosen > 0) {
            reader = null;
            coming = null;
        }
        return game;
    }

    private InputGame read() {
        if (reader == null) {
            current = coming;
            number = 0;
            filesOpened++;
        }
        Input input = requireNonNull(current);
        number++;
        GameRecord record = null;
        UserError error = null;
        try {
            RecordReader games = reader == null ? openAndAdvance(input) : reader;
            if (blank != null && games.isBlank()) {
                return InputGame.of(input.name(), blank);
            }
            reader = games;
            record = games.next();
        } catch (UserError e) {
            error = e;
        }
        reader = reader != null && reader.hasNext() ? reader : null;
        return new InputGame(input.name(), input.path(), number, number == 1 && reader == null, record, error);
    }

    private RecordReader openAndAdvance(Input input) {
        try {
            return open(input);
        } finally {
            coming = files.next();
        }
    }

    private RecordReader open(Input input) {
        if (input.error() != null) {
            throw input.error();
        } else if (input.member() != null) {
            return RecordReader.open(input.name(), input.member().read(), options);
        }
        return input.path() == null
                ? RecordReader.open("stdin", stdin, options)
                : RecordReader.open(input.path(), options);
    }
}
