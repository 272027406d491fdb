package dolduk.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks that {@link ManualPage} passes a correct page and fails an incorrect one. */
class ManualPageTest {
    @TempDir
    Path folder;

    private List<String> faults(String page) throws Exception {
        return ManualPage.faults(Files.writeString(folder.resolve("page.md"), page), folder);
    }

    @Test
    void commandsShareOneShellInACopyOfTheProject() throws Exception {
        assertThat(faults("""
                ```dolduk greeting.rule
                display "안녕"
                ```
                ```console
                $ ./dolduk run \\
                    greeting.rule
                안녕
                $ rm -r programs; false
                $ echo $?
                1
                $ cat <<'END'
                $ no command
                END
                …no command
                ```
                ```sh
                exit 1
                ```
                """)).isEmpty();
        assertThat(Path.of("programs")).exists();
        assertThat(Path.of("greeting.rule")).doesNotExist();
    }

    @Test
    void eachFalseBlockIsReportedAtItsLine() throws Exception {
        assertThat(faults("""
                ```dolduk
                goto NOWHERE
                ```
                ```
                unmarked
                ```
                ```console
                $ echo 1; echo 2 >&2
                1
                ```
                """))
                .satisfiesExactly(
                        fault -> assertThat(fault).contains("page.md:1:", "NOWHERE"),
                        fault -> assertThat(fault).contains("page.md:4:"),
                        fault -> assertThat(fault).contains("page.md:8:", "printed\n1\n2"));
    }

    @ParameterizedTest
    @CsvSource({
        "a/…/d, a/b/c/d, true",
        "a/…/b, a/b, true",
        "…, '', true",
        "a…c, abbc, true",
        "a…c, a/c, false",
        "a.c, abc, false",
        "a/…/d, a/b/d/e, false",
        "'', a, false"
    })
    void aGapStandsForLinesOrForText(String shown, String printed, boolean matches) {
        ShownCommand command =
                new ShownCommand(1, "", shown.replace('/', '\n').lines().toList());
        assertThat(command.isShownBy(printed.replace('/', '\n'))).isEqualTo(matches);
    }
}
