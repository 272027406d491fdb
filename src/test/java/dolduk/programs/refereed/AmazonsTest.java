package dolduk.programs.refereed;

import static dolduk.programs.Plays.program;
import static org.assertj.core.api.Assertions.assertThat;

import dolduk.board.Coords;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.board.Size;
import dolduk.game.Game;
import dolduk.game.Program;
import dolduk.programs.Plays;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class AmazonsTest {
    private static final class Amazons extends PlainRules {
        Amazons(int side, String white, String black) {
            super(Size.square(side));
            mover = 'O';
            for (String name : (white + " " + black).split(" ", -1)) {
                board.put(Coords.RENJU.parse(name, size).orElseThrow(), board.size() < 4 ? 'O' : 'X');
            }
        }

        @Override
        void list(Map<Move, Map<Point, Character>> moves) {
            for (Point from : pieces(board, mover)) {
                for (Point to : reach(board, from)) {
                    Map<Point, Character> after = moved(board, from, to);
                    for (Point arrow : reach(after, to)) {
                        moves.put(Move.of(List.of(from, to, arrow)), with(after, arrow, '#'));
                    }
                }
            }
        }

        private List<Point> reach(Map<Point, Character> on, Point from) {
            List<Point> reach = new ArrayList<>();
            for (int direction = 0; direction < 9; direction++) {
                int down = direction / 3 - 1;
                int right = direction % 3 - 1;
                for (Point to = step(from, down, right); isEmpty(on, to); to = step(to, down, right)) {
                    reach.add(to);
                }
            }
            return reach;
        }
    }

    @Test
    void randomGamesGoAsTheRefereeSays() {
        Program amazons = program("amazons");
        assertThat(PlainRules.compare(amazons, () -> new Amazons(6, "A2 B1 E1 F2", "A5 B6 E6 F5"), 10))
                .containsExactly("B+", "W+");
        assertThat(PlainRules.compare(amazons, () -> new Amazons(10, "A4 D1 G1 J4", "A7 D10 G10 J7"), 1))
                .hasSize(1);
    }

    @Test
    void aRayEndsOnATorus() {
        Game game = Plays.start(program("amazons").withBoard("1 by 4 torus"), "X.O.");
        assertThat(Plays.legal(game)).containsExactly("C1-B1-C1", "C1-B1-D1", "C1-D1-B1", "C1-D1-C1");
    }
}
