package dolduk.app.web.playground;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dolduk.app.web.page.BoardScene;
import dolduk.app.web.page.BoardShape;
import dolduk.app.web.page.WebPage;
import dolduk.board.Size;
import dolduk.game.Program;
import dolduk.game.ProgramFiles;
import dolduk.game.Session;
import dolduk.game.Settings;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Describes the shipped programs for the playground's gallery and its list of games. */
final class Gallery {
    /**
     * As JSON, this is the {@code Exhibit} of {@code protocol.js}.
     *
     * @param preset the program's entry in {@code presets.json}, which may be empty
     */
    record Exhibit(String game, boolean takesMoves, JsonObject preset, BoardShape shape, BoardScene scene) {}

    private Gallery() {}

    /**
     * Returns the programs that {@code presets.json} names, in that file's order, and then the other shipped programs.
     */
    static List<Exhibit> exhibits() {
        Map<String, JsonElement> presets =
                new LinkedHashMap<>(JsonParser.parseString(WebPage.text("playground/presets.json"))
                        .getAsJsonObject()
                        .asMap());
        Program.shipped().forEach(game -> presets.putIfAbsent(game, new JsonObject()));
        return presets.entrySet().stream()
                .map(entry -> exhibit(entry.getKey(), entry.getValue().getAsJsonObject()))
                .toList();
    }

    /**
     * Describes one program. Its picture shows the position after the preset's {@code pictureMoves}, on a board of the
     * preset's {@code pictureSize}.
     */
    private static Exhibit exhibit(String game, JsonObject preset) {
        ProgramFiles files = new ProgramFiles();
        Program program = Program.of(files.shipped(game), files);
        Settings settings = Settings.NONE;
        if (preset.has("pictureMoves")) {
            settings = settings.withMoves(preset.get("pictureMoves").getAsString());
        }
        if (preset.has("pictureSize")) {
            settings = settings.withBoard(
                    program.shape().resized(Size.parse(preset.get("pictureSize").getAsString())));
        }
        Session session = Session.open(program, settings);
        return new Exhibit(
                game,
                program.takesMoves(),
                preset,
                BoardShape.of(session.program(), session.setup()),
                BoardScene.of(session.game().engine(), null));
    }
}
