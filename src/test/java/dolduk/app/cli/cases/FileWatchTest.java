package dolduk.app.cli.cases;

import static org.assertj.core.api.Assertions.assertThat;

import dolduk.app.cli.output.Streams;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileWatchTest {
    @ParameterizedTest
    @Timeout(120)
    @CsvSource({
        "part.rule, w.rule, w.rule",
        "part.rule, w.test, w.test",
        "part.rule, part.rule, part.rule",
        "part.rule, games/new.moves, games",
        "missing.rule, missing.rule, missing.rule"
    })
    void aSaveOfAnythingThatWasReadIsSeen(String used, String saved, String seen, @TempDir Path folder)
            throws Exception {
        Path program = Files.writeString(folder.resolve("w.rule"), "use \"" + used + "\"");
        Files.writeString(folder.resolve("part.rule"), "use tictactoe");
        Files.writeString(folder.resolve("w.test"), "case games\nrecords games");
        Files.writeString(Files.createDirectory(folder.resolve("games")).resolve("a.moves"), "A1");
        OutputStream nowhere = OutputStream.nullOutputStream();
        Streams streams =
                new Streams(InputStream.nullInputStream(), nowhere, nowhere, Streams.Terminals.NONE, Map.of());
        FileWatch watch = new FileWatch(true);
        new TestRun(new CaseFlags(), watch, streams).run(List.of(program.toString()));

        Files.writeString(folder.resolve(saved), "# saved");
        assertThat(watch.awaitChange()).isEqualTo(folder.resolve(seen));
    }
}
