package dolduk.runtime.interpreter;

import static org.assertj.core.api.Assertions.assertThat;

import dolduk.app.cli.Cli;
import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.board.Size;
import dolduk.game.Program;
import dolduk.game.Setup;
import dolduk.runtime.engine.Engine;
import dolduk.runtime.engine.LongMoveTable;
import dolduk.runtime.engine.MoveCursor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MoveCodesTest {
    /** A move is a point and then up to eleven words, so the shorter moves are packed and the longer ones are not. */
    private static final String CHANT = """
            board 2 by 2
            MOVE:
              get r(a, b)
              move p to r(a, b)
              move 0 to N
            MORE:
              add 1 to N
              if < N = 12 > { goto NEXT }
              then get "more" goto MORE Or "stop" goto NEXT
            NEXT:
              change (q, p)
              if < TURN = 3 > { win q }
              goto MOVE
            """;

    @Test
    void threePartsOnALargeBoardNeedNoTable() throws IOException {
        Program amazons = Program.load("amazons");
        Map<Integer, Move> moves = codes(started(amazons, Size.square(20)));
        Engine stranger = started(amazons, Size.square(20));
        assertThat(moves).hasSizeGreaterThan(2176);
        moves.forEach((code, move) -> assertThat(stranger.move(code)).isEqualTo(move));
    }

    @Test
    void enginesThatShareATableAgreeOnMovesOfAnyLength() {
        Program chant = Program.parse("chant", CHANT);
        Engine first = started(chant, Size.square(2));
        Engine second = started(chant, Size.square(2));
        LongMoveTable table = new LongMoveTable();
        first.useLongMoveTable(table);
        second.useLongMoveTable(table);
        Map<Integer, Move> moves = codes(first);
        assertThat(moves).hasSize(4 * 12);
        assertThat(table.parts(0)).hasSizeGreaterThan(8);
        moves.forEach((code, move) -> {
            assertThat(second.move(code)).isEqualTo(move);
            assertThat(second.code(move)).isEqualTo(code);
        });
    }

    @Test
    void searchesOnSeveralThreadsShareLongMoves(@TempDir Path folder) throws IOException {
        String chant = Files.writeString(folder.resolve("chant.rule"), CHANT).toString();
        // There are 4, 3 and then 2 points to play, each with 12 ways to go on, and the third move wins.
        assertThat(Cli.dolduk("count", chant, "--threads", "2").out()).contains("41,472");
        assertThat(Cli.dolduk("solve", chant, "--threads", "2").exitCode()).isZero();
        Cli.Result match = Cli.dolduk("match", chant, "--games", "4", "--threads", "2");
        assertThat(match.exitCode()).as(match.err()).isZero();
    }

    private static Engine started(Program program, Size size) {
        Engine engine = Setup.of(size).newEngine(program);
        engine.start(Colour.BLACK, null);
        return engine;
    }

    private static Map<Integer, Move> codes(Engine engine) {
        Map<Integer, Move> moves = new HashMap<>();
        for (MoveCursor cursor = engine.moves(); cursor.playNext(); ) {
            assertThat(moves.put(cursor.code(), cursor.move())).isNull();
        }
        return moves;
    }
}
