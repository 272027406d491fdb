package dolduk.record;

import java.util.Map;

/**
 * The descriptive part of a record, which does not affect play. A field that the record omits is empty.
 *
 * @param black the player's name, with the rank if there is one
 * @param result the result as written, such as {@code W+R}
 * @param comments the comments, each keyed by the number of moves and setups that come before it
 */
public record GameInfo(
        String black, String white, String event, String date, String result, Map<Integer, String> comments) {
    public static final GameInfo NONE = new GameInfo("", "", "", "", "", Map.of());

    /** Returns this information with Black and White exchanged. */
    public GameInfo withSidesSwapped() {
        String winner = result.startsWith("B+") ? "W" : result.startsWith("W+") ? "B" : "";
        return new GameInfo(white, black, event, date, winner + result.substring(winner.length()), comments);
    }
}
