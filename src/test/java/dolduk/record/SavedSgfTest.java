package dolduk.record;

import static dolduk.app.cli.Cli.dolduk;
import static dolduk.app.cli.Cli.withInput;
import static dolduk.record.Records.read;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dolduk.app.gtp.GnuGo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks the properties that other software needs in the SGF that Dolduk saves. */
class SavedSgfTest {
    @TempDir
    Path folder;

    /** Saves the input from the shell, and checks that the file reads back as the same game. */
    private Path saved(Object program, String input) throws IOException {
        Path source = Files.writeString(folder.resolve("input"), input);
        Path file = folder.resolve("saved.sgf");
        Files.deleteIfExists(file);
        withInput("save " + file).run("repl", program, source);
        assertThat(dolduk("run", program, file, "--legal").out())
                .as(input)
                .isNotEmpty()
                .isEqualTo(dolduk("run", program, source, "--legal").out());
        return file;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            othello | F5 D6                                | GM[2]CA[UTF-8]SZ[8]KM[0]AB[ed][de]AW[dd][ee]/;B[fe];W[df])
            gomoku  | H8                                   | GM[4]CA[UTF-8]SZ[15]KM[0]/;B[hh])
            go      | (;SZ[9]HA[2]AB[cg][gc])              | GM[1]CA[UTF-8]SZ[9]KM[0]RU[Chinese]HA[2]AB[gc][cg]PL[W])
            go      | (;SZ[9]AB[cg][gc];B[aa];PL[B])       | GM[1]CA[UTF-8]SZ[9]KM[0]RU[Chinese]AB[gc][cg]/;B[aa];PL[B])
            go      | (;SZ[2]KM[650.0];B[];W[])            | GM[1]CA[UTF-8]SZ[2]KM[650.0]RU[Chinese]RE[W+650]/;B[];W[])
            """)
    void theHeaderNamesTheGameAndItsStart(String program, String input, String sgf) throws IOException {
        assertThat(Files.readString(saved(program, input)).replaceFirst("XC\\[.*?]", ""))
                .isEqualTo("(;FF[4]" + sgf.replace('/', '\n') + "\n");
    }

    @Test
    void aProgramIsTheGameThatItUses() throws IOException {
        Path variant = Files.writeString(folder.resolve("small.rule"), "use othello\nboard 6 by 6\n");
        assertThat(Files.readString(saved(variant, "E4"))).contains("GM[2]", "SZ[6]", "AB[dc][cd]");
    }

    @Test
    void anyProgramsFirstStonesAreWrittenUnlessItWouldThenStartOtherwise() throws IOException {
        String turns = "\nT:\nget r(a, b)\nmove p to r(a, b)\nchange (q, p)\ngoto T\n";
        Path plain = Files.writeString(folder.resolve("one.rule"), "board 3 by 3\nmove white to at(2, 2)" + turns);
        assertThat(Files.readString(saved(plain, "A1"))).contains("GM[1]", "AW[bb]");
        Path twice = Files.writeString(
                folder.resolve("two.rule"), "board 3 by 3\nmove white to at(1, n-ALL(white) + 1)" + turns);
        assertThat(Files.readString(saved(twice, "A1"))).doesNotContain("AW");
    }

    @Test
    void gnuGoShowsTheSameBoard() throws IOException {
        for (String input : List.of(
                "(;SZ[9]KM[6.5]HA[3]AB[bb][cg][gc];W[ee];B[])",
                "(;SZ[19]HA[2]AB[dp][pd])",
                "(;SZ[13]KM[50]HA[2]AP[foxwq];B[cg];B[gc];W[ee])",
                "(;SZ[5]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb];W[dd];B[bb])",
                "(;SZ[7]KM[-2];W[aa];B[ab];AB[gg]AW[ff];W[cc];B[ba])",
                "(;SZ[7];B[aa];W[bb];PL[W])",
                PlayersFilesTest.UGF)) {
            Path file = saved("go", input);
            JsonObject ours = withInput(input).run("run", "go", "--json").json();
            try (GnuGo other = new GnuGo()) {
                assertThat(other.ask("loadsgf " + file))
                        .as(input)
                        .isEqualTo(ours.get("next").getAsString());
                assertThat(Double.parseDouble(other.ask("get_komi")))
                        .as(input)
                        .isEqualTo(read(input).komi());
                assertThat(other.ask("list_stones black")).as(input).isEqualTo(pointsOf('X', ours));
                assertThat(other.ask("list_stones white")).as(input).isEqualTo(pointsOf('O', ours));
            }
        }
    }

    private static String pointsOf(char mark, JsonObject game) {
        JsonArray rows = game.getAsJsonArray("board");
        List<String> points = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < rows.size(); column++) {
                if (rows.get(row).getAsString().charAt(column) == mark) {
                    points.add("" + "ABCDEFGHJKLMNOPQRST".charAt(column) + (rows.size() - row));
                }
            }
        }
        return String.join(" ", points);
    }

    @Test
    void theDeclarationDecidesTheGameAndTheFilesNameDoesNot() throws IOException {
        Path renamed = Files.copy(Path.of("programs/othello.rule"), folder.resolve("discs.rule"));
        assertThat(saved(renamed, "F5")).content().contains("GM[2]");
        Path misnamed = Files.writeString(folder.resolve("hex.rule"), "use tictactoe\n");
        assertThat(saved(misnamed, "A1")).content().contains("GM[1]");
        Path other = Files.writeString(folder.resolve("other.rule"), "use tictactoe\nrecord sgf 29\n");
        Path file = saved(other, "A1");
        assertThat(file).content().contains("GM[29]");
        assertThat(dolduk("run", "go", file).err()).contains("a record of another game");
    }
}
