package dolduk.app.cli.cases;

import static dolduk.app.cli.Cli.dolduk;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dolduk.app.cli.Cli;
import dolduk.game.Program;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class TestCommandTest {
    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    /** Runs one case, whose lines are separated by semicolons. */
    private Cli.Result run(String program, String lines, String... flags) throws IOException {
        Path file = write("x.test", "case x\n" + lines.replace("; ", "\n") + "\n");
        List<Object> arguments = new ArrayList<>(List.of("test", program, "--cases", file));
        arguments.addAll(List.of(flags));
        return dolduk(arguments.toArray());
    }

    static List<String> shipped() {
        return Program.shipped();
    }

    @ParameterizedTest
    @MethodSource("shipped")
    void everyShippedProgramPassesItsCases(String program) {
        Cli.Result result = dolduk("test", program, "--json");
        assertThat(result.jsonLines())
                .hasSizeGreaterThan(3)
                .allMatch(line -> line.get("passed").getAsBoolean());
        assertThat(result.err()).isEmpty();
        assertThat(result.exitCode()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"tablut, 11", "los-alamos, 7"})
    void aGameWrittenFromTheManualPassesItsCases(String game, int cases) {
        String program = "src/test/resources/designs/" + game + ".rule";
        Cli.Result result = dolduk("test", program);
        assertThat(result.out() + result.err()).isEqualTo(program + ": " + cases + " cases passed\n");
    }

    @Test
    void theTotalCountsAProgramWhoseCasesCouldNotRun() {
        assertThat(dolduk("test", "nogo", "missing.rule").out()).endsWith("5 cases passed, 1 error\n");
    }

    @Test
    void aFolderStandsForItsProgramsAndALibraryIsPassedOver() {
        Cli.Result result = dolduk("test", "examples", "programs/grid.rule", "programs/nogo.test");
        assertThat(result.out())
                .contains("examples/sunjang.rule: 4 cases passed", "programs/nogo.rule: 5 cases passed");
        assertThat(result.exitCode()).isZero();
    }

    @Test
    void goWithoutItsKoRefusalFails() throws IOException {
        String go = Files.readString(Path.of("programs/go.rule"));
        Path program = write("go.rule", go.replaceFirst("(?m)^.*refuse \"ko:.*\n", ""));
        Files.copy(Path.of("programs/go.test"), folder.resolve("go.test"));
        Cli.Result result = dolduk("test", program);
        assertThat(result.out())
                .contains("failed: A ko may be retaken only after a move elsewhere", "but:      B3 is accepted")
                .contains("3 X[.]X O", "path: CAPTURE → BREATHE → REPEAT", ", 1 failed");
        assertThat(result.exitCode()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            tictactoe => play A1 A1                       => move 2 (O A1) is refused
            tictactoe => play A1 A2 B1 B2 C1 C2           => C2 is not tried: the game is over
            tictactoe => play A1 A2 B1 B2 C1; refused C2  => C2 is not tried
            tictactoe => play A1; accepted B1 A1          => is refused
            tictactoe => refused A1                       => A1 is accepted
            tictactoe => play A1; refused A1 "ko"         => for another reason: the point is occupied
            tictactoe => size 1x3; legal A1 B1            => legal too: C1
            tictactoe => size 1x3; legal A1 B1 C1 pass    => pass
            tictactoe => legal none                       => legal too: A3
            tictactoe => size 2; play A1; shows; |. .; |. X => differs at A1 B1
            amazons   => to-move black; position; |X . . O; play A1-B1-C1; shows; |. X . O => differs at C1
            tictactoe => next white                       => X to move
            tictactoe => next none                        => the game goes on
            tictactoe => size 1; play A1; next black      => the game is over
            tictactoe => size 1; play A1; result none     => a win for X
            go        => size 2; agree A1; next black     => black to move
            tictactoe => result draw                      => the game goes on
            go        => size 2; play A1 pass pass; result B+ => (B+4)
            omok      => output "1"                       => line 1 of the output is "0"
            omok      => output none                      => line 1 of the output is "0"
            omok      => output "0" "1"                   => no line 2
            tictactoe => count 9 sequences of 2 moves     => 72
            tictactoe => count 5,477 positions            => 5,478
            tictactoe => count 1 game                     => 255,168
            tictactoe => perft 9 72 505                   => 504
            go        => size 2; count 1 game             => a game need not end
            go        => size 2; endless no               => loop:
            tictactoe => endless yes                      => every game ends
            tictactoe => solved B+                        => draw
            """)
    void eachCheckCanFail(String program, String lines, String found) throws IOException {
        Cli.Result result = run(program, lines);
        assertThat(result.out().substring(result.out().indexOf("but:"))).contains(found);
        assertThat(result.exitCode()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            go   => SIZE 2; Play a1 PASS pass; result b+4.0   # a comment
            go   => @board 3 by 3 torus; @setup white B1 C1 A2 A3; refused A1 “suicide”
            go   => board hexagon 2; count 8 sequences of 1 move
            go   => coords top; size 2; play A1; shows; |X .; |. .
            go   => size 3; play A1; setup white B1 A2 empty A1; to-move black; refused A1 "suicide"
            go   => size 3; play white: A1 white: B1; next black
            omok => size 5; play A1 A2 B1 B2 C1 C2 D1 D2 E1; output "1" "5 1"
            chess => position 7k/P7/8/8/8/8/8/K7 w - - 0 1  # a comment; refused A7-A8-K A7-A8=King a8=K K@A5 K-A5
            chess => position "7k/8/8/8/8/8/8/KR6 w"; play B1-B2; shows 7k/8/8/8/8/8/1R6/K7 b - - 1 1
            chess => begin; setup empty A2; play A1-A7
            chess => next white; setup empty A2; play A1-A7
            minishogi => refused K@C3 king-C3 A2-A3-K
            nogo => size 1x3; play B1; legal none; next none
            """)
    void theseHold(String program, String lines) throws IOException {
        Cli.Result result = run(program, lines);
        assertThat(result.out() + result.err()).isEqualTo(program + ": 1 case passed\n");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            go   => paly A1                    => 2:1 => did you mean play?
            go   => size 3                     => 1:1 => checks nothing
            go   => play A1; size 3            => 3:1 => comes too late
            go   => size 3; size 4; play A1    => 3:1 => has size already
            go   => play A1; case x; play A1   => 3:6 => line 1 has this name too
            go   => play A1; case              => 3:1 => no name
            go   => play                       => 2:1 => must follow play
            go   => play A1 Q                  => 2:9 => 'Q' is not a move
            go   => refused A1 "ko             => 2:12 => no closing quote
            go   => refused A1 "ko" B2         => 2:17 => only a comment
            go   => refused A1 ko              => 2:12 => not a move
            go   => |X O                       => 2:1 => no diagram
            go   => shows; play A1             => 2:1 => has no diagram
            go   => position; |. X .; |. Z .; |. . .; play A1 => 4:4 => 'Z'
            go   => size 3; position; |. X; |. .; play A1     => 3:1 => the diagram is 2x2, but the board is 3x3
            go   => size 3; shows; |. X; |. .  => 3:1 => the diagram is 2x2
            go   => position X . O; play A1    => 2:10 => only a FEN can follow position
            chess => position 7k/8/8/8/8/8/8/K6Z w; play A1-A2 => 2:10 => Z
            chess => refused E2-E4-Z           => 2:15 => 'Z' is not a move
            go   => play A1; begin             => 3:1 => comes too late
            go   => begin; size 3; play A1     => 3:1 => comes too late
            go   => size 99; play A1           => 2:6 => not a size
            go   => board round; play A1       => 2:1 => board
            go   => set KO=never; play A1      => 2:1 => not never
            go   => komi much; play A1         => 2:6 => not a number
            go   => size 3; setup black Z9; play A1 => 3:1 => not a point
            go   => mark "K" A1; play B1       => 2:1 => no such mark
            go   => result won                 => 2:8 => not a result
            go   => count 3 things             => 2:7 => N games
            go   => perft 1 x                  => 2:7 => 'x' is not a count
            go   => endless maybe              => 2:9 => yes or no
            go   => records nowhere            => 2:9 => there is no
            omok => output 0                   => 2:8 => in quotes
            omok => refused A1                 => 2:1 => has no get
            """)
    void aMistakeHasAPlaceAndACause(String program, String lines, String place, String cause) throws IOException {
        Cli.Result result = run(program, lines);
        assertThat(result.err()).contains("x.test:" + place + ": error: ", cause);
        assertThat(result.exitCode()).isEqualTo(2);
    }

    @Test
    void aSearchIsBounded() throws IOException {
        assertThat(run("go", "size 4; count 1 position", "--max-states", "50").out())
                .contains("not known: stopped by --max-states");
        assertThat(run("go", "count 1 position", "--timeout", "0.05").out()).contains("stopped by --timeout");
    }

    @Test
    void aRunTimeErrorFailsItsCaseAlone() throws IOException {
        Path program = write("e.rule", "board 2 by 2\nM:\n  get r(a, b)\n  display 1 / (a - 1)\n  goto M\n");
        write("e.test", "case one\nplay A2\ncase two\nperft 4\ncase three\nlegal A1\ncase four\nplay A1\noutput \"1\"");
        List<JsonObject> lines = dolduk("test", program, "--json").jsonLines();
        assertThat(lines.subList(0, 3))
                .allSatisfy(line -> assertThat(line.get("failure").toString()).contains("e.rule:4", "zero"));
        assertThat(lines.get(3).get("passed").getAsBoolean()).isTrue();
    }

    @Test
    void recordsAndInputsAreFoundBesideTheFile() throws IOException {
        Files.createDirectory(folder.resolve("my games"));
        write("my games/a.moves", "@board 3 by 3\nB2 A1");
        assertThat(run("go", "records my games").exitCode()).isZero();
        assertThat(run("go", "input \"my games/a.moves\"; refused A1; next black")
                        .exitCode())
                .isZero();
        Files.copy(Path.of("examples/ko.sgf"), folder.resolve("my games/ko.sgf"));
        assertThat(run("go", "records my games").out()).contains("ko.sgf: move 9 (black F5) is refused: ko");
        assertThat(run("go", "input my games/ko.sgf; next black").out()).contains("x.test:2: failed");

        Files.copy(Path.of("examples/five.in"), folder.resolve("five.in"));
        write("five.out", "1\n12 7\n");
        assertThat(run("omok", "records five.in").exitCode()).isZero();
        write("five.out", "0\n");
        assertThat(run("omok", "records five.in").out()).contains("line 1 is '1', but five.out has '0'");
    }

    @Test
    void aCasesOwnLinesWinOverTheFlags() throws IOException {
        String lines = "komi 1; set PASSES=2; play pass pass; result W+1";
        assertThat(run("go", lines, "--komi", "5", "--set", "PASSES=3").exitCode())
                .isZero();
        assertThat(run("go", "perft 5", "--size", "2").exitCode()).isZero();
    }

    @Test
    void noCaseIsAnError() throws IOException {
        Path program = write("mine.rule", "use go");
        assertThat(dolduk("test", program).err()).contains("there is no", "mine.test");
        write("mine.test", "# nothing yet\n");
        assertThat(dolduk("test", program).exitCode()).isEqualTo(2);
        assertThat(dolduk("test", "go", "--only", "zugzwang").exitCode()).isEqualTo(2);
        assertThat(dolduk("test", program, "--cases", "go", "--only", "SNAPBACK")
                        .out())
                .endsWith(": 1 case passed\n");
    }

    @Test
    void aFileReadsTheSameHoweverItWasSaved() throws IOException {
        String text = "case 패\r\n\tsize\u00a03\r\n\tplay B1 C3 A2\r\n\trefused A1 \"한울\"\r\n";
        for (Charset charset : List.of(UTF_8, UTF_16, Charset.forName("x-windows-949"))) {
            String saved = charset.newEncoder().canEncode(text) ? text : text.replace('\u00a0', ' ');
            Path file = Files.write(folder.resolve("k.test"), saved.getBytes(charset));
            assertThat(dolduk("test", "yeoul", "--cases", file, "--json").out())
                    .startsWith("{\"name\": \"패\", \"passed\": true");
        }
    }

    /** Pass {@code -Dmutants=5000} to try more damaged files. */
    @Test
    void aDamagedFileGetsAnAnswerOrAPlacedError() throws IOException {
        Random random = new Random(14);
        List<String> programs = List.of("go", "hex", "omok", "draughts", "amazons", "morris");
        for (int i = 0; i < Integer.getInteger("mutants", 300); i++) {
            String program = programs.get(i % programs.size());
            String[] cases =
                    Files.readString(Path.of("programs", program + ".test")).split("\n\n", -1);
            String other = cases[random.nextInt(cases.length)];
            StringBuilder text = new StringBuilder(cases[1 + random.nextInt(cases.length - 1)]);
            for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
                int at = random.nextInt(text.length());
                int from = random.nextInt(other.length());
                switch (random.nextInt(3)) {
                    case 0 -> text.delete(at, at + 1 + random.nextInt(3));
                    case 1 -> text.insert(at, "|\"#\\\n 09xX-@:,é".charAt(random.nextInt(15)));
                    default -> text.insert(at, other, from, Math.min(other.length(), from + random.nextInt(40)));
                }
            }
            Path file = write("m.test", text.toString());
            Cli.Result result = dolduk("test", program, "--cases", file, "--max-states", 300, "--timeout", "0.2");
            assertThat(result.exitCode()).as("%s%n%s", text, result.err()).isBetween(0, 2);
            if (result.exitCode() == 2) {
                assertThat(result.err())
                        .as("%s", text)
                        .containsPattern("m\\.test(:\\d+:\\d+: error|: error: the file has no case)");
            }
        }
    }
}
