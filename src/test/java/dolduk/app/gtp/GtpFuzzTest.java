package dolduk.app.gtp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dolduk.app.cli.Cli;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GtpFuzzTest {
    private static final int LINES = 3000;
    private static final List<String> WORDS =
            List.of(("b w BLACK white pass resign swap-pieces swap-sides A1-B2 A1 b2 C3 c1 A3 B1 I1 AA1 ZZ9999 A0 2,2"
                            + " 0 1 2 3 4 7 53 -1 0.5 1e999 4294967296 ٣ 흑 \u001b[2J \u2028 # examples/ko.sgf examples")
                    .split(" "));

    /** Whatever a numbered line holds, it gets exactly one well-formed response with that number. */
    @ParameterizedTest
    @ValueSource(strings = {"go", "yeoul", "othello", "tictactoe", "hex", "breakthrough"})
    void everyLineGetsOneResponse(String program) {
        List<String> names = Cli.withInput("list_commands").run("gtp", program).lines().stream()
                .map(line -> line.replace("= ", ""))
                .filter(name -> !name.isEmpty() && !name.equals("quit") && !name.equals("printsgf"))
                .toList();
        Random random = new Random(program.hashCode());
        ByteArrayOutputStream input = new ByteArrayOutputStream();
        for (int id = 0; id < LINES; id++) {
            input.writeBytes((id + " ").getBytes(UTF_8));
            input.writeBytes(line(names, random));
            input.write('\n');
        }
        Cli.Result result =
                Cli.withInput(input.toByteArray()).run("gtp", program, "--size", 4, "--seed", 1, "--player", "mcts:3");
        assertThat(result.exitCode()).as(result.err()).isZero();
        assertThat((result.out() + result.err()).chars().filter(c -> c != '\n' && Character.isISOControl(c)))
                .isEmpty();
        String[] responses = result.out().split("\n\n");
        assertThat(responses).hasSize(LINES);
        for (int id = 0; id < LINES; id++) {
            assertThat(responses[id].substring(1)).startsWith(id + " ");
        }
        assertThat(List.of(responses).stream().map(response -> response.charAt(0)))
                .containsOnly('=', '?');
    }

    private static byte[] line(List<String> names, Random random) {
        StringBuilder text = new StringBuilder(names.get(random.nextInt(names.size())));
        if (random.nextInt(4) == 0) {
            text = new StringBuilder(random.nextBoolean() ? "genmove b" : "genmove w");
        }
        for (int words = random.nextInt(4); words > 0; words--) {
            text.append(random.nextBoolean() ? ' ' : '\t').append(WORDS.get(random.nextInt(WORDS.size())));
        }
        byte[] bytes = text.toString().getBytes(UTF_8);
        while (random.nextInt(5) == 0) {
            byte noise = (byte) random.nextInt(256);
            // A slash could turn a file's name into a path outside the examples.
            bytes[random.nextInt(bytes.length)] = noise == '\n' || noise == '/' ? 0 : noise;
        }
        return bytes;
    }
}
