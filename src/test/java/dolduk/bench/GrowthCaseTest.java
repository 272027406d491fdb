package dolduk.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dolduk.app.cli.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Checks that each {@link GrowthCase} gives the right answer. */
class GrowthCaseTest {
    @TempDir
    Path folder;

    private String output(GrowthCase growth) throws IOException {
        Cli.Result result = growth.run(growth.size(), folder);
        assertThat(result.exitCode()).as(result.err()).isZero();
        return result.out();
    }

    @Test
    void registersLoseTheirMembersOneAtATime() throws IOException {
        assertThat(output(GrowthCase.EMPTIED)).contains("kept 0");
        assertThat(output(GrowthCase.QUEUE)).contains("first 60001 of 60000");
    }

    @Test
    void longProgramsAreCheckedAndSearched() throws IOException {
        assertThat(output(GrowthCase.CONDITION) + output(GrowthCase.OPTION)).doesNotContain("error");
        assertThat(output(GrowthCase.CALLS)).isEqualTo("4 games\n");
        assertThat(output(GrowthCase.LABELS)).isEqualTo("4 games\n");
    }

    @Test
    void tenThousandMovesThatDeleteFitASmallHeap() throws Exception {
        GrowthCase table = GrowthCase.TABLE;
        Cli.Result result =
                inHeap(32, table.arguments(table.size(), folder), table.input().apply(table.size()));
        assertThat(result.out()).contains("kept 10000");
        assertThat(result.exitCode()).isZero();
    }

    @Test
    void aMatchForgetsTheMovesOfSeveralPartsThatItHasSeen() throws Exception {
        String match = "match amazons --size 20 --a random --b unadvised:1 --games 2 --max-moves 20 --threads 1";
        Cli.Result result = inHeap(20, List.of(match.split(" ")), "");
        assertThat(result.exitCode()).as(result.err()).isZero();
        assertThat(result.out()).contains("2 games");
    }

    @Test
    void aGameThatFillsTheHeapALittleAtATimeIsToldSo() throws Exception {
        Path program = Files.writeString(folder.resolve("hoard.rule"), """
                board 52 by 52
                T(p/q)mn
                M:
                  get r(a, b)
                  rif < j in 1..20 > { add at(a, b) & at(9, j) to T(p)++ }
                  goto M
                """);
        Cli.Result result = inHeap(24, List.of("run", program.toString()), "A1 ".repeat(10_000));
        assertThat(result.err()).contains("ran out of memory", "-Xmx").doesNotContain("java.lang.");
        assertThat(result.exitCode()).isEqualTo(3);
    }

    private Cli.Result inHeap(int megabytes, List<String> arguments, String input) throws Exception {
        Path out = folder.resolve("out");
        Path err = folder.resolve("err");
        ProcessBuilder java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx" + megabytes + "m",
                        "-XX:+UseParallelGC",
                        "-cp",
                        System.getProperty("java.class.path"),
                        "dolduk.app.cli.Main")
                .redirectInput(Files.writeString(folder.resolve("in"), input).toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        java.command().addAll(arguments);
        return new Cli.Result(java.start().waitFor(), Files.readString(out), Files.readString(err));
    }
}
