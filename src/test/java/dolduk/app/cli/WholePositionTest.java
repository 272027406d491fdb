package dolduk.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dolduk.board.Colour;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.game.Game;
import dolduk.game.Program;
import dolduk.game.Setup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Follows pieces, marks and numbers through diagrams, saved games, case files, JSON, the shell and the Java API. */
class WholePositionTest {
    private static final String RULES = """
            piece KINGS "K" as "楚" "漢", PAWNS "P", PROMOTED "+"
            show LAST as "*"
            number SEEDS, WALLS(p/q), HAND(p/q) of piece
            counter CLOCK
            start white {
              move black "K" to at(1, 2)
              move white "+P" to at(ROWS, 2)
              move 9 to WALLS(p/q)
            }
            MOVE:
              get p(a, b)
              then get r(y, x)
              carry at(a, b) to at(y, x)
              move at(a, b) to LAST
              add 12 to SEEDS(at(a, b))
              add -1 to SEEDS(at(y, x))
              add 1 to HAND(p, KIND(at(y, x)))
              add -1 to WALLS(p)
              add 1 to CLOCK
              change (q, p)
              goto MOVE
            """;

    private static final String MOVES = "3,2-2,2 1,2-2,1";

    private static final String DIAGRAM = """
              A     B     C
            3 .     *12   .
            2 X楚-1 OP+-1 .
            1 .     12    .
            WALLS: black 8, white 8
            HAND: black K=1, white P=1
            CLOCK: 2
            """;

    @TempDir
    Path folder;

    private Path program(String board) throws IOException {
        return file("game.rule", board.replace(';', '\n') + "\n" + RULES);
    }

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private static Cli.Result dolduk(Object... arguments) {
        return Cli.withInput("").run(arguments);
    }

    /** Returns the JSON from the side to move on, which leaves out the input's name and the number of moves. */
    private static String standing(Cli.Result result) {
        assertThat(result.err()).isEmpty();
        return result.out().substring(result.out().indexOf("\"next\""));
    }

    @Test
    void aDiagramAndJsonShowAllOfIt() throws IOException {
        Path program = program("board 3 by 3");
        assertThat(dolduk("run", program, "--moves", MOVES).out()).isEqualTo(DIAGRAM + "white to move after 2 moves\n");
        assertThat(dolduk("run", program, "--moves", MOVES, "--json").out())
                .contains("\"marks\": {\"K\": [\"A2\"], \"P\": [\"B2\"], \"+\": [\"B2\"], \"*\": [\"B3\"]}")
                .contains(
                        "\"numbers\": {\"SEEDS\": {\"B3\": 12, \"A2\": -1, \"B2\": -1, \"B1\": 12}, \"WALLS\": {\"black\": 8, \"white\": 8}, "
                                + "\"HAND\": {\"black\": {\"K\": 1}, \"white\": {\"P\": 1}}, \"CLOCK\": 2}");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "board 3 by 3",
                "board 3 by 3;coords rowcol",
                "board 3 by 9;coords top",
                "board 3 by 3 lines",
                "board 3 by 3 hex",
                "board hexagon 2",
                "board 3 by 3 without {A3 C1}"
            })
    void aPrintedDiagramAndASavedGameReadBack(String board) throws IOException {
        Path program = program(board);
        String played = standing(dolduk("run", program, "--moves", MOVES, "--json", "--legal"));
        String printed = dolduk("run", program, "--moves", MOVES).out();
        Path diagram = file("diagram.txt", "\uFEFF" + printed.replace("\n", "\r\n"));
        assertThat(standing(dolduk("run", program, diagram, "--json", "--legal")))
                .isEqualTo(played);

        Path saved = folder.resolve("saved.sgf");
        Cli.withInput("save " + saved).run("repl", program, diagram);
        assertThat(standing(dolduk("run", program, saved, "--json", "--legal"))).isEqualTo(played);
    }

    @ParameterizedTest
    @ValueSource(strings = {"gtp", "rowcol", "top"})
    void aBoardOfNumbersAloneReadsBack(String coords) throws IOException {
        Path program = file(
                "pits.rule",
                "board 2 by 3\ncoords " + coords
                        + "\nnumber SEEDS\ndisplay SEEDS(at(1, 3)), SEEDS(at(2, 1)), ROWS, COLS\n");
        String header = coords.equals("rowcol") ? "  1 2 3\n" : "  A B C\n";
        String labelled = header + (coords.equals("gtp") ? "2 1 2 3\n1 2 . 1\n" : "1 1 2 3\n2 2 . 1\n");
        assertThat(dolduk("run", program, file("labelled.txt", labelled)).out()).isEqualTo("3 2 2 3\n");
        assertThat(dolduk("run", program, file("bare.txt", "1 2 3\n2 0 1\n")).out())
                .isEqualTo("3 2 2 3\n");
    }

    @Test
    void aPieceMayStandAloneAsItsLetterOrGlyph() throws IOException {
        Path diagram = file("alone.txt", ". 楚 .\np . P\n. 漢 .\nWALLS: black 1, white 1\nHAND: -\n");
        assertThat(dolduk("run", program("board 3 by 3"), diagram).out())
                .contains("3 .   X楚 .", "2 XP  .   OP", "1 .   O漢 .");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "WALLS: black 8, white 8 | '' | does not give WALLS",
                "black 8, white 8 | black 8 | a value is missing",
                "K=1 | Z=1 | does not belong",
                "CLOCK: 2 | HAND: - | gives HAND twice",
                "OP+-1 | +-1 | has no side"
            })
    void aDamagedDiagramSaysWhatIsWrong(String good, String bad, String cause) throws IOException {
        Path diagram = file("damaged.txt", DIAGRAM.replace(good, bad));
        assertThat(dolduk("run", program("board 3 by 3"), diagram).err()).contains("damaged.txt", cause);
    }

    @Test
    void theShellReportsAndSavesWhatIsTyped() throws IOException {
        Path program = program("board 3 by 3");
        Path saved = folder.resolve("typed.moves");
        Cli.Result shell = Cli.withInput(
                        "play B1-B2\nmove white \"K\" to {A1}\nadd 5 to WALLS(black)\nmove {} to PROMOTED\nregs\nsave "
                                + saved)
                .run("repl", program);
        assertThat(shell.out())
                .contains("KINGS: {B3} → {B3 A1}", "board: WALLS: black 14, white 8", "SEEDS: B2=-1 B1=12");
        assertThat(dolduk("run", program, saved).out()).contains("O漢", "OP-1", "WALLS: black 14, white 8");
    }

    @Test
    void aWatchOnANumberSeesEachOfItsValuesAndNoOtherChange() throws IOException {
        Cli.Result shell = Cli.withInput("watch SEEDS\nwatch HAND\nplay B1-B2\ncontinue\ncontinue\ncontinue")
                .run("repl", program("board 3 by 3"));
        assertThat(shell.out().lines().filter(line -> line.startsWith("watch ")))
                .containsExactly(
                        "watch 1: board: SEEDS: B1=12, on line 16",
                        "watch 1: board: SEEDS: B2=-1 B1=12, on line 17",
                        "watch 2: board: HAND: black -, white P=1, on line 18");
    }

    @Test
    void whyNamesEachPieceAndNumberAsItIsWritten() throws IOException {
        Path program = file("why.rule", """
                board 1 by 3
                piece KINGS "K"
                number WALLS(p/q)
                start white "K1k"
                L:
                get r(a, b)
                if < KINGS(p) & KINGS(q) ⊆ c-r(a, b) And WALLS(p) + 1 = 1 > { refuse "between kings" }
                goto L
                """);
        assertThat(dolduk("run", program, "--moves", "B1", "--why").out())
                .contains("KINGS(p) = {A1}", "KINGS(q) = {C1}", "WALLS(p) = 0")
                .doesNotContain("KINGS =");
    }

    @Test
    void aShrunkGameNamesThePiecesThatItStartsWith() throws IOException {
        Path program = file("kings.rule", """
                board 1 by 4
                piece KINGS "K"
                L:
                get r(a, b)
                if < c-r(a, b) ∩ KINGS > { refuse "next to a king" }
                move p to r(a, b)
                change (q, p)
                goto L
                """);
        assertThat(dolduk("shrink", program, file("start.txt", "XK . . O\n"), "--moves", "C1 B1", "--keep-board")
                        .out())
                .containsSubsequence("from this position:", "1 XK .  .  .", "B1");
    }

    @Test
    void aCaseSetsUpAndChecksNumbers() throws IOException {
        Path program = program("board 3 by 3");
        String start =
                "  setup white B1\n  mark \"P\" B1\n  number WALLS: black 1, white 3\n  play B1-B2\n  shows\n  | . . .\n  | . OP-1 .\n  | . *12 .\n";
        file(
                "game.test",
                "case right\n" + start + "  | WALLS: black 1, white 2\ncase wrong\n" + start + "  | CLOCK: 7\n");
        assertThat(dolduk("test", program).out())
                .contains("failed: wrong", "the position differs in CLOCK", "2 cases, 1 failed");
    }

    @Test
    void javaReadsAndRestoresAllOfIt() {
        Program program = Program.parse("game", "board 3 by 3\n" + RULES);
        Game game = program.start(program.setup("k2/3/1+P1[pp] b"));
        assertThat(game.next()).isEqualTo(Colour.BLACK);
        Position before = game.position();
        game.play(game.legalMoves().get(0));

        Position after = game.position();
        assertThat(after.kind(new Point(1, 2))).isEqualTo("K");
        assertThat(after.number("SEEDS", new Point(1, 1))).isEqualTo(12);
        assertThat(after.number("WALLS", Colour.BLACK)).isEqualTo(-1);
        assertThat(after.number("CLOCK")).isEqualTo(1);
        assertThat(after.hand("HAND", Colour.BLACK)).isEqualTo(Map.of("K", 1, "P", 2));
        assertThat(program.start(Setup.of(after)).position()).isEqualTo(after);
        game.setPosition(before);
        assertThat(game.position()).isEqualTo(before);
        assertThat(program.start(Setup.of(program.size())).next()).isEqualTo(Colour.WHITE);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> program.setup("3/3"))
                .withMessageContaining("2 rows");
    }
}
