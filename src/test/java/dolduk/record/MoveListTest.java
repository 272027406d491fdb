package dolduk.record;

import static dolduk.record.Records.moves;
import static dolduk.record.Records.read;
import static dolduk.record.Records.refusal;
import static dolduk.record.Records.warnings;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dolduk.board.Coords;
import dolduk.board.Size;
import dolduk.game.Program;
import dolduk.game.TypedMoves;
import dolduk.record.read.ReadOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MoveListTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "D4 O16 pass B2",
                "d4\r\no16\r\nPASS\r\nb2\r\n",
                "D4, O16, Pass, B2",
                "D4,O16,pass,B2",
                "d4o16 패스 b2",
                "1. D4 2. O16 3. pass 4. B2",
                "1.D4 O16\n2.pass B2",
                "1 D4\n2 O16\n3 pass\n4 B2\n5 resign",
                "1) D4; 2) O16; 3) pass; 4) B2",
                "16,4 4,14 pass 18,2",
                "16,4, 4,14, pass, 18,2",
                "(16, 4) (4, 14) pass (18, 2)",
                "(16,4),(4,14),pass,(18,2)",
                "1. 16,4\n2.4,14\n3 pass\n4 18,2",
                "1: 16,4\n2: 4,14\n3: pass\n4) 18,2",
                "[\"D4\", \"O16\", \"pass\", \"B2\"]",
                "# my game, with C3\nD4 O16 # not E5\n- pass\n- B2",
                "Ｄ４\u3000Ｏ１６\u00A0pass\u200B B2"
            })
    void readsEverySpelling(String text) {
        GameRecord game = read(text);
        assertThat(moves(game)).isEqualTo("D4, O16, pass, B2");
        assertThat(game.warnings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "B B4 W pass B 1,1",
                "black b4\nWhite pass\nBLACK A19",
                "1,B,B4\n2,W,pass\n3,B,A19",
                "B,B4\nW,pass\nB,1,1",
                "흑 B4 백 패스 흑 A19",
                "play b B4\nplay w pass\nplay b A19",
                "B: B4, W: pass, BA19"
            })
    void readsColours(String text) {
        assertThat(moves(read(text))).isEqualTo("B B4, W pass, B A19");
    }

    @Test
    void saysWhenItSkipsATitle() {
        GameRecord game = read("Friday's game\n2021-01-02\n\nD4 Q16\n");
        assertThat(moves(game)).isEqualTo("D4, Q16");
        assertThat(warnings(game)).containsExactly("input:1:1: this is taken for a title");
        assertThatThrownBy(
                        () -> TypedMoves.read("--moves", "title\nD4", Program.load("go"), Size.square(9), Coords.GTP))
                .hasMessage("--moves:1:1: 'title' is not a move");
    }

    @Test
    void followsTheCoordinatesAndSize() {
        assertThat(moves(read("i1 j15", ReadOptions.of(Size.square(15), Coords.RENJU))))
                .isEqualTo("J1, K15");
        assertThat(moves(read("BA1 AA2", ReadOptions.of(Size.square(52), Coords.GTP))))
                .isEqualTo("BA1, AA2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            D4 I5               | 1:4: 'I5' is not a point: there is no column I
            D4 Q 16             | 1:4: 'Q' is not a move
            D4 pas              | 1:4: 'pas' is not a move
            DD/D4               | 1:1: 'DD' is not a move
            D4 3 4              | 1:4: '3' is not a move
            D4 3,4,5            | 1:4: '3,4,5' is not a move
            D4 -1,4             | 1:4: '-1,4' is not a move
            D4 W                | 1:4: 'W' has no move after it
            D4 16               | 1:4: '16' has no move after it
            1. D4 51. C3/2. E5  | 1:7: move number 51 follows number 1
            D4 resign E5        | 1:11: the list goes on after the game has ended
            """)
    void namesThePlaceAndCause(String lines, String message) {
        assertThat(refusal(lines.replace('/', '\n'))).isEqualTo("input:" + message);
    }
}
