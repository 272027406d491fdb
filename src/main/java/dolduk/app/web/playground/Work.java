package dolduk.app.web.playground;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dolduk.app.load.BoardFit;
import dolduk.app.load.Options;
import dolduk.app.load.RecordLoading;
import dolduk.app.report.Json;
import dolduk.board.Shape;
import dolduk.board.Size;
import dolduk.diagnostic.Problem;
import dolduk.game.Program;
import dolduk.game.Replay;
import dolduk.game.Setup;
import dolduk.record.BoardHints;
import dolduk.record.GameRecord;
import dolduk.record.RecordSettings;
import dolduk.record.moves.MoveListWriter;
import dolduk.record.read.Format;
import dolduk.record.read.RecordReader;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A program and a game, as plain text: all that the page keeps, and that a link carries. As JSON it is the {@code Work} of {@code work.js}.
 *
 * @param files the texts that the program may use, by their paths from its folder
 * @param board a size or a board in place of the program's own; empty for none
 * @param record a move list, with no board and no komi
 * @param at how many of its moves stand on the board
 */
public record Work(
        String name,
        String source,
        Map<String, String> files,
        String board,
        Map<String, String> options,
        double komi,
        String record,
        int at) {
    static Work of(JsonObject json) {
        return new Work(
                json.get("name").getAsString(),
                json.get("source").getAsString(),
                texts(json.get("files")),
                json.get("board").getAsString().strip(),
                texts(json.get("options")),
                json.get("komi").getAsDouble(),
                json.get("record").getAsString(),
                json.get("at").getAsInt());
    }

    /** The members of an object whose values are all text. */
    static Map<String, String> texts(JsonElement object) {
        Map<String, String> texts = new LinkedHashMap<>();
        object.getAsJsonObject()
                .entrySet()
                .forEach(entry -> texts.put(entry.getKey(), entry.getValue().getAsString()));
        return texts;
    }

    Json json() {
        return new Json()
                .put("name", name)
                .put("source", source)
                .put("files", files)
                .put("board", board)
                .put("options", options)
                .put("komi", komi)
                .put("record", record)
                .put("at", at);
    }

    /** The same program with another game, at its end. The board and the options that the record names replace these. */
    Work withGame(Program program, GameRecord given) {
        Setup setup = RecordLoading.plainStart(program, given).apply(given.start());
        GameRecord game =
                program.takesMoves() ? given.withSteps(Replay.withPasses(program, setup, given.steps())) : given;
        Shape shape = program.shape().within(game.size());
        boolean isDeclared = shape.equals(program.rules().checked().shape());
        Map<String, String> merged = new LinkedHashMap<>(options);
        merged.putAll(game.settings().options());
        return new Work(
                name,
                source,
                files,
                isDeclared ? "" : shape.toString(),
                merged,
                game.komi(),
                text(game, program),
                game.moves().size());
    }

    /** A game as a {@link #record}. */
    static String text(GameRecord game, Program program) {
        GameRecord bare =
                new GameRecord(game.start(), game.toMove(), 0, game.steps(), List.of()).withMarks(game.marks());
        return MoveListWriter.write(bare, RecordSettings.NONE, program.coords(), "");
    }

    /** The program with these options and on this board. An option that it has lost, or that no longer takes the value, is left out. */
    Program configure(Program loaded, List<Problem> warnings) {
        Program program = Options.applyFitting(loaded, options, "", warnings);
        return board.isEmpty() ? program : program.withShape(shape(program.shape()));
    }

    private Shape shape(Shape own) {
        return Size.isWritten(board) ? own.resized(Size.parse(board)) : Shape.parse(board);
    }

    /** The whole game, on the program's board. */
    GameRecord game(Program program) {
        BoardHints hints = new BoardHints(program.size(), false, program.coords());
        GameRecord read = RecordReader.open(
                        "moves", record.getBytes(UTF_8), RecordLoading.options(program, hints, Format.MOVES, null))
                .next();
        GameRecord game =
                new GameRecord(read.start(), read.toMove(), komi, read.steps(), List.of()).withMarks(read.marks());
        return new BoardFit("moves", program, program.coords()).fit(game);
    }
}
