package dolduk.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dolduk.app.cli.Cli.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Tests the {@code dolduk} script in a scratch checkout, with fakes for Java and Maven. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
    /** This fake Maven writes the jar in two steps, as the real one does, and counts its runs. */
    private static final String MVN = """
            echo noise; echo x >> builds
            printf half > target/dolduk.jar; sleep 0.3
            [ ! -f broken ] || { echo 'cannot compile'; exit 1; }
            case "$*" in *-Pplayground*)
              mkdir -p target/classes/dolduk/web/playground/wasm; : > target/classes/dolduk/web/playground/wasm/interpreter.wasm
            esac
            printf whole > target/dolduk.jar
            """;

    /** This fake Java fails if the jar is half written, and otherwise prints its arguments. */
    private static final String JAVA = """
            until [ "$1" = -jar ]; do shift; done
            [ "$(cat "$2")" = whole ] || exit 9
            shift 2; printf '[%s]' "$@"
            """;

    @TempDir
    Path folder;

    private Path checkout;
    private Path link;

    @BeforeEach
    void makeCheckout() throws IOException {
        checkout = folder.resolve("my checkout");
        Files.createDirectories(checkout.resolve("programs"));
        Files.createDirectories(folder.resolve("bin"));
        Files.copy(Path.of("dolduk"), checkout.resolve("dolduk"), StandardCopyOption.COPY_ATTRIBUTES);
        link = Files.createSymbolicLink(folder.resolve("bin/dolduk"), Path.of("../my checkout/dolduk"));
        tool("mvn", MVN);
        tool("java", JAVA);
        for (String name : List.of("readlink", "find", "mkdir", "rm", "mv", "sleep", "tail", "cat")) {
            tool(name, "PATH='" + System.getenv("PATH") + "'; exec " + name + " \"$@\"");
        }
    }

    private void tool(String name, String script) throws IOException {
        Path file = Files.writeString(folder.resolve("bin").resolve(name), "#!/bin/sh\n" + script);
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
    }

    private Process start(String... arguments) throws IOException {
        return start(Map.of(), arguments);
    }

    private Process start(Map<String, String> variables, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(link.toString()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().clear();
        builder.environment().put("PATH", folder.resolve("bin").toString());
        builder.environment().put("LANG", "xx_XX.UTF-8");
        builder.environment().putAll(variables);
        return builder.start();
    }

    private static Result finish(Process process) throws IOException, InterruptedException {
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
        return new Result(process.waitFor(), out, err);
    }

    private int builds() throws IOException {
        return Files.readAllLines(checkout.resolve("builds")).size();
    }

    @Test
    void theUnpackedZipRunsItsJarAndNeverBuilds() throws Exception {
        Path jar = Files.writeString(
                Files.createDirectories(checkout.resolve("lib")).resolve("dolduk.jar"), "whole");
        Files.setLastModifiedTime(jar, FileTime.fromMillis(0));
        assertThat(finish(start("playground", "a b"))).isEqualTo(new Result(0, "[playground][a b]", ""));
        assertThat(checkout.resolve("target")).doesNotExist();
    }

    @Test
    void buildsOnlyWhenTheJarIsMissingOrStale() throws Exception {
        assertThat(finish(start("run", "a b", "*")))
                .isEqualTo(new Result(0, "[run][a b][*]", "dolduk: building target/dolduk.jar\n"));
        assertThat(finish(start("check"))).isEqualTo(new Result(0, "[check]", ""));
        Files.setLastModifiedTime(checkout.resolve("target/dolduk.jar"), FileTime.fromMillis(0));
        assertThat(finish(start("check")).out()).isEqualTo("[check]");
        assertThat(builds()).isEqualTo(2);
    }

    @Test
    void buildsThePlaygroundOnlyWhenItIsAskedFor() throws Exception {
        assertThat(finish(start("run", "playground")).err()).isEqualTo("dolduk: building target/dolduk.jar\n");
        assertThat(finish(start("playground", "--help")).err()).isEmpty();
        assertThat(finish(start("playground")).err()).endsWith("with the playground\n");
        assertThat(finish(start("playground")).err() + finish(start("run")).err())
                .isEmpty();
        Files.setLastModifiedTime(checkout.resolve("target/dolduk.jar"), FileTime.fromMillis(0));
        finish(start("run"));
        assertThat(finish(start("playground")).err()).endsWith("with the playground\n");
    }

    @Test
    void replacesALocaleThatMayNotBeInstalled() throws Exception {
        assumeTrue(Files.isDirectory(Path.of("/usr/lib/locale/C.utf8")), "skipped: there is no C.utf8 locale");
        tool("java", "printf %s \"$LC_ALL\"");
        assertThat(finish(start("run")).out()).isEqualTo("C.UTF-8");
    }

    @Test
    void passesOnTheLanguageOfTheLocaleThatItReplaces() throws Exception {
        tool("java", "printf %s \"$DOLDUK_LANG\"");
        String korean = "ko_KR.UTF-8";
        assertThat(finish(start(Map.of("LANG", korean), "run")).out()).isEqualTo(korean);
        assertThat(finish(start(Map.of("LC_ALL", korean), "run")).out()).isEqualTo(korean);
        assertThat(finish(start(Map.of("LANG", korean, "LC_ALL", "C"), "run")).out())
                .isEqualTo("C");
        assertThat(finish(start(Map.of("LC_ALL", korean, "DOLDUK_LANG", "en"), "run"))
                        .out())
                .isEqualTo("en");
    }

    @Test
    void twoAtOnceShareOneBuild() throws Exception {
        Process one = start("one");
        Process two = start("two");
        assertThat(finish(one).out() + finish(two).out()).isEqualTo("[one][two]");
        assertThat(builds()).isEqualTo(1);
    }

    @Test
    void recoversFromABuildThatWasKilled() throws Exception {
        Process dead = new ProcessBuilder("/bin/sh", "-c", ":").start();
        dead.waitFor();
        Path target = Files.createDirectories(checkout.resolve("target"));
        Files.writeString(target.resolve("dolduk.jar"), "half");
        Files.writeString(target.resolve("dolduk.lock"), dead.pid() + "\n");
        assertThat(finish(start("run")).out()).isEqualTo("[run]");
    }

    @Test
    void recoversFromALockThatNamesNoProcess() throws Exception {
        Path target = Files.createDirectories(checkout.resolve("target"));
        Files.createSymbolicLink(target.resolve("dolduk.lock"), Path.of("nowhere"));
        assertThat(finish(start("run")).out()).isEqualTo("[run]");
    }

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void startsWhereLinksAreCopiesAsInGitBash() throws Exception {
        tool("ln", "PATH='" + System.getenv("PATH") + "'; exec cp \"$2\" \"$3\"");
        assertThat(finish(start("run")).out()).isEqualTo("[run]");
    }

    @Test
    void saysWhatIsMissingOrFailed() throws Exception {
        Files.createFile(checkout.resolve("broken"));
        assertThat(finish(start()).err()).contains("cannot compile", "the build failed");
        Files.delete(folder.resolve("bin/mvn"));
        assertThat(finish(start()).err()).contains("mvn was not found");
        Files.delete(folder.resolve("bin/java"));
        Result result = finish(start());
        assertThat(result.err()).contains("java was not found");
        assertThat(result.exitCode()).isEqualTo(2);
    }
}
