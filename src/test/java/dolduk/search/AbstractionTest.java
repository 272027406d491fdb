package dolduk.search;

import static org.assertj.core.api.Assertions.assertThat;

import dolduk.board.Coords;
import dolduk.board.Diagram;
import dolduk.game.Program;
import dolduk.game.RunException;
import dolduk.game.Setup;
import dolduk.programs.Plays;
import dolduk.runtime.engine.DeepThread;
import dolduk.runtime.engine.Engine;
import dolduk.runtime.engine.MoveCursor;
import dolduk.runtime.engine.RunError;
import dolduk.runtime.engine.StateKey;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Plays random games, and checks that wherever a key comes up again, every move has the same verdict and result as before
 * and leads to the same key. That is all that the searches rely on.
 */
class AbstractionTest {
    private static final int PROGRAMS = Integer.getInteger("programs", 250);

    private static final class Check {
        private final Engine engine;

        private final Map<String, List<String>> futures = new HashMap<>();
        private final Map<String, List<Integer>> firstGames = new HashMap<>();
        /** This counts how often a key was reached again by different moves. */
        private int merged;

        Check(StartingPoint start) {
            engine = start.game().engine();
        }

        private String key() {
            StateKey key = new StateKey();
            key.board(engine.position());
            engine.writeState(key);
            return Arrays.toString(Arrays.copyOf(key.words(), key.length()));
        }

        /** Checks the current state against earlier visits to its key, and returns its legal moves. */
        private List<Integer> compare(List<Integer> game, String description) {
            List<Integer> legal = new ArrayList<>();
            List<String> future = new ArrayList<>();
            for (MoveCursor moves = engine.moves(); moves.playNext(); ) {
                legal.add(moves.code());
                future.add(moves.move() + " " + engine.position() + engine.ending() + key()
                        + Diagram.lines(engine.position(), Coords.GTP));
            }
            List<String> before = futures.putIfAbsent(key(), future);
            List<Integer> first = firstGames.putIfAbsent(key(), List.copyOf(game));
            if (before != null && !game.equals(first)) {
                merged++;
                assertThat(future)
                        .as("%s and %s under%n%s", first, game, description)
                        .isEqualTo(before);
            }
            return legal;
        }

        int play(int games, int length, String description) {
            Random random = new Random(5);
            for (int i = 0; i < games; i++) {
                List<Integer> game = new ArrayList<>();
                while (game.size() < length) {
                    List<Integer> legal = compare(game, description);
                    if (legal.isEmpty()) {
                        break;
                    }
                    game.add(legal.get(random.nextInt(legal.size())));
                    engine.play(game.get(game.size() - 1));
                }
                game.forEach(move -> engine.undo());
            }
            return merged;
        }
    }

    @ParameterizedTest
    @CsvSource({
        "yeoul, 2, 3,",
        "yeoul, 1, 5,",
        "go, 2, 3, KO=simple",
        "go, 2, 2, KO=positional",
        "go, 1, 4, KO=situational"
    })
    void shippedPrograms(String name, int rows, int columns, String option) {
        StartingPoint start = option == null ? Starts.of(name, rows, columns) : Starts.of(name, rows, columns, option);
        assertThat(DeepThread.call(() -> new Check(start).play(400, 30, name))).isGreaterThan(20);
    }

    /** A move on the first, second or third point runs one of three statements; a pass then shows what they left. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        add at(1, 1) to R(p)+  | add at(1, 2) to R(p)+  | if < R(p)i > { delete R(p)i } | if < R(p)i > { score i, 0 }
        add at(1, 1) to R(p)+  | add at(1, 2) to R(p)+  | if < R(p)i > { delete R(p)i } | if < k in 2..2 And R(p)k > { win p }
        add at(1, 1) to R(p)+  | add at(1, 2) to R(p)+  | if < R(p)i > { delete R(p)i } | if < R(p)i > { delete R(p)i; add at(1, 3) to R(p)+; delete R(p)i }; score COUNT(R(p)), 0
        add at(1, 1) to T(p)++ | add at(1, 1) to U(p)++ | add at(1, 1) to T(p)++; add at(1, 1) to U(p)++ | if < T(p)uv > { score n-U(p)uv, 0 }
        add at(1, 1) to T(p)++ | display a              | display b                     | if < T(p)uv > { score u, 0 }
        add at(1, 1) to T(p)++ | display a              | display b                     | if < k in 2..2 And T(p)kn > { win p }
        add BOARD to H(p)+     | delete H(p)            | display b                     | score TIMES(BOARD, H(p)), 0
            move 1 to CLOCK        | move 0 to CLOCK        | display b                     | score CLOCK, 0
            move at(1, 1) to X     | move {} to X           | display b                     | call ALIASED(R(p)m)
        """)
    void whatTellsTwoStatesApartIsKept(String first, String second, String third, String pass) {
        String text =
                ("board 1 by 3; counter CLOCK; R(p/q) H(p/q); T(p/q)mn U(p/q)mn; move {} to X; L:; get r(a, b) else goto PASS"
                                + "; if < b = 1 > { " + first + " }; if < b = 2 > { " + second + " }; if < b = 3 > { "
                                + third
                                + " }; goto L; PASS:; " + pass
                                + "; draw; ALIASED(Q(p)m); add X to R(p)+; score n-Q(p), 0;")
                        .replace(";", "\n");
        assertThat(DeepThread.call(() -> new Check(Starts.written(text)).play(150, 5, text)))
                .isPositive();
    }

    @ParameterizedTest
    @CsvSource({"yeoul, 2 by 3 torus", "yeoul, triangle 3", "go, hexagon 2", "go, 2 by 2 diagonal", "hex, 2 by 3 hex"})
    void otherBoards(String name, String board) {
        Program program = Plays.program(name).withBoard(board);
        StartingPoint start = StartingPoint.of(program, Setup.of(program.size()));
        assertThat(DeepThread.call(() -> new Check(start).play(200, 30, name))).isGreaterThan(20);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void generatedProgramsWithParts(boolean pieces) {
        int merging = DeepThread.call(() -> {
            int count = 0;
            for (int seed = 0; seed < PROGRAMS; seed++) {
                RandomRules rules = new RandomRules(seed * 7919L);
                String text = pieces ? rules.programWithPieces() : rules.programWithParts();
                try {
                    count += new Check(Starts.written(text)).play(30, 8, text) > 20 ? 1 : 0;
                } catch (RunError | RunException failure) {
                    assertThat(failure).as(text).hasMessageContaining("the set after of cannot end the game");
                }
            }
            return count;
        });
        assertThat(merging).as("programs whose states merge often").isGreaterThan(PROGRAMS / 2);
    }

    @Test
    void generatedPrograms() {
        int merging = DeepThread.call(() -> {
            int count = 0;
            for (int seed = 0; seed < PROGRAMS; seed++) {
                String text = new RandomRules(seed * 7919L).program();
                count += new Check(Starts.written(text)).play(40, 12, text) > 20 ? 1 : 0;
            }
            return count;
        });
        assertThat(merging).as("programs whose states merge often").isGreaterThan(PROGRAMS / 2);
    }
}
