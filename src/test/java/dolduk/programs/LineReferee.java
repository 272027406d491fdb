package dolduk.programs;

import dolduk.board.Point;
import dolduk.board.Size;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A reference implementation of gomoku, renju and tic-tac-toe. It slides a window of the winning length through the new stone. */
final class LineReferee extends Oracle {
    private static final int[][] DIRECTIONS = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

    private final int length;
    private final String rule;
    private int passes;

    LineReferee(Size size, int length, String rule) {
        super(size);
        this.length = length;
        this.rule = rule;
    }

    @Override
    @Nullable
    String objection(@Nullable Point point) {
        if (point == null) {
            return rule.equals("renju") ? null : "";
        }
        if (!rule.equals("renju") || mover == 'O') {
            return null;
        }
        put(point, mover);
        String ban = wins(point) ? null : ban(point);
        put(point, EMPTY);
        return ban;
    }

    @Override
    void apply(@Nullable Point point) {
        passes = point == null ? passes + 1 : 0;
        if (point == null) {
            result = passes == 2 ? "0" : null;
            return;
        }
        put(point, mover);
        if (wins(point)) {
            result = mover == 'X' ? "B+" : "W+";
        } else if (count(EMPTY) == 0) {
            result = "0";
        }
    }

    boolean moverHasWon() {
        return points().stream().anyMatch(point -> at(point) == mover && wins(point));
    }

    private boolean wins(Point point) {
        boolean longerWins = rule.equals("freestyle") || (rule.equals("renju") && mover == 'O');
        for (int[] direction : DIRECTIONS) {
            for (List<Point> window : windows(point, direction, length, !longerWins)) {
                if (stones(window).size() == length) {
                    return true;
                }
            }
        }
        return false;
    }

    private @Nullable String ban(Point point) {
        int fours = 0;
        int threes = 0;
        for (int[] direction : DIRECTIONS) {
            if (windows(point, direction, 6, false).stream()
                    .anyMatch(window -> stones(window).size() == 6)) {
                return "overline";
            }
            fours += fours(point, direction).size();
            threes += isThree(point, direction) ? 1 : 0;
        }
        return fours > 1 ? "double four" : threes > 1 ? "double three" : null;
    }

    /** Returns each set of four stones that one more stone would make an exact five, with the number of ways to do so. */
    private Map<List<Point>, Integer> fours(Point point, int[] direction) {
        Map<List<Point>, Integer> fours = new HashMap<>();
        for (List<Point> window : windows(point, direction, 5, true)) {
            if (stones(window).size() == 4) {
                fours.merge(stones(window), 1, Integer::sum);
            }
        }
        return fours;
    }

    private boolean isThree(Point point, int[] direction) {
        if (windows(point, direction, 5, true).stream()
                .noneMatch(window -> stones(window).size() == 3)) {
            return false;
        }
        for (int offset = -3; offset <= 3; offset++) {
            Point added = step(point, direction, offset);
            if (at(added) == EMPTY) {
                put(added, mover);
                boolean straight = fours(point, direction).entrySet().stream()
                        .anyMatch(four -> four.getValue() == 2 && four.getKey().contains(added));
                boolean playable = straight && !wins(added) && ban(added) == null;
                put(added, EMPTY);
                if (playable) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Returns the segments through a point that hold no enemy stone. If {@code exact} is true, a segment must also have no own stone just beyond either end. */
    private List<List<Point>> windows(Point point, int[] direction, int span, boolean exact) {
        List<List<Point>> windows = new ArrayList<>();
        for (int first = 1 - span; first <= 0; first++) {
            List<Point> window = IntStream.range(first, first + span)
                    .mapToObj(offset -> step(point, direction, offset))
                    .toList();
            boolean extended =
                    at(step(point, direction, first - 1)) == mover || at(step(point, direction, first + span)) == mover;
            if (!(exact && extended) && window.stream().allMatch(cell -> at(cell) == mover || at(cell) == EMPTY)) {
                windows.add(window);
            }
        }
        return windows;
    }

    private List<Point> stones(List<Point> window) {
        return window.stream().filter(cell -> at(cell) == mover).toList();
    }
}
