package dolduk.app.web.page;

import dolduk.app.report.LookText;
import dolduk.board.Colour;
import dolduk.board.Equipment;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.diagnostic.TerminalText;
import dolduk.game.Readings;
import dolduk.lang.ir.Look;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Writes what a program's {@code look} declarations (its "look", which says how the game is drawn) add to one position,
 * as the {@code Dressing} of {@code look.js}.
 *
 * <p>A <em>mark</em> is a set of points, such as the ko point, that a rule program shows on the board with a character.
 */
public final class Dressing {
    private Dressing() {}

    /** Returns the dressing, without the fields that would be empty. */
    public static Map<String, Object> of(Look look, Position position, Readings readings) {
        Map<String, Object> json = new LinkedHashMap<>();
        Map<String, List<?>> lists = new LinkedHashMap<>();
        lists.put("faces", faces(look, position));
        lists.put("hands", hands(look, position));
        int store = store(look, position.equipment());
        if (store >= 0) {
            int[] seeds = position.layers().cells(store);
            lists.put("stores", List.of(seeds[Position.BLACK], seeds[Position.WHITE]));
        }
        lists.put("tallies", readings.tallies().stream().map(Dressing::tally).toList());
        lists.put("notes", readings.notes().stream().map(LookJson::wording).toList());
        lists.put("check", BoardShape.places(readings.check(), position.size()));
        lists.put("result", BoardShape.places(readings.result(), position.size()));
        lists.put(
                "failures",
                LookText.failures(readings).stream().map(PageText::clipped).toList());
        lists.values().removeIf(List::isEmpty);
        json.putAll(lists);
        LookJson.put(json, "prompt", readings.prompt());
        return json;
    }

    private static Map<String, Object> tally(Readings.Tally tally) {
        Map<String, Object> json = new LinkedHashMap<>();
        LookJson.put(json, "label", tally.label());
        json.put("values", tally.values());
        return json;
    }

    /**
     * Lists the symbols and seed counts to draw, each with its points. On those points they replace the characters that
     * the program itself shows.
     */
    private static List<Map<String, Object>> faces(Look look, Position position) {
        Map<Map<String, Object>, List<Point>> groups = new LinkedHashMap<>();
        layersOnPoints(position).forEach((point, layers) -> {
            Colour stone = position.at(point);
            if (!look.faces().isEmpty() || !look.sizes().isEmpty()) {
                groups.computeIfAbsent(face(look, layers, stone == Colour.WHITE), unseen -> new ArrayList<>())
                        .add(point);
            }
        });
        if (look.board().equals("pits")) {
            int seeds = forms(position.equipment()).indexOf(Equipment.Form.POINTS);
            Map<Point, Integer> counts =
                    seeds < 0 ? Map.of() : position.layers().onPoints(seeds, position.geometry());
            counts.forEach(
                    (point, count) -> groups.computeIfAbsent(drawn(count.toString(), 1), unseen -> new ArrayList<>())
                            .add(point));
        }
        List<Map<String, Object>> faces = new ArrayList<>();
        groups.forEach((face, points) -> {
            Map<String, Object> json = new LinkedHashMap<>(face);
            json.put("points", BoardShape.places(points, position.size()));
            faces.add(json);
        });
        return faces;
    }

    /**
     * Returns the index, among the program's {@code number} declarations, of the one that counts the seeds in each
     * player's store on a mancala board. Returns -1 if there is none.
     */
    static int store(Look look, Equipment equipment) {
        return look.board().equals("pits") ? forms(equipment).indexOf(Equipment.Form.SIDES) : -1;
    }

    private static List<Equipment.Form> forms(Equipment equipment) {
        return equipment.numbers().stream().map(Equipment.Quantity::form).toList();
    }

    /**
     * Maps each point to the kinds of piece (such as king) and the marks that are on it. A plain stone's point has an
     * empty list.
     */
    private static Map<Point, List<Equipment.Layer>> layersOnPoints(Position position) {
        Map<Point, List<Equipment.Layer>> found = new TreeMap<>();
        for (Colour colour : Colour.values()) {
            position.stones(colour).forEach(point -> found.put(point, new ArrayList<>()));
        }
        for (int i = 0; i < position.layers().setCount(); i++) {
            for (Point point : position.geometry().points(position.layers().set(i))) {
                found.computeIfAbsent(point, unseen -> new ArrayList<>())
                        .add(position.equipment().layers().get(i));
            }
        }
        for (Equipment.Landmark landmark : position.equipment().landmarks()) {
            for (Point point : landmark.visibleIn(position)) {
                found.computeIfAbsent(point, unseen -> new ArrayList<>()).add(landmark.mark());
            }
        }
        return found;
    }

    /**
     * Returns the text and size to draw for one point's kinds of piece and marks. The text is the symbol that the look
     * declares for that whole combination or, if it declares none, their separate symbols joined.
     */
    private static Map<String, Object> face(Look look, List<Equipment.Layer> layers, boolean isWhite) {
        String signs = layers.stream().map(Equipment.Layer::sign).collect(Collectors.joining());
        List<Look.Face> faces = look.faces().containsKey(signs)
                ? List.of(look.faces().get(signs))
                : layers.stream()
                        .map(layer -> look.faces()
                                .getOrDefault(layer.sign(), new Look.Face(layer.blackGlyph(), layer.whiteGlyph())))
                        .toList();
        Map<String, Object> face = drawn(
                faces.stream()
                        .map(each -> isWhite ? each.white() : each.black())
                        .collect(Collectors.joining()),
                look.sizes().getOrDefault(signs, 1.0));
        face.put("promoted", layers.stream().anyMatch(layer -> layer.isPiece() && !layer.isKind()));
        return face;
    }

    private static Map<String, Object> drawn(String text, double size) {
        Map<String, Object> face = new LinkedHashMap<>();
        face.put("text", PageText.clipped(TerminalText.printable(text)));
        face.put("size", size);
        return face;
    }

    private static List<Map<String, Object>> hands(Look look, Position position) {
        List<Map<String, Object>> held = new ArrayList<>();
        Equipment equipment = position.equipment();
        int hand = forms(equipment).indexOf(Equipment.Form.HAND);
        for (Colour side : hand < 0 ? List.<Colour>of() : List.of(Colour.values())) {
            position.layers().inHand(hand, side).forEach((letter, count) -> {
                Map<String, Object> json =
                        face(look, List.of(equipment.layers().get(equipment.layerOf(letter))), side == Colour.WHITE);
                json.put("colour", side.toString());
                json.put("word", letter.toLowerCase(Locale.ROOT));
                json.put("count", count);
                held.add(json);
            });
        }
        return held;
    }
}
