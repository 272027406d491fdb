package dolduk.lang.check;

import static org.assertj.core.api.Assertions.assertThat;

import dolduk.diagnostic.Diagnostic;
import dolduk.diagnostic.Edit;
import dolduk.diagnostic.Source;
import dolduk.diagnostic.text.Language;
import dolduk.lang.ir.BuiltIn;
import dolduk.lang.syntax.Keywords;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KoreanDiagnosticsTest {
    private static Diagnostic first(Language language, String text) {
        return language.during(
                () -> Analysis.of(new Source("오목.rule", text)).diagnostics().get(0));
    }

    /** In these texts a semicolon between spaces is a line break. */
    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '~', textBlock = """
            display 합                          => 합을 읽지만, 값을 넣는 곳이 없습니다            => move … to 합으로 값을 넣으세요
            display 개수                        => 개수를 읽지만, 값을 넣는 곳이 없습니다          => move … to 개수로 값을 넣으세요
            display 줄                          => 줄을 읽지만, 값을 넣는 곳이 없습니다            => move … to 줄로 값을 넣으세요
            goto 끝                             => 주 프로그램에 끝이라는 레이블이 없습니다               => 점프해 갈 곳에 ‘끝:’ 레이블을 쓰세요
            X = 1                               => =는 대입이 아니라 비교입니다                    => 값을 넣으려면 이렇게 쓰세요: move 값 to X
            if ROWS = 1 { end }                 => if의 조건은 <와 > 사이에 써야 합니다            => 이렇게 쓰세요: if < 조건 > { … else … }
            if < 3 > { end }                    => 3은 정수인데, 여기에는 조건이 와야 합니다       => 3 ≠ 0처럼 비교하세요
            display at(1)                       => at에는 인수 2개가 필요한데 1개를 주었습니다     => 이렇게 쓰세요: at(행, 열)
            display ㅔ(1, 1)                    => ㅔ라는 레지스터나 프로시저, 내장 함수가 없습니다 => p를 한글 자판으로 친 것 같습니다. 한/영 키를 누르고 다시 치세요
            win ㅂ                              => 여기에는 ㅂ이 아니라 색이 와야 합니다           => q를 한글 자판으로 친 것 같습니다. 한/영 키를 누르고 다시 치세요
            move 1 to 값 ; move "다섯" to 값    => "다섯"은 문자열인데, 값에는 정수가 들어갑니다(1번째 줄 참고) => 변수, 매개변수, 레지스터에는 저마다 한 가지 타입만 담을 수 있습니다
            """)
    void aMistakeIsExplainedInKorean(String text, String message, String hint) {
        Diagnostic found = first(Language.KOREAN, text.replace(" ; ", "\n"));
        assertThat(found.message()).isEqualTo(message);
        assertThat(found.mend()).isEqualTo(hint);
    }

    @Test
    void theCaretsStandUnderHangul() {
        Diagnostic found = first(Language.KOREAN, "move 1 to 돌의수\ndisplay \"합계\", 돌의숫");
        assertThat(Language.KOREAN.during(found::toString)).isEqualTo("""
                오목.rule:2:15: 경고: 돌의숫을 읽지만, 값을 넣는 곳이 없습니다
                   2 | display "합계", 돌의숫
                     |                 ^^^^^^
                     = 혹시 돌의수인가요?""");
    }

    @Test
    void theLanguageIsChosenAnewForEachMessage() {
        assertThat(first(Language.KOREAN, "end;").mend()).startsWith("문장 끝에");
        assertThat(first(Language.ENGLISH, "end;").mend()).startsWith("a statement needs");
        assertThat(Language.KOREAN.during(BuiltIn.ROWS::help)).isEqualTo("ROWS는 판의 행 수입니다.");
        assertThat(BuiltIn.ROWS.help()).startsWith("ROWS is");
    }

    @Test
    void aUsageKeepsItsKeyword() {
        for (String keyword : Keywords.USAGE.keySet()) {
            assertThat(Language.KOREAN.during(() -> Keywords.usage(keyword))).contains(keyword);
        }
    }

    @Test
    void koreanChangesNoFindingAndNoFix() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/test/resources/language"))) {
            List<Path> programs =
                    files.filter(file -> file.toString().endsWith(".rule")).toList();
            assertThat(programs).isNotEmpty();
            for (Path program : programs) {
                Source source = new Source(program.toString(), Files.readString(program));
                assertThat(Language.KOREAN.during(() -> findings(source))).isEqualTo(findings(source));
            }
        }
    }

    private static List<String> findings(Source source) {
        Analysis analysis = Analysis.of(source);
        Stream<String> places = analysis.diagnostics().stream().map(each -> each.span() + " " + each.severity());
        return Stream.concat(
                        places,
                        analysis.fixes().values().stream().map(Edit::toString).sorted())
                .toList();
    }
}
