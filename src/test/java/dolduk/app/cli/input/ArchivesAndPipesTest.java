package dolduk.app.cli.input;

import static dolduk.app.cli.Cli.dolduk;
import static dolduk.app.cli.Cli.withInput;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dolduk.Installed;
import dolduk.app.cli.Cli.Result;
import dolduk.board.Coords;
import dolduk.board.Size;
import dolduk.record.input.InputGames;
import dolduk.record.read.ReadOptions;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Tests inputs that are zips, and folders that hold pipes or other special files. */
class ArchivesAndPipesTest {
    private static final String GAME = "(;SZ[9];B[ee];W[cc])";

    /** The unpacked size is at this offset in an entry of a zip's directory. */
    private static final int SIZE_FIELD = 24;

    @TempDir
    Path folder;

    /** Builds a zip from arguments that alternate between a file's name and its contents. */
    private static byte[] zip(Charset names, String... files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(bytes, names)) {
            for (int i = 0; i < files.length; i += 2) {
                out.putNextEntry(new ZipEntry(files[i]));
                out.write(files[i + 1].getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }

    private Result run(byte[] zip, Object... more) throws IOException {
        List<Object> arguments = new ArrayList<>(List.of("run", "go", Files.write(folder.resolve("all.zip"), zip)));
        arguments.addAll(List.of(more));
        Result result = dolduk(arguments.toArray());
        String prefix = folder + File.separator;
        return new Result(
                result.exitCode(),
                result.out().replace(prefix, ""),
                result.err().replace(prefix, ""));
    }

    /** Returns a copy of the zip whose directory falsely gives this unpacked size for its first entries. */
    private static byte[] claiming(byte[] zip, int entries, int size) {
        ByteBuffer changed = ByteBuffer.wrap(zip.clone()).order(ByteOrder.LITTLE_ENDIAN);
        String text = new String(zip, ISO_8859_1);
        for (int i = 0, at = -1; i < entries; i++) {
            at = text.indexOf("PK\1\2", at + 1);
            changed.putInt(at + SIZE_FIELD, size);
        }
        return changed.array();
    }

    @Test
    void aZipIsReadLikeAFolder() throws IOException {
        Result result = run(zip(
                UTF_8,
                "b/two.SGF",
                GAME + GAME,
                "notes.txt",
                "hello",
                "__MACOSX/._a.sgf",
                "junk",
                "b/",
                "",
                "a.sgf",
                "(;B[?])",
                "../c.moves",
                "D4"));
        assertThat(result.lines().stream().map(line -> line.split(":", -1)[0]))
                .containsExactly(
                        "all.zip/../c.moves",
                        "all.zip/a.sgf",
                        "all.zip/b/two.SGF #1",
                        "all.zip/b/two.SGF #2",
                        "4 games");
        assertThat(result.out()).contains("3 open, 1 error");
        assertThat(result.err()).contains("all.zip/a.sgf:1:5: error: '?' is not a point");
        assertThat(folder.toFile().list()).containsExactly("all.zip");
    }

    @Test
    void namesMayBeInAWindowsCodePage() throws IOException {
        assertThat(run(zip(Charset.forName("x-windows-949"), "기보/결승.sgf", GAME), "--json")
                        .out())
                .contains("all.zip/기보/결승.sgf");
    }

    @Test
    void aZipPastALimitIsRefusedByItsDirectory() throws IOException {
        byte[] zip = zip(UTF_8, "a.sgf", GAME, "b.sgf", GAME, "c.sgf", GAME);
        Result huge = run(claiming(zip, 2, 600 << 20));
        assertThat(huge.err()).contains("all.zip: error: the zip's records unpack to more than 1 GB");
        assertThat(huge.exitCode()).isEqualTo(2);
        Result large = run(claiming(zip, 1, 65 << 20));
        assertThat(large.err()).contains("all.zip/a.sgf: error: the file is larger than 64 MB");
        assertThat(large.out()).contains("2 open, 1 error");
        Result understated = run(claiming(zip, 1, 5));
        assertThat(understated.err()).contains("all.zip/a.sgf: error: cannot unpack it");
        assertThat(understated.out()).contains("2 open, 1 error");
    }

    @Test
    void saysWhyAZipCannotBeUsed() throws IOException {
        byte[] zip = zip(UTF_8, "a.sgf", GAME);
        assertThat(run(Arrays.copyOf(zip, 40)).err()).contains("all.zip: error: cannot read the zip");
        assertThat(run(zip(UTF_8, "a.txt", GAME)).err()).contains("the zip holds no records");
        assertThat(run(zip(UTF_8)).err()).contains("the zip holds no records");
        assertThat(run(zip, "--expect").err()).contains("--expect does not look inside a zip");
        assertThat(withInput(zip).run("run", "go").err()).contains("only a zip that is named");
    }

    @Test
    void aMutatedZipGivesGamesOrMessages() throws IOException {
        byte[] zip = zip(UTF_8, "가/a.sgf", GAME, "b.moves", "D4 Q16");
        ReadOptions options = ReadOptions.of(Size.square(19), Coords.GTP);
        Random random = new Random(1);
        int games = 0;
        for (int trial = 0; trial < Integer.getInteger("fuzz.trials", 1500); trial++) {
            byte[] changed = zip.clone();
            random.ints(1 + random.nextInt(3), 0, zip.length)
                    .boxed()
                    .toList()
                    .forEach(at -> changed[at] = (byte) random.nextInt());
            Path file = Files.write(folder.resolve("all.zip"), changed);
            for (InputGames all = new InputGames(List.of(file.toString()), InputStream.nullInputStream(), options);
                    all.hasNext(); ) {
                games += all.next().record() == null ? 0 : 1;
            }
        }
        assertThat(games).isGreaterThan(100);
    }

    @Test
    void aPipeInAFolderIsNotWaitedFor() throws IOException, InterruptedException {
        Optional<Path> mkfifo = Installed.find("mkfifo");
        assumeTrue(mkfifo.isPresent(), "skipped: mkfifo is missing");
        assertThat(new ProcessBuilder(
                                mkfifo.get().toString(), folder.resolve("f.sgf").toString())
                        .start()
                        .waitFor())
                .isZero();
        Files.writeString(folder.resolve("g.sgf"), GAME);
        Result result = dolduk("run", "go", folder);
        assertThat(result.err()).contains("f.sgf: error: this is not a plain file");
        assertThat(result.out()).contains("1 open, 1 error");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aClosedStdinIsEmpty() throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process run = new ProcessBuilder(
                        "/bin/sh",
                        "-c",
                        "exec \"$0\" -Xmx128m -cp \"$1\" dolduk.app.cli.Main run tictactoe <&-",
                        java,
                        System.getProperty("java.class.path"))
                .redirectErrorStream(true)
                .start();
        assertThat(new String(run.getInputStream().readAllBytes(), UTF_8))
                .isEqualTo(dolduk("run", "tictactoe").out());
        assertThat(run.waitFor()).isZero();
    }
}
