package dolduk.record;

import static dolduk.record.Records.USUAL;
import static dolduk.record.Records.games;
import static dolduk.record.Records.moves;
import static dolduk.record.Records.read;
import static dolduk.record.Records.refusal;
import static dolduk.record.Records.stones;
import static dolduk.record.Records.warnings;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dolduk.board.Colour;
import dolduk.board.Coords;
import dolduk.board.Point;
import dolduk.board.Size;
import dolduk.diagnostic.UserError;
import dolduk.record.read.ReadOptions;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SgfTest {
    private static final String TWO_MOVES = "B C7, W G3";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "(;SZ[9];B[cc];W[gg])",
                "\uFEFF ( ; SZ [9]\r\n; B [cc]\r; W\n[g\ng] ) \u001a",
                "From: a friend (see B[aa]) (;-)\n\n(;SZ[9];B[cc];W[gg])\n-- bye (really)",
                "(SZ[9];B[cc];W[gg])",
                "(;SiZe[9];Black[cc];White[gg])",
                "(;sz[9];b[cc];w[gg])",
                "(;SZ[9];B[CC];W[GG])",
                "(;SZ[9](;B[cc](;W[gg])(;W[aa]))(;B[bb];W[dd]))",
                "(;SZ[9];B[cc]W[gg]))",
                "(;;SZ[9];;B[cc];W[gg];)",
                "(;SZ[9]C[dir\\\\];B[cc];W[gg])",
                "(;SZ[9]C[not \\];B[aa\\] a move];B[cc];W[gg])",
                "(;SZ[9]C[a (;B[aa\\]) game];B[cc];W[gg])",
                "(;SZ[9]C[ann [3k]: hi\nbob [2d]: hello :])];B[cc]C[(=6 [points)];W[gg])",
                "(;SZ[9]MULTIGOGM[1]LZ2[x]KGS_DE[];B[cc];W[gg])",
                "(;SZ[9]\\r\\nPB[x]\\r\\n;B[cc]\\r\\n;W[gg]\\r\\n)",
                "(;PB[x]\u00A0SZ[9]\u200B;B[cc]C[y]\u3000;W[gg])",
                "(;SZ[9]\n\u001b[32mC[green]\u001b[0m\n;B[cc]\u001b[1;31mC[red]\u001b(B\u001b[m;W[gg])",
                "(;SZ[9];\u001b[01;31m\u001b[KB\u001b[m\u001b[K[cc];W[\u001b[38:5:2mgg\u001b[0m])",
                "(;SZ[9]C[ann [3k]: hi]\\r\\n;B[cc]C[better is B[aa] here];W[gg])",
                "(;SZ[9];B[cc](;W[gg])(;W[aa] oops ?))"
            })
    void readsWhatEditorsSave(String sgf) {
        assertThat(games(sgf.getBytes(UTF_8))).containsExactly(TWO_MOVES);
        assertThat(read(sgf).warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "Shift_JIS, 表",
        "Shift_JIS, ゾ",
        "Shift_JIS, 表ゾ能",
        "Shift_JIS, 表\\]の",
        "Shift_JIS, ゾーン 表\\\\",
        "Shift_JIS, ｱ表",
        "Shift_JIS, ｱゾ",
        "Shift_JIS, ゾB[aa\\] good",
        "Big5, 許",
        "Big5, 也",
        "Big5, 成功也好",
        "GBK, 乗",
        "GBK, 乚 乗",
        "x-windows-949, 똠방",
        "x-windows-949, [흑\\] 좋다",
        "x-windows-949, 가\\];B[aa\\]",
        "UTF-8, 가\\];B[aa\\]",
        "UTF-8, Ann [3段\\] Bob [2段\\]: hi",
        "GBK, Ann [3段\\] Bob [2段\\]: hi",
        "x-UTF-16LE-BOM, 表",
        "UTF-16, 表",
        "ISO-8859-1, José"
    })
    void noEncodingHidesAMove(String charset, String name) {
        for (String declared : List.of("", "CA[" + charset + "]", "CA[UTF-8]", "CA[Shift_JIS]", "CA[nonsense]")) {
            String sgf = "(;" + declared + "PW[" + name + "]SZ[9]PB[" + name + "];B[cc]C[" + name + "];W[gg]C[" + name
                    + "])\nthe end";
            assertThat(games(sgf.getBytes(Charset.forName(charset)))).containsExactly(TWO_MOVES);
        }
    }

    @ParameterizedTest
    @CsvSource({"Shift_JIS, 表ソゾ評ｱあ縺", "GBK, 乗乚淺淽围棋", "Big5, 許功也包圍棋", "x-windows-949, 똠흑백", "UTF-8, 表ゾ흑é"})
    void anyEscapedTextLeavesTheMovesAlone(String charset, String letters) {
        Random random = new Random(1);
        for (int trial = 0; trial < 2000; trial++) {
            String sgf = "(;%sPW[%s]SZ[9]PB[%s];B[cc]C[%s];W[gg]C[%s])"
                    .formatted(
                            trial % 2 == 0 ? "" : "CA[" + charset + "]",
                            words(letters, random),
                            words(letters, random),
                            words(letters, random),
                            words(letters, random));
            GameRecord game = read(sgf.getBytes(Charset.forName(charset)), USUAL);
            assertThat(moves(game)).as(sgf).isEqualTo(TWO_MOVES);
            assertThat(warnings(game)).as(sgf).isEmpty();
        }
    }

    private static String words(String letters, Random random) {
        List<String> marks = List.of("\\]", "\\\\", "[", " ", "x", ";", ")", "[3k\\]");
        StringBuilder text = new StringBuilder();
        for (int count = 1 + random.nextInt(5); count > 0; count--) {
            text.append(
                    random.nextInt(3) == 0
                            ? marks.get(random.nextInt(marks.size()))
                            : letters.charAt(random.nextInt(letters.length())));
        }
        return text.toString();
    }

    @Test
    void caSettlesBytesThatAreAlsoUtf8() {
        Charset shiftJis = Charset.forName("Shift_JIS");
        assertThat(games("(;CA[Shift_JIS]SZ[9]PB[縺表];B[cc];W[gg])".getBytes(shiftJis)))
                .containsExactly(TWO_MOVES);
        assertThat(read("(;SZ[9]PB[縺表];B[cc];W[gg])".getBytes(shiftJis), USUAL).warnings())
                .hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (;C[no end;B[cc];W[gg])        | 12
            (;C[dir\\];B[cc];W[gg])        | 11
            (;C[돌\\]; B [];W[gg])         | 10
            (;C[x][0m;B[cc];W[gg])         | 11
            (;C[x];Bcc];W[gg])             | 7
            (;C[x];[cc];W[gg])             | 7
            (;PB[Kim SZ[9];W[gg])          | 10
            (;PB[Kim AB[aa:bb][cc];W[gg])  | 10
            """)
    void aValueThatRunsOnIsNeverSilent(String sgf, int column) {
        assertThat(warnings(read(sgf)))
                .containsExactly("input:1:" + column + ": this is inside the value before it, so it is read as text");
    }

    @Test
    void readsANameCutInTheMiddleOfACharacter() {
        assertThat(games("(;PB[\u00B0\u00A1\u00B0]SZ[9];B[cc];W[gg])".getBytes(ISO_8859_1)))
                .containsExactly(TWO_MOVES);
    }

    @Test
    void readsAWriterThatEscapesSecondBytes() {
        assertThat(games("(;SZ[9]PB[\u0095\\\\];B[cc];W[gg])".getBytes(ISO_8859_1)))
                .containsExactly(TWO_MOVES);
    }

    @Test
    void anEncodingThatIsAskedForMustFit() {
        byte[] bytes = "(;SZ[9]PB[表];B[cc];W[gg])".getBytes(Charset.forName("Shift_JIS"));
        assertThat(moves(read(bytes, encoded("Shift_JIS")))).isEqualTo(TWO_MOVES);
        assertThatThrownBy(() -> read(bytes, encoded("UTF-8")))
                .hasMessage("input:1:11: the file cannot be read as UTF-8");
    }

    private static ReadOptions encoded(String charset) {
        return new ReadOptions(new BoardHints(USUAL.board().size(), false, Coords.GTP), null, Charset.forName(charset));
    }

    @Test
    void readsSizes() {
        assertThat(read("(;B[aa])").size()).isEqualTo(Size.square(19));
        assertThat(read("(;GM[4];B[aa])").size()).isEqualTo(Size.square(15));
        assertThat(read("(;AB[ak]SZ[7:11])").size()).isEqualTo(new Size(11, 7));
        assertThat(moves(read("(;SZ[52];B[Za];W[aZ])"))).isEqualTo("B BB52, W A1");
    }

    @Test
    void aFixedSizeFillsInButNeverOverrides() {
        ReadOptions nine = new ReadOptions(new BoardHints(Size.square(9), true, Coords.GTP), null, null);
        assertThat(moves(read("(;B[cc];W[gg])", nine))).isEqualTo(TWO_MOVES);
        assertThatThrownBy(() -> read("(;SZ[13])", nine)).hasMessage("input: the board is 13x13, but --size says 9x9");
    }

    @Test
    void ttIsAPassOnlyWhereItIsNoPoint() {
        assertThat(moves(read("(;SZ[19];B[];W[tt])"))).isEqualTo("B pass, W pass");
        assertThat(moves(read("(;SZ[21];B[];W[tt])"))).isEqualTo("B pass, W U2");
    }

    @Test
    void setupsBeforeTheFirstMoveAreTheStart() {
        GameRecord game = read("(;SZ[9]AB[aa:cb];AE[ba]AW[ii]PL[W];W[ee];AE[aa]AB[dd];B[ff])");
        assertThat(stones(game, Colour.BLACK)).isEqualTo("A9 C9 A8 B8 C8");
        assertThat(stones(game, Colour.WHITE)).isEqualTo("J1");
        assertThat(game.toMove()).isEqualTo(Colour.WHITE);
        assertThat(game.steps())
                .hasSize(3)
                .element(1)
                .isEqualTo(new RecordEntry.Setup(List.of(new Point(4, 4)), List.of(), List.of(new Point(1, 1))));
    }

    @Test
    void theFirstSideIsPlThenTheFirstMoveThenBlack() {
        assertThat(read("(;PL[B];W[aa])").firstSide()).isEqualTo(Colour.BLACK);
        assertThat(read("(;HA[2]AB[dp][pd];W[aa])").firstSide()).isEqualTo(Colour.WHITE);
        assertThat(read("(;)").firstSide()).isEqualTo(Colour.BLACK);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            KM[6.5]        | 6.5  | 0
            KM[-5,5]       | -5.5 | 0
            KM[]           | 0    | 0
            KO[6.5]        | 6.5  | 0
            KO[6.5]KM[0.5] | 0.5  | 0
            KO[黒6目半]    | 6.5  | 0
            KM[5집]        | 5    | 0
            KM[375]        | 7.5  | 1
            KM[650]        | 6.5  | 1
            KM[NaN]        | 0    | 1
            """)
    void readsKomi(String property, double komi, int warnings) {
        GameRecord game = read("(;" + property + ")");
        assertThat(game.komi()).isEqualTo(komi);
        assertThat(game.warnings()).hasSize(warnings);
    }

    @Test
    void warnsOfWhatMayBeMissing() {
        assertThat(warnings(read("(;B[aa];W[bb]")))
                .containsExactly("input:1:1: this game has no closing ), so it may have been cut short");
        assertThat(warnings(read("(;HA[4];W[bb])")))
                .containsExactly("input:1:6: the game has a handicap, but no stones are set up for it");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            (;SZ[53])                 | 1:6: '53' is not a board size from 1 to 52
            (;SZ[9];SZ[13])           | 1:12: the game's board is already 9x9
            (;GM[3])                  | 1:6: this is a record of another game
            (;C[돌둑];B[D4])          | 1:11: 'D4' is not a point
            (;SZ[9]AB[aa:jj])         | 1:11: 'aa:jj' is off the 9x9 board
            (;AB[aa]AW[aa])           | 1:6: this node sets up aa in both colours
            (;PL[x])                  | 1:6: 'x' is not a side
            (;B[aa][bb])              | 1:9: a move has one point
            (;B[aa];W[b               | 1:9: this value has no closing ]
            (;B[aa];W;B[cc])          | 1:9: expected a property
            (;PB[x] junk? SZ[9])      | 1:9: expected a property
            (;C[x] junk? ;B[aa])      | 1:8: expected a property
            (;B[aa]);W[bb])           | 1:8: this ) ends the game, but moves follow it
            """)
    void namesThePlaceAndCause(String sgf, String message) {
        assertThat(refusal(sgf)).startsWith("input:" + message);
    }

    @Test
    void showsTheFaultWithoutItsControlCodes() {
        assertThatThrownBy(() -> read("(;SZ[9]\r\nC[\u001b[2J돌];B[a1])"))
                .isInstanceOfSatisfying(
                        UserError.class, e -> assertThat(e.problem()).hasToString("""
                        input:2:12: error: 'a1' is not a point
                           2 | C[\uFFFD[2J돌];B[a1])
                             |             ^^
                             = a point is two letters: column, then row"""));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"(;SZ[99])", "(;B[?])", "(;B[aa] ? ;W[bb])", "(;SZ[9];B[a", "(;SZ[9]C[cut", "(;SZ[9];B[aa];W"})
    void aBadGameStopsNoOther(String bad) {
        String good = "(;SZ[9];B[cc];W[gg])\n";
        List<String> games = games((good + bad + "\n" + good + good).getBytes(UTF_8));
        assertThat(games).hasSize(4).filteredOn(TWO_MOVES::equals).hasSize(3);
        assertThat(games.get(1)).startsWith("input:2:");
    }

    @Test
    void anUnclosedGameDoesNotSwallowTheNext() {
        assertThat(games("(;SZ[9];B[aa]\n(;SZ[9];B[cc];W[gg])".getBytes(UTF_8))).containsExactly("B A9", TWO_MOVES);
    }

    @Test
    void nestingNeedsNoStack() {
        assertThat(read("(;B[aa]".repeat(100_000) + ")".repeat(100_000)).steps())
                .hasSize(100_000);
    }

    @Test
    void refusesWhatIsPastALimit() {
        assertThat(refusal("(" + ";B[aa]".repeat(100_001) + ")")).contains("more than 100,000 moves");
        assertThat(refusal("(;".repeat(200_001))).contains("nested more than 200,000 deep");
        assertThat(refusal("(;SZ[52]" + ";AB[aa:ZZ]".repeat(200) + ")")).contains("more than 500,000 points");
        assertThat(refusal("D4 ".repeat(100_001))).contains("more than 100,000 moves");
        assertThat(refusal("0".repeat(3 << 20))).contains("2 MB limit");
        assertThatThrownBy(() -> read(new byte[(64 << 20) + 1], USUAL)).hasMessageContaining("larger than 64 MB");
    }
}
