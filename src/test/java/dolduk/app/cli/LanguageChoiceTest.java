package dolduk.app.cli;

import static dolduk.app.cli.Cli.dolduk;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dolduk.app.cli.Cli.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** These tests cover how a user chooses the language of messages, and what that choice must leave unchanged. */
class LanguageChoiceTest {
    private static final String KOREAN = "tictactoe: 이상 없음\n";
    private static final String ENGLISH = "tictactoe: ok\n";

    @TempDir
    Path folder;

    private static Result run(String input, String line) {
        return Cli.withInput(input).run((Object[]) line.split(" ", -1));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--lang ko check tictactoe",
                "check --lang ko tictactoe",
                "check tictactoe --lang ko",
                "--lang=ko check tictactoe",
                "check tictactoe --lang=KO"
            })
    void theFlagMayStandAnywhere(String line) {
        assertThat(run("", line)).isEqualTo(new Result(0, KOREAN, ""));
    }

    @ParameterizedTest
    @CsvSource({"--lang fr, fr", "--lang=, ''", "--lang, ''"})
    void anotherLanguageIsBadUsage(String flag, String value) {
        assertThat(run("", "check tictactoe " + flag))
                .isEqualTo(new Result(2, "", "dolduk: error: --lang takes ko or en, not '" + value + "'\n"));
    }

    @ParameterizedTest
    @CsvSource({
        "LANG=ko_KR.UTF-8, true",
        "LANG=ko_KR.eucKR, true",
        "LANG=kok_IN.UTF-8, false",
        "LANG=ko_KR.UTF-8 LC_ALL=C, false",
        "LANG=ko_KR.UTF-8 LC_ALL=, true",
        "LANG=en_US.UTF-8 LC_MESSAGES=ko_KR.UTF-8, true",
        "LC_MESSAGES=en_US.UTF-8 LC_ALL=ko_KR.UTF-8, true",
        "LC_ALL=C.UTF-8 DOLDUK_LANG=ko, true",
        "LC_ALL=ko_KR.UTF-8 DOLDUK_LANG=en, false"
    })
    void theLocaleChoosesUnlessTheFlagDoes(String variables, boolean korean) {
        Map<String, String> environment = new HashMap<>(Map.of("NO_COLOR", "1"));
        for (String variable : variables.split(" ", -1)) {
            String[] parts = variable.split("=", -1);
            environment.put(parts[0], parts[1]);
        }
        Cli cli = Cli.withInput("").onTerminal(environment);
        assertThat(cli.run("check", "tictactoe").out()).isEqualTo(korean ? KOREAN : ENGLISH);
        assertThat(cli.run("check", "tictactoe", "--lang", korean ? "en" : "ko").out())
                .isEqualTo(korean ? ENGLISH : KOREAN);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "run go --size 3 --moves B2 --legal",
                "run go --size 3 --moves Z9",
                "run nowhere.rule",
                "check tictactoe",
                "count tictactoe --size 2",
                "cycle go --size 2"
            })
    void jsonAndExitCodesDoNotChange(String line) {
        assertThat(run("", line + " --json --lang ko")).isEqualTo(run("", line + " --json"));
        Result english = run("", line);
        Result korean = run("", line + " --lang ko");
        assertThat(korean.exitCode()).isEqualTo(english.exitCode());
        assertThat(korean.out() + korean.err()).containsPattern("[가-힣]");
    }

    @Test
    void aRefusalIsTheSameInJson() {
        Result korean = dolduk("run", "go", "--moves", "D4 D4", "--json", "--lang", "ko");
        assertThat(korean).isEqualTo(dolduk("run", "go", "--moves", "D4 D4", "--json"));
        assertThat(korean.exitCode()).isEqualTo(1);
    }

    @Test
    void gtpDoesNotChange() {
        String commands = "boardsize 3\nplay b B2\nplay w B2\nplay w Z9\nshowboard\nnonsense\nfinal_score\n";
        Result korean = run(commands, "--lang ko gtp go");
        assertThat(korean).isEqualTo(run(commands, "gtp go"));
        assertThat(korean.out()).contains("? illegal move", "? unknown command");
    }

    @Test
    void whatAProgramDisplaysDoesNotChange() throws IOException {
        Path program = Files.writeString(
                folder.resolve("say.rule"), "display \"black to move\"\ndisplay black\ndisplay 1 = 1\n");
        Result korean = Cli.withInput("1 0\n0 2\n").run("run", program, "--lang", "ko");
        assertThat(korean).isEqualTo(Cli.withInput("1 0\n0 2\n").run("run", program));
        assertThat(korean.out()).startsWith("black to move\n");
    }

    /** The expected English messages are the ones that picocli itself gives. */
    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            run; missing required parameter: 'PROGRAM'; 필요한 인자가 빠졌습니다: 'PROGRAM'
            diff; missing required parameters: 'A', 'B'; 필요한 인자가 빠졌습니다: 'A', 'B'
            run go --size; missing required parameter for option '--size' (N|RxC); N|RxC 값이 필요합니다
            diff go go --records; missing required parameter for option '--records' at index 0 (INPUT); 하나 이상 필요합니다
            run go --size --legal; expected parameter for option '--size' but found '--legal'; 값이 올 곳에 '--legal'
            run go --size 3 --size 4; option '--size' (N|RxC) should be specified only once; 한 번만 쓸 수 있습니다
            run go --legal --legal; option '--legal' should be specified only once; '--legal' 플래그는 한 번만
            run go --komi 1x3; invalid value for option '--komi': '1x3' is not a number such as 6.5; '1x3'은 6.5 같은 숫자가 아닙니다
            count go --depth 1.2; invalid value for option '--depth': '1.2' is not an int; '1.2'는 32비트 정수가 아닙니다
            playout go --seed x; invalid value for option '--seed': 'x' is not a long; 64비트 정수가 아닙니다
            run go --legal=x; invalid value for option '--legal': 'x' is not a boolean; true나 false가 아닙니다
            """)
    void usageErrorsAreInEitherLanguage(String line, String english, String korean) {
        assertThat(run("", line).err()).startsWith("dolduk: error: " + english + "\n");
        assertThat(run("", "--lang ko " + line).err()).contains(korean, "--help'를 보세요");
    }

    @Test
    void aBatchIsSummedUpInKorean() {
        Result result = run("(;SZ[3];B[aa])(;SZ[3];B[aa];W[aa])(;SZ[3];B[];W[])", "run go --lang ko");
        assertThat(result.out() + result.err()).contains("진행 중 1, 종료 1, 거부 1");
    }

    @ParameterizedTest
    @CsvSource({"'', ko-KR, true", "'', en, false", "' --lang en', ko, false", "' --lang ko', en-US, true"})
    void anEditorsLocaleChoosesUnlessTheFlagDoes(String flag, String locale, boolean korean) {
        String lsp = framed("{'jsonrpc':'2.0','id':1,'method':'initialize','params':{'locale':'" + locale + "'}}")
                + framed("{'jsonrpc':'2.0','id':2,'method':'shutdown'}")
                + framed("{'jsonrpc':'2.0','id':3,'method':'shutdown'}");
        assertThat(run(lsp, "lsp" + flag).out()).contains(korean ? "서버가 이미 종료되었습니다" : "the server has been shut down");
        String dap =
                framed("{'seq':1,'type':'request','command':'initialize','arguments':{'adapterID':'dolduk','locale':'"
                        + locale + "'}}");
        assertThat(run(dap, "dap" + flag).out()).contains(korean ? "거부" : "Refused moves");
    }

    private static String framed(String json) {
        return "Content-Length: " + json.getBytes(UTF_8).length + "\r\n\r\n" + json.replace('\'', '"');
    }
}
