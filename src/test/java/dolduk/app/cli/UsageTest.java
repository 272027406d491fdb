package dolduk.app.cli;

import static dolduk.app.cli.Cli.dolduk;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dolduk.app.cli.Cli.Result;
import dolduk.app.cli.command.CommandParser;
import dolduk.app.cli.output.Streams;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class UsageTest {
    static Set<String> commands() {
        return CommandParser.commandLine("").getSubcommands().keySet();
    }

    @ParameterizedTest
    @MethodSource("commands")
    void everyCommandIsListedAndHasAnExample(String command) {
        Result help = dolduk(command, "--help");
        assertThat(help.exitCode()).isZero();
        assertThat(help.out()).containsSubsequence("Usage: dolduk " + command, "Example", "dolduk " + command);
        assertThat(dolduk("help", command)).isEqualTo(help);
        assertThat(dolduk("--help").out()).contains("\n  " + command + " ");
    }

    @Test
    void printsTheVersion() {
        assertThat(dolduk("--version").out()).startsWith("dolduk ");
    }

    @ParameterizedTest
    @DisabledOnOs(OS.WINDOWS)
    @CsvSource({"che, check", "run ye, yeoul", "run go --le, --legal", "run go --coords re, renju", "run go exam, ''"})
    void bashCompletes(String typed, String offered) throws IOException {
        String script = dolduk("completion").out() + "COMP_WORDS=(dolduk " + typed + "); COMP_CWORD="
                + typed.split(" ", -1).length + "; _dolduk; echo \"${COMPREPLY[*]}\"";
        Process bash = new ProcessBuilder("bash", "-c", script).start();
        assertThat(new String(bash.getInputStream().readAllBytes(), UTF_8)).isEqualTo(offered + "\n");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void completionQuotesAFileNameAndNeverExpandsIt(@TempDir Path folder) throws IOException {
        for (String name : List.of("gom*", "gom a.rule")) {
            Files.createFile(folder.resolve(name));
        }
        String script = dolduk("completion").out()
                + "COMP_WORDS=(dolduk run gom); COMP_CWORD=2; _dolduk; printf '%s\\n' \"${COMPREPLY[@]}\"";
        Process bash = new ProcessBuilder("bash", "-c", script)
                .directory(folder.toFile())
                .start();
        assertThat(new String(bash.getInputStream().readAllBytes(), UTF_8).lines())
                .containsExactlyInAnyOrder("gomoku", "gom\\*", "gom\\ a.rule");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            chek go                   | did you mean check?
            run                       | PROGRAM
            run goo                   | did you mean go?
            run go --leagl            | did you mean --legal?
            run go --size 53          | '53' is not a size from 1 to 52
            run go --size 2x3x4       | '2x3x4' is not a size
            run go --komi NaN         | 'NaN' is not a number
            run go --to-move red      | 'red' is not one of black, white
            run go --coords sgf       | 'sgf' is not one of gtp, renju, rowcol
            run go --max-steps 0      | '0' is not a whole number
            run go --max-steps 1e30   | '1e30' is not a whole number
            run go --format xyz       | 'xyz' is not one of sgf
            run go --encoding klingon | 'klingon' is not an encoding
            run go --set KO           | write NAME=VALUE
            run go --set KO=never     | simple, positional, situational
            run go --moves I9         | --coords renju
            run go @pom.xml           | @pom.xml: error: cannot read it
            """)
    void badUsageNamesTheCause(String arguments, String message) {
        Result result = dolduk((Object[]) arguments.split(" "));
        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains(message).doesNotContain("Exception");
    }

    @Test
    void noCommandIsBadUsage() {
        assertThat(dolduk().exitCode()).isEqualTo(2);
        assertThat(dolduk().err()).startsWith("Usage: dolduk");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aClosedPipeEndsTheRunQuietly() throws IOException, InterruptedException {
        Pipe pipe = Pipe.open();
        pipe.source().close();
        try (OutputStream closed = Channels.newOutputStream(pipe.sink())) {
            assertThat(runInto(closed)).isEqualTo(new Result(141, "", ""));
        }
    }

    @Test
    void aFullDiskIsReported() throws InterruptedException {
        OutputStream full = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                throw new IOException("no space left");
            }

            @Override
            public void write(byte[] bytes, int from, int length) throws IOException {
                write(0);
            }
        };
        assertThat(runInto(full))
                .isEqualTo(new Result(3, "", "dolduk: error: cannot write the output: no space left\n"));
    }

    private static Result runInto(OutputStream out) throws InterruptedException {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Streams streams = new Streams(InputStream.nullInputStream(), out, err, Streams.Terminals.NONE, Map.of());
        return new Result(Main.execute(List.of("run", "go", "examples"), streams), "", err.toString(UTF_8));
    }
}
