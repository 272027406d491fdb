package dolduk.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dolduk.board.Colour;
import dolduk.board.Coords;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.board.Size;
import dolduk.board.Word;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests the public API on other boards, and on moves with parts. */
class ShapesAndPartsTest {
    private static final Point CORNER = new Point(1, 1);
    private static final Point TOP = new Point(1, 2);
    private static final Point CENTRE = new Point(2, 2);
    private static final Program STEPS = Program.parse("steps", """
            board hexagon 2
            show LEFT as "~"
            MOVE:
              get r(a, b) Or "skip" goto NEXT
              then get r(y, x)of c-at(a, b) Or "stay" goto NEXT
              add at(a, b) to LEFT
              move p to at(y, x)
            NEXT:
              change (q, p)
              goto MOVE
            """);

    @Test
    void aMoveIsAValueMadeOfItsParts() {
        Move move = Move.of(List.of(TOP, CENTRE, new Word("Queen")));
        assertThat(move)
                .isEqualTo(Move.of(List.of(new Point(1, 2), new Point(2, 2), new Word("queen"))))
                .isNotEqualTo(Move.of(List.of(CORNER, CENTRE, new Word("queen"))))
                .isNotEqualTo(move.by(Colour.WHITE));
        assertThat(move.by(Colour.WHITE).parts()).containsExactly(TOP, CENTRE, new Word("queen"));
        assertThat(move.point()).isEqualTo(CENTRE);
        assertThat(Move.of(List.of(TOP))).isEqualTo(Move.at(TOP));
        assertThat(Move.of(List.of(new Word("PASS")))).isEqualTo(Move.PASS);
        assertThat(Move.of(List.of(new Word("swap"))))
                .extracting(Move::point, Move::isPass)
                .containsExactly(null, false);
        assertThatIllegalArgumentException().isThrownBy(() -> Move.of(List.of()));
        assertThatIllegalArgumentException().isThrownBy(() -> new Word("a1"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        d1-d7/g7     | D1-D7-G7
        X1xX2XX3     | X1-X2-X3
        e7-e8-Queen  | E7-E8-queen
        26,1x25,2    | A1-B2
        box          | box
        D1-          |
        D1--D2       |
        D1xqueen     |
        I1-A1        |
        """)
    void aMoveIsReadAndWritten(String text, String written) {
        Size size = Size.square(26);
        assertThat(Coords.GTP
                        .parseMove(text, size)
                        .map(move -> Coords.GTP.format(move, size))
                        .orElse(null))
                .isEqualTo(written);
    }

    @Test
    void aGameTakesWholeMovesAndKeepsItsMarks() {
        Game game = STEPS.start();
        // The moves are 12 pairs of neighbours in both directions, staying on any of 7 points, and
        // the skip.
        assertThat(game.legalMoves()).hasSize(24 + 7 + 1);
        assertThat(game.play(Move.at(TOP)).orElseThrow().place().line()).isEqualTo(5);
        assertThat(game.play(Move.of(List.of(TOP, CENTRE)))).isEmpty();
        assertThat(game.position().rows()).containsExactly(" ..", ".X.", ".. ");
        assertThat(game.marks()).isEqualTo(Map.of("~", List.of(TOP)));
        assertThat(game.moves()).isEqualTo(1);
        game.undo();
        assertThat(game.marks()).isEqualTo(Map.of("~", List.of()));
    }

    @Test
    void aSetupGivesTheSizeAndTheProgramTheShape() {
        Position position = STEPS.start(Setup.of(Size.square(5))).position();
        assertThat(position.rows()).containsExactly("  ...", " ....", ".....", ".... ", "...  ");
        assertThat(position.contains(TOP)).isFalse();
        Position cornered = Position.empty(Size.square(3)).with(Colour.BLACK, List.of(CORNER));
        assertThatIllegalArgumentException().isThrownBy(() -> STEPS.start(Setup.of(Size.square(4))));
        assertThatIllegalArgumentException().isThrownBy(() -> STEPS.start(Setup.of(cornered)));
        assertThatIllegalArgumentException().isThrownBy(() -> STEPS.start().setPosition(cornered));
    }

    @Test
    void theBoardIsReplacedInACopy() {
        Program torus = STEPS.withBoard("3 by 4 torus");
        assertThat(torus.start().legalMoves()).hasSize(12 * 5 + 1);
        assertThat(STEPS.size()).isEqualTo(Size.square(3));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> STEPS.withBoard("round"))
                .withMessage("'round' is no board");
    }

    @Test
    void wordsLinesAndNeighboursHaveLimits() {
        StringBuilder words = new StringBuilder("L:\nget r(a, b)");
        for (int i = 0; i < 1000; i++) {
            words.append(" Or \"").appendCodePoint('가' + i).append("\" goto L");
        }
        Game game =
                Program.parse("words", "board 1 by 1\n" + words + "\ngoto L").start();
        assertThat(game.legalMoves()).hasSize(1001).allMatch(game::isLegal);
        assertRejected(words + " Or \"more\" goto L", "at most 1,000 different words");

        assertThat(Program.parse("lines", "line A1 A2\n".repeat(10_000) + "display COUNT(LINES(ALL(r)))")
                        .start()
                        .output())
                .containsExactly("10000");
        assertRejected("line A1 A2\n".repeat(10_001), "at most 10,000 lines");

        StringBuilder star = new StringBuilder();
        for (int i = 0; i < 64; i++) {
            star.append("line A1 " + "BCDE".charAt(i / 16) + (i % 16 + 1) + "\n");
        }
        assertThat(Program.parse("star", star + "display n-c-at(19, 1)").start().output())
                .containsExactly("64");
        assertRejected(star + "line A2 A1", "at most 64 neighbours");
    }

    private static void assertRejected(String text, String message) {
        assertThatThrownBy(() -> Program.parse("t", text))
                .isInstanceOf(ProgramException.class)
                .hasMessageContaining(message);
    }
}
