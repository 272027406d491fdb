package dolduk.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dolduk.app.report.HelpPages;
import dolduk.diagnostic.TerminalText;
import dolduk.diagnostic.text.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests the shell, its help and the reports in Korean. */
class KoreanShellTest {
    @TempDir
    Path folder;

    private static Cli.Result shell(String language, String script) {
        return Cli.withInput(script).run("repl", "tictactoe", "--lang", language);
    }

    /** Returns a help file's topic lines and its references to the built-ins. */
    private static List<String> outline(String file) throws IOException {
        return Files.readAllLines(Path.of("src/main/resources/dolduk/app/report", file)).stream()
                .filter(line -> line.startsWith("== ") || line.contains("@"))
                .map(line -> line.substring(Math.max(0, line.indexOf('@'))))
                .toList();
    }

    @Test
    void bothHelpFilesHaveTheSameTopics() throws IOException {
        assertThat(outline("help.ko.txt")).isEqualTo(outline("help.txt"));
    }

    @Test
    void noTopicHasTwoPages() throws IOException {
        assertThat(outline("help.txt").stream()
                        .filter(line -> line.startsWith("== "))
                        .flatMap(line -> List.of(line.substring(3).split(" ", -1)).stream()))
                .doesNotHaveDuplicates();
    }

    @Test
    void everyKoreanPageIsInKoreanAndFitsTheScreen() {
        HelpPages pages = Language.KOREAN.during(HelpPages::carried);
        for (String topic : pages.topics()) {
            assertThat(pages.on(topic))
                    .as(topic)
                    .anyMatch(line -> line.matches(".*[가-힣].*"))
                    .allMatch(line -> TerminalText.width(line) < 100);
        }
    }

    @ParameterizedTest
    @CsvSource({"활로,z-", "돌둑,ACT", "가능돌둑,preACT", "패,ko", "탐색 문자,letters", "중단점,break", "덤,komi", "자충수,HANOOL"})
    void aKoreanTermIsATopicInEitherLanguage(String term, String topic) {
        for (String language : List.of("ko", "en")) {
            Cli.Result result = shell(language, "help " + term);
            assertThat(result.err()).isEmpty();
            assertThat(result.out()).isEqualTo(shell(language, "help " + topic).out());
        }
    }

    @Test
    void helpOnAKoreanNameAlsoSaysWhereItIsSet() {
        assertThat(shell("ko", "move 3 to 수\nhelp 수").out()).contains("수를 둡니다", ":1: move 3 to 수");
    }

    @ParameterizedTest
    @CsvSource({"예,true", "네,true", "ㅛ,true", "y,true", "아니요,false", "ㅜ,false"})
    void aQuestionTakesAKoreanAnswer(String answer, boolean overwrites) throws IOException {
        Path file = Files.writeString(folder.resolve("game.sgf"), "old");
        Cli.Result result = shell("ko", "play B2\nsave " + file + "\n" + answer);
        assertThat(result.err()).endsWith("덮어쓸까요? (예/아니요)\n");
        assertThat(Files.readString(file).contains("B[bb]")).isEqualTo(overwrites);
    }

    @Test
    void boardsSideBySideStandUnderTheirCaptions() {
        List<String> lines = Cli.withInput("")
                .run("diff", "go", "go", "--size", "2", "--set-b", "KO=positional", "--lang", "ko")
                .out()
                .lines()
                .dropWhile(line -> !line.startsWith("A 규칙"))
                .toList();
        String captions = lines.get(0);
        assertThat(TerminalText.width(captions.substring(0, captions.indexOf("B 규칙"))))
                .isEqualTo(lines.get(1).lastIndexOf("  A B"));
    }

    @Test
    void aTableLinesUp() {
        List<Integer> columns = Cli.withInput("")
                .run("playout", "tictactoe", "--games", "50", "--lang", "ko")
                .out()
                .lines()
                .filter(line -> line.matches("  (X 승|O 승|무승부) .*"))
                .map(line -> TerminalText.width(line.substring(0, line.indexOf('%'))))
                .toList();
        assertThat(columns).hasSize(3).containsOnly(columns.get(0));
    }
}
