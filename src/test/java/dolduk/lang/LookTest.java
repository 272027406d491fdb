package dolduk.lang;

import static dolduk.app.cli.Cli.dolduk;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dolduk.app.cli.Cli;
import dolduk.app.web.page.LookJson;
import dolduk.board.Colour;
import dolduk.board.Size;
import dolduk.diagnostic.text.Language;
import dolduk.game.Program;
import dolduk.game.ProgramException;
import dolduk.lang.ir.Look;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests {@code look} declarations and the phrases of {@code get}, as a program's author and a player meet them. */
class LookTest {
    /** Returns the dialogue of a person who types these lines at a game. */
    private static String play(String typed, Object... command) {
        Cli.Result result =
                Cli.withInput(typed + "\n").onTerminal(Map.of("NO_COLOR", "1")).run(command);
        return result.err() + result.out();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            look sqares                        | a look has nothing called sqares
            look squares gren                  | no colour is named gren
            look title                         | title is not written like this
            look title ""                      | title is not written like this
            look title "a" "b" "c"             | title is not written like this
            look squares = 1                   | squares is not written like this
            look count "Men"                   | count is not written like this
            look squares, chequered            | line 2 already says this: squares
            look stars {K9}                    | K9 is off the
            look stars THRONE                  | no region is named THRONE
            look shaded red                    | shaded is not written like this
            look shaded {A1} rde               | did you mean red?
            look shaded {A1}, shaded {B2}      | line 2 already says this
            look river 3                       | a river runs between two rows
            look river 99999999999             | river is not written like this
            look edges red                     | red is not black or white
            look "K" as "♚"                    | no piece has the letter "K"
            look count "Men" = ALL(p)          | a number is needed here
            look check = 3                     | is needed here
            look result = NOWHERE              | nothing is named NOWHERE
            if < true > { look squares }       | starts no statement
            """)
    void aMisuseIsNamed(String line, String message) {
        assertThatThrownBy(() -> Program.parse("wrong.rule", "board 3 by 3\n" + line + "\n"))
                .isInstanceOf(ProgramException.class)
                .hasMessageContaining(message);
    }

    @Test
    void theWordIsNotReserved() {
        Program program = Program.parse("names.rule", "board 1 by 1\nlook:\nmove 2 to look\ndisplay look\n");
        assertThat(program.start().output()).containsExactly("2");
    }

    @Test
    void aVariantKeepsTheLookThatItDoesNotReplaceButNotTheTitle() {
        Look look = Program.parse("variant.rule", "use connect-four\nlook squares, white \"gold\" \"금\"\n")
                .look();
        assertThat(look.title()).isNull();
        assertThat(List.of(look.board(), look.pieces(), look.name(Colour.BLACK), look.name(Colour.WHITE)))
                .containsExactly("squares", "discs", "red", "gold");
        assertThat(Language.KOREAN.during(() -> look.name(Colour.WHITE))).isEqualTo("금");
    }

    @Test
    void everyShippedGameHasATitleAndADescriptionInBothLanguages() throws IOException {
        for (String name : Program.shipped()) {
            Look look = Program.load(name).look();
            assertThat(Arrays.asList(look.title(), look.about()))
                    .as(name)
                    .allMatch(phrase -> phrase != null && Language.ofText(phrase.korean()) == Language.KOREAN);
        }
    }

    @Test
    void aVerdictNamesTheSidesButJsonDoesNot() {
        String moves = "A1 B1 A2 B2 A3 B3 A4";
        assertThat(dolduk("run", "connect-four", "--moves", moves).out()).contains("a win for red (B+)");
        assertThat(dolduk("run", "connect-four", "--moves", "A1", "--json")
                        .json()
                        .get("next")
                        .getAsString())
                .isEqualTo("white");
    }

    @Test
    void aPluralNameReadsWell() {
        String tablut = "src/test/resources/designs/tablut.rule";
        String escape = "D1-C1 E4-B4 C1-D1 E3-B3 D1-C1 E5-E3 C1-D1 E3-I3";
        assertThat(dolduk("run", tablut, "--moves", escape).out()).contains("a win for Defenders (W+)");
        assertThat(dolduk("run", tablut, "--moves", escape, "--lang", "ko").out())
                .contains("Defenders 승 (W+)");
        assertThat(dolduk("playout", tablut, "--games", "2").out()).contains("won by Attackers", "won by Defenders");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            look lines             | p | a black stone
            look discs             | q | a white piece
            piece KING "K"         | p | a black piece
            look black "Attackers" | p | a friendly piece
            look black "Attackers" | q | an enemy piece
            """)
    void aRefusalSaysStoneOnlyInAGameOfStones(String line, String side, String wanted, @TempDir Path folder)
            throws IOException {
        Path program = Files.writeString(
                folder.resolve("pick.rule"), "board 2 by 2\n" + line + "\nget " + side + "(a, b)\ndraw\n");
        assertThat(dolduk("run", program, "--moves", "A1").out()).contains("A1 is not what is wanted: " + wanted);
    }

    @Test
    void aRegionStandsForItsPoints() {
        Program program = Program.parse("regions.rule", """
                board 3 by 3
                region THRONE = {B2}
                region ROAD = {A1 C3}
                look stars THRONE, strokes ROAD {A3 C1}, shaded THRONE {A3} red, shaded ROAD
                """);
        Map<String, Object> drawn = LookJson.of(program, new Size(3, 3));
        assertThat(drawn.get("stars")).isEqualTo(List.of(4));
        assertThat(drawn.get("strokes")).isEqualTo(List.of(List.of(2, 6), List.of(0, 8)));
        assertThat(drawn.get("shaded"))
                .isEqualTo(List.of(List.of("red", List.of(0, 4)), List.of("brown", List.of(2, 6))));
    }

    @Test
    void aShownRegionIsDrawnWhileEmptyAndIsNoPartOfThePosition(@TempDir Path folder) throws IOException {
        Path program = Files.writeString(folder.resolve("camp.rule"), """
                use tictactoe
                region CAMP = {A1..B1}
                show CAMP as "#"
                """);
        String printed = dolduk("run", program, "--moves", "A1").out();
        assertThat(printed).contains("1 X # .");
        Path diagram = Files.writeString(folder.resolve("board.txt"), printed);
        assertThat(dolduk("run", program, diagram, "--moves", "B1").out()).contains("1 X O .");
        Path bare = Files.writeString(folder.resolve("bare.txt"), "X . .\n. . .\n. . .\n");
        assertThat(dolduk("run", program, bare).out()).contains("1 # # .");
        Path saved = folder.resolve("saved.moves");
        Cli.withInput("play C3\nsave " + saved + "\n").run("repl", program);
        assertThat(dolduk("run", "tictactoe", saved).out()).contains("3 . . X", "1 . . .");
    }

    @Test
    void aPhraseIsTheReasonForAPartThatDoesNotFit() {
        assertThat(dolduk("run", "amazons", "--moves", "D1-D7-H8").out())
                .contains("H8 is not what is wanted after D1-D7: shoot an arrow (");
        assertThat(dolduk("run", "amazons", "--moves", "D1-D7-H8", "--lang", "ko")
                        .out())
                .contains("화살을 쏘세요");
    }

    @Test
    void theTerminalShowsCountsCapturesCheckAndTheDecidingPoints() {
        assertThat(play("F5\nD6", "run", "othello"))
                .contains("Othello. ", "Discs: black 4, white 1", "Discs: black 3, white 3");
        assertThat(play("A2 A1 B1\nundo", "run", "go", "--size", "5"))
                .containsSubsequence("Captures: black 1, white 0", "Captures: black 0, white 0");
        assertThat(play("E2-E4 F7-F6 D1-H5", "run", "chess")).contains("in check: E8");
        assertThat(play("A1 B1 A2 B2 A3 B3 A4", "run", "connect-four"))
                .contains("X is red, and O is yellow.", "decided by A4 A3 A2 A1");
    }

    @Test
    void aNoteIsShownOnlyWhileItsConditionHolds(@TempDir Path folder) throws IOException {
        Path noted = Files.writeString(
                folder.resolve("noted.rule"), "use tictactoe\nlook note \"A pair.\" = n-ALL(p/q) = 2\n");
        assertThat(play("A1 B1", "run", noted)).doesNotContain("A pair.");
        assertThat(play("A1 B1 A2 B2", "run", noted)).containsOnlyOnce("A pair.");
    }

    @Test
    void morrisSaysWhyItIsOver(@TempDir Path folder) throws IOException {
        Path brief =
                Files.writeString(folder.resolve("brief.rule"), "use morris\nstart black { move 3 to HAND(p/q) }\n");
        assertThat(play("A1 B2 A4 D2", "run", brief)).doesNotContain("too few");
        assertThat(play("A1 B2 A4 D2 A7xB2", "run", brief))
                .contains("Two men are too few")
                .doesNotContain("cannot move");
    }

    @Test
    void aLookChangesNeitherTheGameNorASearch(@TempDir Path folder) throws IOException {
        String plain = "use go\nboard 2 by 2\n";
        Path bare = Files.writeString(folder.resolve("bare.rule"), plain);
        Path dressed = Files.writeString(folder.resolve("dressed.rule"), plain + """
                look count "Meddling" = MEDDLE(), count "Failing" = 1 / (ROWS - 2)
                MEDDLE()
                  move black to ALL(r)
                  return TURN + COUNT(SEEN(black)) + TIMES(BOARD, SEEN(black))
                """);
        assertThat(play("A1\nB2", "run", dressed))
                .contains("Meddling: 2", "black to move after 2 moves")
                .containsPattern("dressed.rule:3:\\d+: the look fails: .*zero")
                .doesNotContain("Failing");
        assertThat(states(dressed)).isEqualTo(states(bare));
    }

    private static long states(Path program) {
        return dolduk("cycle", program, "--set", "KO=positional", "--size", "1x3", "--json")
                .json()
                .get("states")
                .getAsLong();
    }
}
