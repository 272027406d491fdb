package dolduk.app.cli.workbench;

import static dolduk.app.cli.Cli.dolduk;
import static org.assertj.core.api.Assertions.assertThat;

import dolduk.app.cli.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JudgeDiffTest {
    @TempDir
    Path folder;

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private Path omokWith(String right, String wrong) throws IOException {
        String text = Files.readString(Path.of("programs/omok.rule"));
        assertThat(text).contains(right);
        return file("mine.rule", text.replace(right, wrong));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0, 1) = 5|0, 1) ≥ 5|6",
                "ANNOUNCE(i + 4, j - 4)|ANNOUNCE(i, j)|5",
                "Non p(y, x) Or|x = 19 Or Non p(y, x) Or|5",
                "Non p(y, x) Or|{x = 1 And y = 19} Or Non p(y, x) Or|5",
                "add p(y, x) to MARKED(p)+|''|6",
                "WALK(SOUTH(p)m|WALK(EAST(p)m|5",
                "Non p(y, x) Or|Non {p(y, x) Or q(y, x)} Or|5",
                "if < q(i, j) > { change (q, p) }|if < q(i, j) And i < 19 > { change (q, p) }|5"
            })
    void randomBoardsFindASlipAndShrinkIt(String right, String wrong, int stones) throws IOException {
        Cli.Result result = dolduk("diff", "omok", omokWith(right, wrong), "--json");
        assertThat(result.exitCode()).as(result.err()).isEqualTo(1);
        assertThat(result.json().get("shrunk").toString().replaceAll("[^XO]", ""))
                .hasSize(stones);
    }

    @Test
    void aJudgeAgreesWithItself() {
        Cli.Result result = dolduk("diff", "omok", "omok", "--boards", "200", "--seed", "7");
        assertThat(result.exitCode()).isZero();
        assertThat(result.out()).contains("no difference on 200 random boards from seed 7");
    }

    @Test
    void givenBoardsAreListedAndTheSmallestIsSaved() throws IOException {
        Path mine = omokWith("= 5", "≥ 5");
        Path saved = folder.resolve("board.sgf");
        Cli.Result result =
                dolduk("diff", "omok", mine, "--save", saved, "--records", "examples/five.in", "examples/six.in");
        assertThat(result.out()).contains("examples/six.in: A: 0; B: ", "they differ on 1 of 2 boards", "has 6 stones");
        assertThat(dolduk("run", "omok", saved).lines()).containsExactly("0");
        assertThat(dolduk("run", mine, saved).lines()).hasSize(2);
        assertThat(dolduk("diff", "omok", mine, "examples/five.in").exitCode()).isZero();
    }

    @Test
    void aRunTimeErrorIsShrunkToo() throws IOException {
        Cli.Result result = dolduk("diff", "omok", omokWith("display y, x", "display y, x + 0 / (y - 1)"));
        assertThat(result.exitCode()).isEqualTo(3);
        assertThat(result.out()).contains("has 5 stones");
        assertThat(result.err()).contains("mine.rule", "division by zero");
    }

    @Test
    void aJudgeIsNotComparedWithAGame() {
        assertThat(dolduk("diff", "omok", "gomoku").err()).contains("omok.rule has no get");
    }
}
