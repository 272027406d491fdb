package dolduk.programs;

import static org.assertj.core.api.Assertions.assertThat;

import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.board.Size;
import dolduk.game.Game;
import dolduk.game.Program;
import dolduk.game.RunException;
import dolduk.game.Setup;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A game full of refused, failed and undone turns cannot be told from one that saw only the moves that stood. */
class NoTraceTest {
    /** This program changes every kind of state, displays it all, and only then decides whether to accept the move. */
    private static final String RESTLESS = """
            R(p/q) SEEN(p/q)
            T(p/q)mn
            FIRST:
              get r(a, b) else goto PASS
              call STIR()
            SECOND:
              get r(a, b)
              suppose {
                move q to c-at(a, b)
                call STIR()
              }
            PASS:
              change (q, p)
              goto FIRST
            STIR()
              display TURN, p, SUM, SET, ACT(p), ACT(q), BOARD = LAST, BOARD in SEEN(p), COUNT(SEEN(q))
              rif < R(p/q)i > { display i, R(p/q)i }
              rif < T(p/q)uv > { display u, v, T(p/q)uv }
              move BOARD to LAST
              add BOARD to SEEN(p)+
              move (SUM * 5 + a * 3 + b + 1) % 101 to SUM
              move z-at(a, b) to SET
              move p to at(a, b)
              move r to reACT(q)
              add SET to R(p)+
              add ACT(p) to T(p)++
              rif < at(a, b) ⊆ R(q)i > { delete R(q)i }
              if < at(a, b) ⊆ T(q)uv > { delete T(q)uv }
              if < SUM % 11 = 0 > { delete A(mn) T(p)mn }
              if < SUM % 7 = 0 > { delete A(m) SEEN(p)m R(p)m }
              if < SUM % 5 = 0 > { refuse "unlucky" }
              if < SUM % 37 = 1 > { win p }
              display 100 / (SUM % 13)
            """;

    static Stream<Arguments> programs() {
        return Stream.of(
                Arguments.of("restless", Program.parse("restless.rule", RESTLESS), new Size(3, 3)),
                Arguments.of("go", Plays.program("go"), new Size(2, 3)),
                Arguments.of("positional", Plays.program("go", "KO=positional", "SUICIDE=allowed"), new Size(2, 2)),
                Arguments.of("situational", Plays.program("go", "KO=situational"), new Size(1, 4)),
                Arguments.of("yeoul", Plays.program("yeoul"), new Size(2, 4)),
                Arguments.of("othello", Plays.program("othello"), new Size(4, 4)),
                Arguments.of("renju", Plays.program("gomoku", "RULE=renju"), new Size(6, 6)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("programs")
    void refusedAndUndoneTurnsLeaveNoTrace(String name, Program program, Size size) {
        Random random = new Random(name.hashCode());
        int refused = 0;
        int undone = 0;
        for (int round = 0; round < 20; round++) {
            Game game = program.start(Setup.of(size));
            List<Move> stood = new ArrayList<>();
            for (int action = 0; action < 80; action++) {
                Move move = anyMove(random, size);
                if (random.nextInt(6) == 0 && game.undo()) {
                    stood.remove(stood.size() - 1);
                    undone++;
                } else if (accepts(game, move)) {
                    stood.add(move);
                } else {
                    refused++;
                }
                if (action % 20 == 19) {
                    Game fresh = program.start(Setup.of(size));
                    stood.forEach(kept -> assertThat(fresh.play(kept)).isEmpty());
                    assertThat(appearance(game)).as("%s", stood).isEqualTo(appearance(fresh));
                }
            }
        }
        assertThat(List.of(refused, undone)).allMatch(count -> count > 50);
    }

    private static Move anyMove(Random random, Size size) {
        Move move = random.nextInt(10) == 0
                ? Move.PASS
                : Move.at(new Point(1 + random.nextInt(size.rows()), 1 + random.nextInt(size.columns())));
        return random.nextInt(10) == 0 ? move.by(Colour.WHITE) : move;
    }

    private static boolean accepts(Game game, Move move) {
        try {
            return game.play(move).isEmpty();
        } catch (RunException failed) {
            return false;
        }
    }

    /** Returns all that a caller can observe of the game now, and after each possible next move. */
    private static List<Object> appearance(Game game) {
        List<Object> seen = new ArrayList<>(
                List.of(game.position(), game.next(), game.moves(), game.isOver(), game.result(), game.output()));
        Size size = game.position().size();
        for (int i = 0; i < size.points(); i++) {
            if (accepts(game, Move.at(new Point(i / size.columns() + 1, i % size.columns() + 1)))) {
                seen.add(List.of(i, game.position(), game.result(), game.output()));
                game.undo();
            }
        }
        return seen;
    }
}
