package dolduk.app.cli.cases;

import static dolduk.app.cli.Cli.dolduk;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dolduk.app.cli.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests the shell's {@code save FILE.test}. */
class SavedCaseTest {
    @TempDir
    Path folder;

    private Path file() {
        return folder.resolve("my cases.test");
    }

    private Cli.Result save(String name, String typed, String... arguments) {
        List<String> all = new ArrayList<>(List.of("repl"));
        all.addAll(List.of(arguments));
        return Cli.withInput(typed.replace("; ", "\n") + "\nsave " + file() + " " + name + "\n")
                .run(all.toArray());
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            go;examples/ko.sgf                => board              => refused F5 "ko: play elsewhere before taking back"
            go;--size;2;--komi;0.5            => play A1 pass pass  => result B+3.5
            go;--board;hexagon 3              => play C3 D2         => board hexagon 3
            go;--board;3 by 4 torus           => play W A1 W B1     => play white: A1 white: B1
            go;--coords;rowcol;--to-move;white => play 1,2          => to-move white
            go;--size;3                       => play A1; move white to at(1, 1); play B2 => setup white A3
            hex;--size;3                      => play B1 swap       => play B1 swap
            amazons                           => play D1-D7-G7      => #
            morris;--set;FLYING=false         => play A7 A7         => set FLYING=false
            othello                           => play F5 D6         => next black
            chess               => play E2-E4         => next black
            chess               => move r to at(7, 1); play E2-E4 => begin
            chess               => play E2-E4; move black "Q" to at(4, 1); play A5-A4 => mark "Q"
            chess               => move white "N" to at(4, 1); move 7 to HALF_MOVES; play A5-B3 => number HALF_MOVES
            minishogi           => play A2-A3; add 1 to HAND(p, "P") => number HAND
            morris              => play A7; move 3 to HAND(p); play D7 => number HAND
            omok;examples/five.in             => board              => output "1" "12 7"
            """)
    void aSavedGamePasses(String arguments, String typed, String written) throws IOException {
        String[] words = arguments.split(";", -1);
        assertThat(save("it works", typed, words).out()).contains("added the case it works");
        assertThat(Files.readString(file())).startsWith("case it works\n").contains(written);
        Cli.Result result = dolduk("test", words[0], "--cases", file());
        assertThat(result.out() + result.err()).endsWith(": 1 case passed\n");
    }

    @Test
    void whatIsInTheFileStays() throws IOException {
        String before = "\uFEFF# 내 시험\r\ncase Game 2\r\n  play A1";
        Files.writeString(file(), before);
        save("", "play B2", "tictactoe");
        assertThat(Files.readString(file())).startsWith(before + "\r\n\r\ncase Game 3\r\n  play B2\r\n");
        assertThat(dolduk("test", "tictactoe", "--cases", file()).out()).contains("2 cases passed");
    }

    @Test
    void aCaseEndsItsLinesAsTheFirstLineDoes() throws IOException {
        String before = "case Game 1\r  play A1\r";
        Files.writeString(file(), before);
        save("", "play B2", "tictactoe");
        assertThat(Files.readString(file()))
                .startsWith(before + "\rcase Game 2\r  play B2\r")
                .doesNotContain("\n");
        assertThat(dolduk("test", "tictactoe", "--cases", file()).out()).contains("2 cases passed");
    }

    @Test
    void nothingIsAddedToAFileThatCouldBeSpoilt() throws IOException {
        for (byte[] bytes : List.of(
                "case a\nplay A1\n".getBytes(UTF_16),
                "case same\nplay A1\n".getBytes(UTF_8),
                "my notes\n".getBytes(UTF_8))) {
            Files.write(file(), bytes);
            assertThat(save("same", "play B2", "tictactoe").err()).contains("error");
            assertThat(file()).hasBinaryContent(bytes);
        }
    }
}
