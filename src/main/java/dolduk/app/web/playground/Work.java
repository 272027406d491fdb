package dolduk.app.web.playground;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dolduk.app.report.Json;
import dolduk.board.Shape;
import dolduk.board.Size;
import dolduk.diagnostic.Problem;
import dolduk.game.Program;
import dolduk.game.Replay;
import dolduk.game.Session;
import dolduk.game.Settings;
import dolduk.record.GameInfo;
import dolduk.record.GameRecord;
import dolduk.record.RecordSettings;
import dolduk.record.input.InputGame;
import dolduk.record.moves.MoveListWriter;
import dolduk.record.read.Format;
import dolduk.record.read.RecordReader;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A "work" is a program together with a game, as plain text. That is all that the playground stores and that a link
 * carries. As JSON it is the {@code Work} of {@code work.js}.
 *
 * @param files the texts that the program may use, by their paths from its folder
 * @param board a size or a board in place of the program's own; empty for none
 * @param komi null for the program's own
 * @param record a move list, with no board and no komi
 * @param at how many of its moves stand on the board
 * @param info what the opened record said of its players, event and result, as {@link GameInfo#fields} names them
 */
public record Work(
        String name,
        String source,
        Map<String, String> files,
        String board,
        Map<String, String> options,
        @Nullable Double komi,
        String record,
        int at,
        Map<String, String> info) {
    static Work of(JsonObject json) {
        return new Work(
                json.get("name").getAsString(),
                json.get("source").getAsString(),
                texts(json.get("files")),
                json.get("board").getAsString().strip(),
                texts(json.get("options")),
                json.get("komi") instanceof JsonPrimitive komi ? komi.getAsDouble() : null,
                json.get("record").getAsString(),
                json.get("at").getAsInt(),
                json.has("info") ? texts(json.get("info")) : Map.of());
    }

    /** Converts a JSON object whose values are all strings to a map. */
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
                .put("at", at)
                .put("info", info);
    }

    Work withoutKomi() {
        return new Work(name, source, files, board, options, null, record, at, info);
    }

    /**
     * Returns a copy of this work that has the session's game and board, and has {@code moreOptions} added to its
     * options.
     */
    Work withGame(Session session, Map<String, String> moreOptions) {
        Program program = session.program();
        GameRecord given = session.record();
        GameRecord game = program.takesMoves()
                ? given.withSteps(Replay.withPasses(program, session.setup(), given.steps()))
                : given;
        if (session.setup().agreement() != null) {
            // A move list cannot mark territory, so it lists the dead stones and neutral points that the territory
            // implies.
            game = game.withFacts(
                    game.facts().withAgreed(session.played().facts().agreed()));
        }
        Shape shape = program.shape().within(game.size());
        boolean isDeclared = shape.equals(program.rules().checked().shape());
        Map<String, String> merged = new LinkedHashMap<>(program.changedOptions());
        merged.putAll(moreOptions);
        return new Work(
                name,
                source,
                files,
                isDeclared ? "" : shape.toString(),
                merged,
                session.setup().komi(),
                text(game, program),
                game.moves().size(),
                session.describe(given).info().fields());
    }

    /** Writes a game in the form that {@link #record} has. */
    static String text(GameRecord game, Program program) {
        return MoveListWriter.write(game.withKomi(null), RecordSettings.NONE, program.coords(), GameInfo.NONE);
    }

    /** Returns this work's settings. An option that the program no longer has, or whose value it no longer takes, is dropped with a warning. */
    Settings settings(Program program, List<Problem> warnings) {
        return Settings.NONE
                .withOptions(options)
                .fitting(program, "", warnings)
                .withBoard(board.isEmpty() ? null : shape(program.shape()))
                .withKomi(komi);
    }

    private Shape shape(Shape own) {
        return Size.isWritten(board) ? own.resized(Size.parse(board)) : Shape.parse(board);
    }

    /** Opens the whole game under the program, which must have been loaded from this work's source. */
    Session open(Program program, List<Problem> warnings) {
        Settings settings = settings(program, warnings).withFormat(Format.MOVES);
        RecordReader reader = RecordReader.open("moves", record.getBytes(UTF_8), settings.readOptions(program));
        return reader.isBlank()
                ? Session.open(program, settings)
                : Session.open(
                        program, InputGame.of("moves", reader.next().withSettings(RecordSettings.NONE)), settings);
    }
}
