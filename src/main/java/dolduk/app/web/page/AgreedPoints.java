package dolduk.app.web.page;

import dolduk.board.Size;
import dolduk.record.Territory;
import dolduk.runtime.engine.Agreement;
import dolduk.runtime.engine.Ending;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Holds the points that the players named when the game ended (such as the dead stones in Go), and the territory that
 * results. As JSON it is the {@code Agreement} of {@code scene.js}.
 */
public record AgreedPoints(List<Integer> points, Map<String, List<Integer>> territory) {
    /**
     * Returns null unless the game ended at an {@code agree} statement, which asks the players to name those points.
     */
    public static @Nullable AgreedPoints of(@Nullable Ending ending) {
        Agreement agreement = ending == null ? null : ending.agreement();
        if (agreement == null) {
            return null;
        }
        Size size = agreement.board().size();
        Territory territory = Territory.of(agreement.board(), agreement.points());
        Map<String, List<Integer>> owned = new LinkedHashMap<>();
        owned.put("black", BoardShape.places(territory.black(), size));
        owned.put("white", BoardShape.places(territory.white(), size));
        return new AgreedPoints(BoardShape.places(agreement.points(), size), owned);
    }
}
