package dolduk.app.web.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class KoreanPageTest extends InBrowser {
    private static final String RULE = """
            board 3 by 3
            TURN:
            get r(a, b)
            if < a = 2 > { refuse "not the centre" }
            move p to r(a, b)
            change (q, p)
            goto TURN
            """;

    @AfterEach
    void forgetTheChoice() throws IOException {
        browser.evaluate("localStorage.clear()");
    }

    @Test
    void thePageFollowsTheBrowserUntilItIsSwitched() throws IOException {
        browser.speak("ko-KR");
        String page = write("run", file("a.rule", RULE), file("a.moves", "A1 B2"));
        browser.open(page);
        assertThat(language()).isEqualTo("ko");
        assertThat(browser.text("#headline, #outcome, #reason")).isEqualTo("2번째 수: 백 B2\n거부\nnot the centre");
        browser.press("ArrowLeft");
        assertThat(browser.text("#outcome")).isEqualTo("백 차례");
        browser.click("#language");
        assertThat(browser.text("#headline, #outcome, #fold")).isEqualTo("Move 1: Black A1\nWhite to move\nFold");
        browser.open("about:blank");
        browser.open(page);
        assertThat(language()).isEqualTo("en");
    }

    @Test
    void theInterpretersOwnReasonIsInBothLanguagesWhicheverWroteThePage() throws IOException {
        Path rule = file("a.rule", RULE);
        Path moves = file("a.moves", "A1 A1");
        String page = write("run", rule, moves, "--lang", "ko");
        assertThat(Path.of(URI.create(page))).hasSameBinaryContentAs(Path.of(URI.create(write("run", rule, moves))));
        browser.open(page);
        assertThat(browser.text("#reason")).isNotEmpty().doesNotContainPattern("[가-힣]");
        browser.click("#language");
        assertThat(browser.text("#reason")).contains("니다").doesNotContainPattern("[a-z]{4}");
    }

    @Test
    void aMatchsReportIsInBothLanguages() throws IOException {
        open("match", "tictactoe", "--a", "random", "--b", "random", "--games", 6);
        String english = browser.text("main");
        browser.click("#language");
        assertThat(browser.text("#shares th")).contains("X 승", "무승부");
        assertThat(browser.each("#verdict, #heading, #mean-length", "e.textContent"))
                .allMatch(text -> text.matches("(?s).*[가-힣].*"));
        browser.click("#language");
        assertThat(browser.text("main")).isEqualTo(english);
    }

    @Test
    void soAreTheTitleAndTheNoteOfAGameThatASearchFound() throws IOException {
        open("solve", "tictactoe", "--lang", "ko");
        assertThat(browser.text("#title, #notes li"))
                .startsWith("The game found\ntictactoe.rule, with best play: a draw");
        browser.click("#language");
        assertThat(browser.text("#title")).containsPattern("[가-힣]");
        assertThat(browser.text("#notes li")).contains("무승부");
    }

    private String language() throws IOException {
        return browser.evaluate("document.documentElement.lang").getAsString();
    }
}
