package dolduk.app.web.page;

import dolduk.board.Colour;
import dolduk.board.Coords;
import dolduk.board.NamedPoints;
import dolduk.board.Size;
import dolduk.diagnostic.UserError;
import dolduk.diagnostic.text.Wording;
import dolduk.game.MoveNames;
import dolduk.game.Program;
import dolduk.lang.ir.Look;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes a program's "look", which is what its {@code look} declarations say about how to draw the game, as the
 * {@code Look} of {@code look.js}, which explains the fields.
 */
public final class LookJson {
    private LookJson() {}

    /**
     * Returns the look for a board of this size. Star points, extra lines and a river (as in xiangqi) are included only
     * if this is the size that the program declares.
     */
    public static Map<String, Object> of(Program program, Size size) {
        Look look = program.look();
        boolean fits = size.equals(program.rules().checked().shape().size());
        Map<String, Object> json = new LinkedHashMap<>();
        put(json, "title", look.title());
        put(json, "about", look.about());
        for (Colour colour : Colour.values()) {
            Map<String, Object> side = new LinkedHashMap<>();
            put(side, "name", look.side(colour).name());
            side.put("colour", look.side(colour).colour());
            json.put(colour.toString(), side);
        }
        json.put("near", program.equipment().capitals().toString());
        json.put("board", look.board());
        json.put("colour", look.boardColour());
        json.put("pieces", look.pieces());
        json.put("stores", Dressing.store(look, program.equipment()) >= 0);
        List<String> stars = look.stars();
        json.put("usualStars", stars != null && stars.isEmpty());
        json.put("stars", stars == null || !fits ? List.of() : places(String.join(" ", stars), program, size));
        json.put(
                "strokes",
                look.strokes().stream()
                        .filter(stroke -> fits)
                        .map(stroke -> places(stroke, program, size))
                        .toList());
        json.put(
                "shaded",
                look.shaded().entrySet().stream()
                        .map(shade -> List.of(shade.getKey(), places(shade.getValue(), program, size)))
                        .toList());
        json.put("river", fits ? look.river() : 0);
        json.put("riverWords", look.riverWords().stream().map(PageText::clipped).toList());
        if (look.edges() != null) {
            json.put("edges", look.edges().toString());
        }
        json.put("numbered", look.numbered());
        json.put("byColumns", MoveNames.areColumns(program));
        return json;
    }

    /** Adds a phrase as the {@code Wording} of {@code look.js}, unless it is null. */
    static void put(Map<String, Object> json, String name, @Nullable Wording phrase) {
        if (phrase != null) {
            json.put(name, wording(phrase));
        }
    }

    static List<String> wording(Wording phrase) {
        return List.of(PageText.clipped(phrase.english()), PageText.clipped(phrase.korean()));
    }

    private static List<Integer> places(String names, Program program, Size size) {
        Coords coords = program.coords() == Coords.ROWCOL ? Coords.GTP : program.coords();
        try {
            return BoardShape.places(NamedPoints.parse(names, coords, size), size);
        } catch (UserError otherCoords) {
            // These points were named in an imported program, whose style of coordinates differs from the importing
            // program's, so they are not drawn.
            return List.of();
        }
    }
}
