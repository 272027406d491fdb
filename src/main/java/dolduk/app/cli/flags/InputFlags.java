package dolduk.app.cli.flags;

import dolduk.app.cli.input.InputGame;
import dolduk.app.cli.input.InputGames;
import dolduk.app.cli.output.Streams;
import dolduk.app.load.RecordLoading;
import dolduk.board.Size;
import dolduk.diagnostic.Problem;
import dolduk.game.Program;
import dolduk.game.TypedMoves;
import dolduk.record.BoardHints;
import dolduk.record.GameRecord;
import dolduk.record.read.Format;
import dolduk.record.read.ReadOptions;
import dolduk.record.read.RecordReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say how input is read, and {@code --moves}. */
public final class InputFlags {
    @Option(
            names = "--moves",
            paramLabel = "MOVES",
            description = "Moves to play after the input, or alone, as in \"D4 Q16 pass\".")
    @Nullable
    String moves;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            converter = FlagValues.InputFormat.class,
            description = "{formats}. Default: told from the content.")
    @Nullable
    Format format;

    public boolean hasMoves() {
        return moves != null;
    }

    public ReadOptions readOptions(Program program, ProgramFlags loading, GameFlags game) {
        return RecordLoading.options(
                program,
                new BoardHints(game.size(program), game.fixesSize(), program.coords(), game.coords),
                format,
                loading.encoding);
    }

    /** The game as it is to be played: on the program's board, with the flags' komi and first side, and {@code --moves} at its end. */
    public GameRecord complete(InputGame entry, Program program, GameFlags game) {
        GameRecord fitted = game.applyTo(game.fit(entry.name(), entry.orThrow(), program));
        GameRecord flagged = RecordLoading.spelledOut(program, fitted, game.startOn(program, fitted));
        BoardHints hints = new BoardHints(flagged.size(), false, program.coords(), game.coords);
        return moves == null ? flagged : flagged.then(TypedMoves.record("--moves", moves, program, hints));
    }

    /** The same, printing the warnings of {@code --moves}. */
    private GameRecord complete(InputGame entry, Program program, GameFlags game, Streams streams) {
        GameRecord record = complete(entry, program, game);
        streams.tellProblems(record.warnings()
                .subList(entry.orThrow().warnings().size(), record.warnings().size()));
        return record;
    }

    /** A game that a command starts from, and the program as that game's record sets it. */
    public record Opening(Program program, GameRecord record) {}

    /** The one game that a command starts from, {@link #complete}d. Warnings are printed. */
    public Opening open(
            @Nullable String input, Program program, ProgramFlags loading, GameFlags game, Streams streams) {
        InputGame first = first(input, program, loading, game, streams);
        List<Problem> warnings = new ArrayList<>();
        Program adapted = loading.under(first, program, warnings);
        streams.tellProblems(warnings);
        return new Opening(adapted, complete(first, adapted, game, streams));
    }

    /** INPUT's first game, or an empty board if that is null. The reader's warnings are printed. */
    public InputGame first(
            @Nullable String input, Program program, ProgramFlags loading, GameFlags game, Streams streams) {
        if (input == null) {
            return InputGame.of("--moves", game.emptyRecord(program));
        }
        InputGames games = new InputGames(List.of(input), streams.in(), readOptions(program, loading, game));
        InputGame first = games.next();
        GameRecord record = first.orThrow();
        streams.tellProblems(record.warnings());
        if (games.hasNext()) {
            streams.tell(RecordLoading.firstOfSeveral(input));
        }
        return first;
    }

    /** A file's first game on the program's board, which has that size unless the file names one. No flag overrides what it says. */
    public static GameRecord readFile(Path file, Size size, Program program, GameFlags game) {
        BoardHints hints = new BoardHints(size, false, program.coords(), game.coords);
        ReadOptions options = RecordLoading.options(program, hints, null, null);
        InputGame first =
                InputGame.of(file.toString(), RecordReader.open(file, options).next());
        return new InputFlags().complete(first, program, new GameFlags());
    }
}
