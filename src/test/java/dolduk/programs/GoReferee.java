package dolduk.programs;

import dolduk.board.Point;
import dolduk.board.Size;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A reference implementation of Go, which checks every ko rule against the list of earlier boards. */
final class GoReferee extends Oracle {
    private static final int[][] SIDES = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    private final String ko;
    private final boolean suicideAllowed;

    /** This holds the board before each move, passes included, so every second entry has the same side to move. */
    private final List<String> history = new ArrayList<>();

    private int passes;

    GoReferee(Size size, String ko, boolean suicideAllowed) {
        super(size);
        this.ko = ko;
        this.suicideAllowed = suicideAllowed;
    }

    @Override
    @Nullable
    String objection(@Nullable Point point) {
        if (point == null) {
            return null;
        }
        String before = board();
        place(point);
        String after = board();
        boolean suicide = at(point) == EMPTY;
        cells = before.toCharArray();
        if (suicide && (!suicideAllowed || after.equals(before))) {
            return "suicide";
        }
        for (int back = 1; back <= history.size(); back++) {
            if (history.get(history.size() - back).equals(after)) {
                if (ko.equals("simple") && back == 1) {
                    return "ko";
                }
                if (ko.equals("positional") || (ko.equals("situational") && back % 2 == 1)) {
                    return ko + " superko";
                }
            }
        }
        return null;
    }

    @Override
    void apply(@Nullable Point point) {
        history.add(board());
        if (point != null) {
            passes = 0;
            place(point);
        } else if (++passes == 2) {
            result = margin(area('X', 'O') - area('O', 'X'));
        }
    }

    private void place(Point point) {
        put(point, mover);
        clear(other());
        clear(mover);
    }

    private void clear(char colour) {
        List<Point> dead = points().stream()
                .filter(point -> at(point) == colour && !reaches(point, EMPTY, new HashSet<>()))
                .toList();
        dead.forEach(point -> put(point, EMPTY));
    }

    private int area(char own, char enemy) {
        return count(own)
                + (int) points().stream()
                        .filter(point -> at(point) == EMPTY
                                && reaches(point, own, new HashSet<>())
                                && !reaches(point, enemy, new HashSet<>()))
                        .count();
    }

    /** Tells whether a path of points with this point's contents leads to a point that holds {@code target}. */
    private boolean reaches(Point point, char target, Set<Point> seen) {
        seen.add(point);
        for (int[] side : SIDES) {
            Point next = step(point, side, 1);
            if (at(next) == target || (at(next) == at(point) && !seen.contains(next) && reaches(next, target, seen))) {
                return true;
            }
        }
        return false;
    }
}
