package dolduk.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Tests programs at the limits and just past them, which are too large to keep as files. They run on an ordinary thread. */
class ProgramLimitsTest {
    private static List<String> output(String text) {
        return Program.parse("big", text).start().output();
    }

    @Test
    void blocksAndBracketsNestTwoHundredDeep() {
        assertThat(output("if < true > {\n".repeat(200) + "display 1\n" + "}\n".repeat(200)))
                .containsExactly("1");
        assertThat(output("display " + "(".repeat(200) + "1" + ")".repeat(200))).containsExactly("1");
        for (String text : List.of(
                "suppose {\n".repeat(201),
                "display " + "(".repeat(100_000),
                "display " + "Non ".repeat(201) + "true")) {
            assertThatThrownBy(() -> output(text))
                    .isInstanceOf(ProgramException.class)
                    .hasMessageContaining("nested more than 200 deep");
        }
    }

    @Test
    void aLongChainOfOperatorsIsNotNesting() {
        assertThat(output("move TURN + 1 to X\ndisplay X" + " + X".repeat(19_999)))
                .containsExactly("20000");
        assertThat(output("if < ROWS > 1" + " And ROWS > 2".repeat(5000) + " > { display 1 }"))
                .containsExactly("1");
    }

    @Test
    void callsGoExactlyTenThousandDeep() {
        String procedure = "\nDOWN(K)\nif < K = 1 > { return 1 }\nreturn 1 + DOWN(K - 1)";
        assertThat(output("display DOWN(10000)" + procedure)).containsExactly("10000");
        assertThatThrownBy(() -> output("display DOWN(10001)" + procedure))
                .isInstanceOf(RunException.class)
                .hasMessageContaining("more than 10,000 deep");
    }

    @Test
    void aSourceMayFillAMegabyteAndNoMore() {
        String text = "display 1\n#";
        assertThat(output(text + "x".repeat((1 << 20) - text.length()))).containsExactly("1");
        assertThatThrownBy(() -> output(text + "x".repeat(1 << 20)))
                .isInstanceOf(ProgramException.class)
                .hasMessageContaining("1 MB");
    }

    @Test
    void typesTravelDownALongChainOfProcedures() {
        String chain = IntStream.range(0, 3000)
                .mapToObj(i -> "F" + i + "(X)\nreturn F" + (i + 1) + "(X)\n")
                .collect(Collectors.joining());
        assertThat(output("display F0(at(19, 1))\n" + chain + "F3000(X)\nreturn X"))
                .containsExactly("{A1}");
    }
}
