package dolduk.record;

import dolduk.board.Point;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a record says about its rules and about how the game ended.
 *
 * @param rules the name of the rules, as a choice of a program's given option, or null if the record names none
 * @param rulesAssumed whether that name is a guess, because the record names no rules, or rules that are only like these
 * @param result the result as SGF spells it, empty if there is none, or null if only the record's {@link GameInfo} can tell
 * @param agreed the points that the players agreed on at the end, or null if the record does not list them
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

    /** Returns the facts that still hold if the game goes another way. */
    public GameFacts withoutEnding() {
        return new GameFacts(rules, rulesAssumed, handicap, "", null, null);
    }
}
