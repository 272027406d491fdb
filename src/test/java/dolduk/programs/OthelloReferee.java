package dolduk.programs;

import dolduk.board.Point;
import dolduk.board.Size;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

final class OthelloReferee extends Oracle {
    private static final int[][] DIRECTIONS = {{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}};

    OthelloReferee(int side) {
        super(Size.square(side));
        int half = side / 2;
        put(new Point(half, half), 'O');
        put(new Point(half + 1, half + 1), 'O');
        put(new Point(half, half + 1), 'X');
        put(new Point(half + 1, half), 'X');
    }

    @Override
    @Nullable
    String objection(@Nullable Point point) {
        if (point == null) {
            return canMove(mover, other()) ? "a side may pass only" : null;
        }
        return flips(point, mover, other()).isEmpty() ? "a move must turn over" : null;
    }

    @Override
    void apply(@Nullable Point point) {
        if (point != null) {
            flips(point, mover, other()).forEach(disc -> put(disc, mover));
            put(point, mover);
        }
        if (!canMove('X', 'O') && !canMove('O', 'X')) {
            int lead = count('X') - count('O');
            result = margin(lead + Integer.signum(lead) * count(EMPTY));
        }
    }

    private boolean canMove(char own, char enemy) {
        return points().stream()
                .anyMatch(
                        point -> at(point) == EMPTY && !flips(point, own, enemy).isEmpty());
    }

    private List<Point> flips(Point point, char own, char enemy) {
        List<Point> flips = new ArrayList<>();
        for (int[] direction : DIRECTIONS) {
            int reach = 1;
            while (at(step(point, direction, reach)) == enemy) {
                reach++;
            }
            if (at(step(point, direction, reach)) == own) {
                for (int i = 1; i < reach; i++) {
                    flips.add(step(point, direction, i));
                }
            }
        }
        return flips;
    }
}
