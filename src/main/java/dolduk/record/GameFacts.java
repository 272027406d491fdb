package dolduk.record;

import dolduk.board.Point;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Holds what a record says about its rules and about how the game ended.
 *
 * @param rules the name of the rules, such as {@code japanese}, or null if the record names none; it becomes the value
 *     of the option that a program declares as {@code given}
 * @param rulesAssumed whether that name is a guess, because the record names no rules, or names rules that are only
 *     similar
 * @param result the result as SGF spells it; empty if there is none; null if it must be read from the record's {@link
 *     GameInfo}
 * @param agreed the points that the players agreed on at the end, such as dead stones, or null if the record does not
 *     list them
 * @param territory the territories that are marked at the end, or null
 */
public record GameFacts(
        @Nullable String rules,
        boolean rulesAssumed,
        int handicap,
        @Nullable String result,
        @Nullable List<Point> agreed,
        @Nullable Territory territory) {
    public static final GameFacts NONE = new GameFacts(null, false, 0, null, null, null);

    public GameFacts withRules(@Nullable String name) {
        return new GameFacts(name, false, handicap, result, agreed, territory);
    }

    public GameFacts assumingRules(String name) {
        return new GameFacts(name, true, handicap, result, agreed, territory);
    }

    /** Sets the number of handicap stones. Records write 1 for a game in which Black just moves first, so that counts as 0. */
    public GameFacts withHandicap(int stones) {
        return new GameFacts(rules, rulesAssumed, stones < 2 ? 0 : stones, result, agreed, territory);
    }

    public GameFacts withResult(String spelled) {
        return new GameFacts(rules, rulesAssumed, handicap, spelled, agreed, territory);
    }

    public GameFacts withAgreed(@Nullable List<Point> points) {
        return new GameFacts(rules, rulesAssumed, handicap, result, points, territory);
    }

    public GameFacts withTerritory(@Nullable Territory marked) {
        return new GameFacts(rules, rulesAssumed, handicap, result, agreed, marked);
    }

    /**
     * Returns these facts without the result, the agreed points and the territory, for a game whose moves have been
     * changed.
     */
    public GameFacts withoutEnding() {
        return new GameFacts(rules, rulesAssumed, handicap, "", null, null);
    }
}
