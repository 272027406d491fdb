package dolduk.record;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The descriptive part of a game record, such as the players' names, which does not affect play. A field that the
 * record omits is empty.
 *
 * @param black the player's name, with the rank if there is one
 * @param result the result as written, such as {@code W+R}
 * @param comments the comments, each keyed by the number of moves and mid-game setups (stones added or removed by hand)
 *     that come before it
 */
public record GameInfo(
        String black, String white, String event, String date, String result, Map<Integer, String> comments) {
    public static final GameInfo NONE = new GameInfo("", "", "", "", "", Map.of());

    /** Returns this information with Black and White exchanged. */
    public GameInfo withSidesSwapped() {
        String winner = result.startsWith("B+") ? "W" : result.startsWith("W+") ? "B" : "";
        return new GameInfo(white, black, event, date, winner + result.substring(winner.length()), comments);
    }

    /** Returns information that has only a comment on the whole game, with every other field empty. */
    public static GameInfo ofComment(String comment) {
        return new GameInfo("", "", "", "", "", Map.of(0, comment));
    }

    /** Reads the fields that {@link #fields} names, and ignores any others. */
    public static GameInfo ofFields(Map<String, String> fields) {
        return new GameInfo(
                fields.getOrDefault("black", ""),
                fields.getOrDefault("white", ""),
                fields.getOrDefault("event", ""),
                fields.getOrDefault("date", ""),
                fields.getOrDefault("result", ""),
                Map.of());
    }

    /** Returns the fields that are not empty, by their names, without the comments. */
    public Map<String, String> fields() {
        Map<String, String> fields = new LinkedHashMap<>();
        fields.put("event", event);
        fields.put("date", date);
        fields.put("black", black);
        fields.put("white", white);
        fields.put("result", result);
        fields.values().removeIf(String::isEmpty);
        return fields;
    }

    /** Returns the comment that comes before the first move, which may be empty. */
    public String comment() {
        return comments.getOrDefault(0, "");
    }

    public GameInfo withResult(String other) {
        return new GameInfo(black, white, event, date, other, comments);
    }
}
