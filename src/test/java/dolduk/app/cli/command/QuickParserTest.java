package dolduk.app.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import dolduk.app.cli.output.Streams;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine.Model.OptionSpec;

/** The quick way through a command line must give what picocli gives, for every command and flag, present and future. */
class QuickParserTest {
    private static final List<String> VALUES = List.of(
            "3",
            "0",
            "2x3",
            "white",
            "renju",
            "sgf",
            "utf-8",
            "KO=simple",
            "random",
            "a b",
            "-",
            "-3",
            "--",
            "",
            "@go",
            "true",
            "\"3\"",
            "--json",
            "99999999999");

    static Stream<String> commands() {
        return CommandParser.commandLine("").getSubcommands().keySet().stream();
    }

    private static Subcommand byPicocli(List<String> words) {
        OutputStream nowhere = OutputStream.nullOutputStream();
        Streams streams =
                new Streams(InputStream.nullInputStream(), nowhere, nowhere, Streams.Terminals.NONE, Map.of());
        return CommandParser.parse(words, streams).orElseThrow();
    }

    /** Whether the quick parser took the line. */
    private static boolean agrees(String table, List<String> words) {
        Optional<Subcommand> quick = QuickParser.parse(table, words.subList(1, words.size()));
        quick.ifPresent(command ->
                assertThat(command).as("%s", words).usingRecursiveComparison().isEqualTo(byPicocli(words)));
        return quick.isPresent();
    }

    @ParameterizedTest
    @MethodSource("commands")
    void randomLinesAreReadAsPicocliReadsThem(String command) {
        List<String> flags =
                CommandParser.commandLine(command).getSubcommands().get(command).getCommandSpec().options().stream()
                        .map(OptionSpec::longestName)
                        .toList();
        Random random = new Random(1);
        String table = FlagTable.of(command);
        int taken = 0;
        for (int line = 0; line < 3000 && taken < 40; line++) {
            List<String> words = new ArrayList<>(List.of(command));
            for (int left = random.nextInt(6); left > 0; left--) {
                String flag = flags.get(random.nextInt(flags.size()));
                String value = VALUES.get(random.nextInt(VALUES.size()));
                words.addAll(
                        switch (random.nextInt(6)) {
                            case 0 -> List.of(flag);
                            case 1 -> List.of(flag + "=" + value);
                            case 2, 3 -> List.of(flag, value);
                            default -> List.of(value);
                        });
            }
            taken += agrees(table, words) ? 1 : 0;
        }
        assertThat(taken).as("lines of %s that need no picocli", command).isPositive();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "run go --size 9 --moves D4",
                "run --json go a.sgf - --set KO=positional --set=SUICIDE=true b.sgf",
                "check --strict go yeoul",
                "count go start.sgf --depth 2 --threads 1 --timeout 10m",
                "diff go yeoul --set-a KO=simple",
                "repl"
            })
    void anOrdinaryLineNeedsNoPicocli(String line) {
        List<String> words = List.of(line.split(" "));
        assertThat(agrees(FlagTable.of(words.get(0)), words)).isTrue();
    }
}
