package dolduk.record;

import static dolduk.record.Records.games;
import static dolduk.record.Records.moves;
import static dolduk.record.Records.read;
import static dolduk.record.Records.refusal;
import static dolduk.record.Records.stones;
import static dolduk.record.Records.warnings;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dolduk.board.Colour;
import dolduk.board.Size;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the diagrams of Sensei's Library, and numbered moves in any diagram. */
class GoDiagramTest {
    static final String WHOLE = """
            $$W Ko, 4 at 1, 3 pass
            $$ +---------+
            $$ | . X , 1 |
            $$ | B W a . |
            $$ | . 2 # @ |
            $$ +---------+
            $$ [a|SomePage]
            """;
    static final String NUMBERED = """
              A B C D
            3 . X 1 . 3
            2 3 O . . 2
            1 . 2 . . 1
            """;

    @Test
    void readsTheStonesTheSideAndThenTheMoves() {
        for (String text : List.of(
                WHOLE,
                WHOLE.replace("\n", "\r\n\r\n"),
                "Look:\n[go]" + WHOLE.strip() + "[/go]\nWhy?",
                WHOLE.replaceAll("(?<=[|.X,1BWa2#@]) (?=.*\\|)", ""))) {
            GameRecord game = read(text);
            assertThat(game.size()).as(text).isEqualTo(new Size(3, 4));
            assertThat(stones(game, Colour.BLACK)).isEqualTo("B3 A2 C1");
            assertThat(stones(game, Colour.WHITE)).isEqualTo("B2 D1");
            assertThat(game.toMove()).isEqualTo(Colour.WHITE);
            assertThat(moves(game)).isEqualTo("D3, B1, pass, D3");
            assertThat(game.warnings()).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            $$B/$$ -----/$$ | . X/$$ | . .            ; 19x19 ; B19
            $$B9/$$ . X |/$$ . . |/$$ ----+           ; 9x9   ; J2
            $$c13 side/$$ . X ./$$ . . ./$$ -----     ; 13x13 ; G2
            $$ ---------/$$ | . . X |/$$ | . . . |    ; 3x3   ; C3
            """)
    void theEdgesPlaceAPartOfTheBoard(String lines, String size, String black) {
        GameRecord game = read(lines.replace('/', '\n'));
        assertThat(game.size()).hasToString(size);
        assertThat(stones(game, Colour.BLACK)).isEqualTo(black);
        assertThat(game.warnings()).hasSize(lines.contains("side") ? 1 : 0);
    }

    @Test
    void aCaptionCountsFromTheNumberThatItGives() {
        assertThat(moves(read("$$Bm41 43 at a\n$$ ----\n$$ | 1 2 a 4"))).isEqualTo("A19, B19, C19, D19");
        assertThat(moves(read("$$B\n$$ ----\n$$ | 1 2 3 4 5 6 7 8 9 0 ."))).endsWith("J19, K19");
    }

    @Test
    void eachDiagramOfAPageIsAGame() {
        assertThat(games((WHOLE + WHOLE.replace(", 3 pass", "") + "\nThen:\n" + WHOLE.replace("X", "!")
                                + "\n$$ ---\n$$ | 1 .")
                        .getBytes(UTF_8)))
                .containsExactly(
                        "D3, B1, pass, D3",
                        "input:8:9: move 4 is shown, but move 3 is not",
                        "input:19:8: '!' is not a point of a diagram",
                        "A19");
        assertThat(refusal(WHOLE.replace("a . |", "a |")))
                .isEqualTo("input:4:3: row 2 has 3 points, but the first has 4");
        assertThat(refusal(WHOLE.replace("at 1", "at b")))
                .isEqualTo("input:1:9: the diagram has no one point marked b");
    }

    @Test
    void anyDiagramMayNumberItsMoves() {
        assertThat(moves(read(NUMBERED))).isEqualTo("C3, B1, A2");
        assertThat(stones(read(NUMBERED), Colour.WHITE)).isEqualTo("B2");
        assertThat(moves(read("1 2 3\n. X .\n".replace("1 2 3", "2 1 3") + ". . O")))
                .isEqualTo("B3, A3, C3");
        assertThat(read(". 12 .\n13 X .\n. . .").firstSide()).isEqualTo(Colour.WHITE);
        assertThat(refusal(NUMBERED.replace("2 3 O", "2 4 O")))
                .isEqualTo("input:3:3: move 4 is shown, but move 3 is not");
        assertThat(refusal(NUMBERED.replace("2 3 O", "2 1 O"))).isEqualTo("input:3:3: move 1 is shown twice");
    }

    @Test
    void onlyLetteredColumnsMakeTheRowNumbersNames() {
        assertThat(stones(read("  a b c\n1 X . .\n2 . . .\n3 . . ."), Colour.BLACK))
                .isEqualTo("A1");
        assertThat(stones(read("  1 2 3\n1 X . .\n2 . . .\n3 . . ."), Colour.BLACK))
                .isEqualTo("A3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1\n12 7\n", "2\n1 2\n", "0\n", "\n1\n1 1"})
    void anAnswerBelowAWholeBoardIsNotARow(String answer) {
        GameRecord game = read(("0 ".repeat(19) + "\n").repeat(19) + answer);
        assertThat(game.size()).isEqualTo(Size.square(19));
        assertThat(warnings(game)).singleElement().asString().endsWith("the text after the board is not read");
    }

    @Test
    void aLastRowThatIsCutShortIsStillAnError() {
        assertThat(refusal(("0 ".repeat(19) + "\n").repeat(18) + "0 1")).contains("row 19 has 2 points");
    }
}
