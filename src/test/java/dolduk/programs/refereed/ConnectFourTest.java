package dolduk.programs.refereed;

import static dolduk.programs.Plays.program;
import static org.assertj.core.api.Assertions.assertThat;

import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.board.Size;
import dolduk.game.Program;
import dolduk.programs.Plays;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class ConnectFourTest {
    private static final class ConnectFour extends PlainRules {
        private static final int[][] DIRECTIONS = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

        private final int length;

        ConnectFour(Size size, int length) {
            super(size);
            this.length = length;
        }

        @Override
        void list(Map<Move, Map<Point, Character>> moves) {
            for (int column = 1; column <= size.columns(); column++) {
                Point disc = new Point(0, column);
                while (isEmpty(board, step(disc, 1, 0))) {
                    disc = step(disc, 1, 0);
                }
                if (disc.row() > 0) {
                    moves.put(Move.at(disc), with(board, disc, mover));
                }
            }
        }

        @Override
        @Nullable
        String result() {
            for (Point disc : pieces(board, other())) {
                for (int[] way : DIRECTIONS) {
                    if (chain(board, disc, new int[][] {way}).size() >= length) {
                        return win(other());
                    }
                }
            }
            return board.size() == size.points() ? "0" : null;
        }
    }

    @Test
    void randomGamesGoAsTheRefereeSays() {
        Program program = program("connect-four");
        assertThat(program.size()).isEqualTo(new Size(6, 7));
        assertThat(PlainRules.compare(program, () -> new ConnectFour(program.size(), 4), 30))
                .contains("B+", "W+");
        assertThat(PlainRules.compare(program, () -> new ConnectFour(new Size(4, 5), 4), 30))
                .contains("0");
    }

    @Test
    void anyBoardAndLengthWillDo() {
        Program three = program("connect-four", "LENGTH=3");
        assertThat(PlainRules.compare(three, () -> new ConnectFour(new Size(9, 12), 3), 10))
                .containsExactly("B+", "W+");
        assertThat(PlainRules.compare(three, () -> new ConnectFour(new Size(5, 1), 3), 1))
                .containsExactly("0");
    }

    @Test
    void aDiscThatWouldFallIsToldWhereItMayLand() {
        assertThat(Plays.refusal(Plays.play(program("connect-four").start(), "D1"), "D3")
                        .reason())
                .contains("D2, A1, B1");
    }
}
