package dolduk.debug.value;

import dolduk.board.Bits;
import dolduk.board.Layers;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.runtime.engine.Family;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How one value differs from another. */
public sealed interface Difference {
    /**
     * How a position changed.
     *
     * @param black the points that became black; likewise {@code white} and {@code emptied}
     * @param remarked the points whose stone stayed as it was, but whose kind of piece or marks (such as a ko mark)
     *     changed
     * @param numbers the indexes of the program's declared counts (such as seeds in pits) that changed; their new
     *     values are in {@code after}
     */
    record Stones(
            List<Point> black,
            List<Point> white,
            List<Point> emptied,
            List<Point> remarked,
            List<Integer> numbers,
            Position after)
            implements Difference {
        public static Stones between(Position before, Position after) {
            Layers was = before.reducedTo(after.equipment()).withStonesOf(after).layers();
            Layers now = after.layers();
            long[] remarked = after.geometry().none();
            for (int layer = 0; layer < now.setCount(); layer++) {
                remarked = Bits.union(
                        remarked,
                        Bits.union(
                                Bits.difference(was.set(layer), now.set(layer)),
                                Bits.difference(now.set(layer), was.set(layer))));
            }
            return new Stones(
                    gained(before, after, Position.BLACK),
                    gained(before, after, Position.WHITE),
                    gained(before, after, Position.EMPTY),
                    after.geometry().points(remarked).stream()
                            .filter(point -> before.at(point) == after.at(point))
                            .toList(),
                    IntStream.range(0, now.numberCount())
                            .filter(number -> !Arrays.equals(was.cells(number), now.cells(number)))
                            .boxed()
                            .toList(),
                    after);
        }

        /**
         * Returns this change without the kinds of piece, the marks and the counters (such as a half-move clock). A
         * program holds those in variables, so their changes are reported with the other variables.
         */
        Stones withoutVariables() {
            return new Stones(
                    black,
                    white,
                    emptied,
                    List.of(),
                    numbers.stream()
                            .filter(number -> !after.layers().isCounter(number))
                            .toList(),
                    after);
        }

        public boolean isEmpty() {
            return Stream.of(black, white, emptied, remarked, numbers).allMatch(List::isEmpty);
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

    /**
     * A change to a value that is neither a board nor a family. Null means that there is no value, as for a point off
     * the board.
     */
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
        if (before instanceof Position was && after instanceof Position now) {
            return was.isIdenticalTo(now) ? Optional.empty() : Optional.of(Stones.between(was, now));
        }
        if (Objects.deepEquals(before, after)) {
            return Optional.empty();
        }
        if (before instanceof Family was && after instanceof Family now) {
            return betweenMembers(Member.of(was), Member.of(now));
        }
        return Optional.of(new Replaced(before, after));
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
