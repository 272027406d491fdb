package dolduk.app.cli;

import static dolduk.app.cli.Cli.dolduk;
import static dolduk.app.cli.Cli.withInput;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import dolduk.app.cli.Cli.Result;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks that no command destroys somebody's work, or a file's links and owner. */
class OverwriteTest {
    private static final String ANNOTATED = "(;FF[4]SZ[5];B[cc]C[The only move.](;W[bb])(;W[dd]))";

    @TempDir
    Path folder;

    private static Result run(String command, Path file, String... more) {
        List<Object> arguments = new ArrayList<>(List.of(command.split(" ")));
        arguments.add(file);
        arguments.addAll(List.of(more));
        return dolduk(arguments.toArray());
    }

    @ParameterizedTest
    @CsvSource({
        "best go --size 5 --player random --save, game.sgf",
        "best go --size 5 --player random --save, game.moves",
        "best draughts --player random --save, game.pdn",
        "match tictactoe --a random --games 2 --html, index.html",
        "run go --moves D4 --html, index.html"
    })
    void onlyAnUntouchedFileOfDolduksIsReplacedWithoutForce(String command, String name) throws IOException {
        Path file = Files.writeString(folder.resolve(name), ANNOTATED);
        Result refused = run(command, file);
        assertThat(refused.exitCode()).isEqualTo(2);
        assertThat(refused.err()).contains("would overwrite", "--force");
        assertThat(refused.out()).as("nothing is searched first").isEmpty();
        assertThat(file).hasContent(ANNOTATED);

        assertThat(run(command, file, "--force").exitCode()).isZero();
        assertThat(run(command, file).exitCode()).isZero();
        String own = Files.readString(file);
        Files.writeString(file, own.replace("\n", "\r\n"));
        assertThat(run(command, file).exitCode()).isZero();

        for (String changed : List.of(own + "mine", "mine" + own, own.replaceFirst("\n", "\nmine"))) {
            Files.writeString(file, changed);
            assertThat(run(command, file).exitCode()).isEqualTo(2);
            assertThat(file).hasContent(changed);
        }
    }

    @Test
    void thePlaygroundLeavesASitesIndexAlone() throws IOException {
        Path index = Files.writeString(folder.resolve("index.html"), "<h1>My site</h1>");
        assertThat(dolduk("playground", "--out", index).err()).contains("would overwrite", "--force");
        assertThat(index).hasContent("<h1>My site</h1>");
    }

    @Test
    void printsgfAndTheShellReplaceWorkOnlyWhenToldTo() throws IOException {
        Path file = Files.writeString(folder.resolve("game.sgf"), ANNOTATED);
        assertThat(withInput("printsgf " + file).run("gtp", "go").out()).startsWith("? cannot save file");
        withInput("save " + file).run("repl", "go");
        assertThat(file).hasContent(ANNOTATED);

        withInput("play b A1\nprintsgf " + file).run("gtp", "go", "--force");
        assertThat(file).content().contains("B[as]");
        withInput("play b B1\nprintsgf " + file).run("gtp", "go");
        assertThat(file).content().contains("B[bs]");
        withInput("play C1\nsave --force " + file).run("repl", "go");
        assertThat(file).content().contains("B[cs]");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aGameIsNeverSavedAsAProgram() throws IOException {
        Path program = Files.writeString(folder.resolve("mine.rule"), "use go\n");
        Path link = Files.createSymbolicLink(folder.resolve("link.sgf"), program);
        for (Path file : List.of(link, program, folder.resolve("new.rule"))) {
            assertThat(run("best tictactoe --save", file).exitCode()).isEqualTo(2);
        }
        assertThat(program).hasContent("use go");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void linksAreKept() throws IOException {
        Path program = Files.writeString(folder.resolve("mine.rule"), "display   1\n");
        Path twin = Files.createLink(folder.resolve("twin.rule"), program);
        Path link = Files.createSymbolicLink(folder.resolve("link.rule"), twin);
        dolduk("fmt", link);
        assertThat(link).isSymbolicLink();
        assertThat(program).hasContent("display 1");

        Path dangling = Files.createSymbolicLink(folder.resolve("latest.sgf"), Path.of("first.sgf"));
        run("best tictactoe --player random --save", dangling);
        assertThat(dangling).isSymbolicLink();
        assertThat(folder.resolve("first.sgf")).content().startsWith("(;");
    }

    @ParameterizedTest
    @ValueSource(strings = {"fmt", "best tictactoe --player random --force --save"})
    @DisabledOnOs(OS.WINDOWS)
    void theOwnerAndPermissionsAreKept(String command) throws IOException {
        Path file = Files.writeString(folder.resolve("theirs"), "display   1\n");
        try {
            Files.setAttribute(file, "unix:uid", 4321);
            Files.setAttribute(file, "unix:gid", 4322);
            Files.setAttribute(file, "unix:mode", 0640);
        } catch (FileSystemException notRoot) {
            abort("only root can give a file to another user");
        }
        Map<String, Object> before = Files.readAttributes(file, "unix:uid,gid,mode");
        assertThat(run(command, file).exitCode()).isZero();
        assertThat(file).content().doesNotContain("display   1");
        assertThat(Files.readAttributes(file, "unix:uid,gid,mode")).isEqualTo(before);
    }
}
