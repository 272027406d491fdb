package dolduk.board;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dolduk.board.Equipment.Form;
import dolduk.board.Equipment.Layer;
import dolduk.board.Equipment.Quantity;
import dolduk.diagnostic.UserError;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FenTextTest {
    private static final Position BOARD = Position.empty(new Size(3, 5))
            .equipped(new Equipment(
                    List.of(
                            piece("K"),
                            piece("R"),
                            piece("P"),
                            piece("+"),
                            Layer.mark("CASTLING", "'"),
                            Layer.mark("EN_PASSANT", "*")),
                    List.of(new Quantity("HAND", Form.HAND), new Quantity("HALF_MOVES", Form.COUNTER)),
                    List.of(),
                    Colour.WHITE));

    private static Layer piece(String sign) {
        return new Layer(sign, true, sign, sign, sign);
    }

    private static Position read(String fen) {
        return FenText.parse(fen, BOARD).position();
    }

    @Test
    void everyFieldArrives() {
        FenText fen = FenText.parse("r1k1r/1+P3/R1K1R[PPr] b Kq d2 7 12", BOARD);
        assertEquals(Colour.BLACK, fen.toMove());
        assertEquals(
                List.of(
                        "  A   B   C   D   E",
                        "3 XR' .   XK  .   XR",
                        "2 .   OP+ .   *   .",
                        "1 OR  .   OK  .   OR'",
                        "HAND: black R=1, white P=2",
                        "HALF_MOVES: 7"),
                Diagram.lines(fen.position(), Coords.GTP));
    }

    @ParameterizedTest
    @ValueSource(strings = {"r1k1r/1+P3/R1K1R[PPr] b KQkq d2 7 1", "4k/5/RRK2[] w B - 0 1"})
    void isWrittenAsItWasRead(String text) {
        assertEquals(text, FenText.parse(text, BOARD).write(1));
    }

    @Test
    void aStoneOfTwoKindsHasNoFen() {
        Position both = read("K4/5/5").withMarks(Map.of("R", List.of(new Point(1, 1))));
        assertNull(new FenText(both, Colour.WHITE).write(1));
    }

    @Test
    void allButTheCounterMakesPositionsDiffer() {
        Position plain = read("2k1r/5/K4 w - - 0 1");
        assertEquals(plain, read("2k1r/5/K4 w - - 9 1"));
        assertEquals(plain.hashCode(), read("2k1r/5/K4 w - - 9 1").hashCode());
        for (String other : List.of("2r1k/5/K4", "2k1r/5/K4[p]", "2k1r/5/K4 w k", "2k1r/5/K4 w - a2", "2k1r/5/+K4")) {
            assertNotEquals(plain, read(other), other);
        }
    }

    @Test
    void aCarriedStoneKeepsItsPiecesAndReplacesAnother() {
        Geometry board = BOARD.geometry();
        assertEquals(read("5/5/4+P"), read("+P4/5/4r").carry(board.index(1, 1), board.index(3, 5)));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "5/5 | has 2 rows",
                "5/4/5 | has 4 points",
                "5/5K/5 | has 6 points",
                "5/Z4/5 | no piece",
                "5/4+/5 | no piece",
                "5/5/5[P | never closed",
                "5/5/5[Z] | no piece",
                "5/5/5 x | not w or b",
                "5/5/K4 w K | castling right",
                "5/5/5 w - j9 | en passant",
                "5/5/5 w - - x | does not belong"
            })
    void eachMistakeIsNamed(String text, String cause) {
        String message =
                assertThrows(UserError.class, () -> read(text)).problem().message();
        assertTrue(message.contains(cause), message);
    }
}
