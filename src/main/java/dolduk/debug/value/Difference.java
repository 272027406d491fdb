package dolduk.debug.value;

import dolduk.board.Bits;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.runtime.engine.Family;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How one value differs from another. */
public sealed interface Difference {
    /** The points of a board that became black, white and empty. */
    record Stones(List<Point> black, List<Point> white, List<Point> emptied) implements Difference {
        public static Stones between(Position before, Position after) {
            return new Stones(
                    gained(before, after, Position.BLACK),
                    gained(before, after, Position.WHITE),
                    gained(before, after, Position.EMPTY));
        }

        private static List<Point> gained(Position before, Position after, int content) {
            return after.geometry().points(Bits.difference(after.holding(content), before.holding(content)));
        }
    }

    /**
     * The members that a family (a list of sets or positions) lost and gained. A member whose value changed is in both
     * lists.
     */
    record Members(List<Member> lost, List<Member> gained) implements Difference {}

    /** A change to a value that is neither a board nor a family. Null means that the value is absent. */
    record Replaced(@Nullable Object before, @Nullable Object after) implements Difference {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Replaced that
                    && Objects.deepEquals(before, that.before)
                    && Objects.deepEquals(after, that.after);
        }

        @Override
        public int hashCode() {
            return Arrays.deepHashCode(new Object[] {before, after});
        }
    }

    /** Returns how two values differ, or empty if they are equal. */
    static Optional<Difference> between(@Nullable Object before, @Nullable Object after) {
        if (Objects.deepEquals(before, after)) {
            return Optional.empty();
        }
        if (before instanceof Family was && after instanceof Family now) {
            return betweenMembers(Member.of(was), Member.of(now));
        }
        return Optional.of(
                before instanceof Position was && after instanceof Position now
                        ? Stones.between(was, now)
                        : new Replaced(before, after));
    }

    /** Returns how two lists of members differ, or empty if they are equal. */
    static Optional<Difference> betweenMembers(List<Member> before, List<Member> after) {
        int shared = Member.commonStart(before, after);
        List<Member> was = before.subList(shared, before.size());
        List<Member> now = after.subList(shared, after.size());
        return was.isEmpty() && now.isEmpty()
                ? Optional.empty()
                : Optional.of(new Members(without(was, now), without(now, was)));
    }

    private static List<Member> without(List<Member> members, List<Member> others) {
        Set<Member> excluded = new HashSet<>(others);
        return members.stream().filter(member -> !excluded.contains(member)).toList();
    }
}
