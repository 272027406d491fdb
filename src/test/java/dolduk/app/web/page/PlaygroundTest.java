package dolduk.app.web.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests the playground as a visitor uses it. */
class PlaygroundTest extends InPlayground {
    private static final String KO = "D5 E5 E6 F6 E4 F4 C3 G5 F5";

    /** Returns the number of the first line in the editor that has this text. */
    private int lineWith(String text) throws IOException {
        return browser.each(".cm-line", "e.textContent.includes('" + text + "')")
                        .indexOf("true")
                + 1;
    }

    @Test
    void aRefusedMoveLightsItsLineAndItsStones() throws IOException {
        firstVisitWithAFriend(plain);
        assertThat(browser.text("#welcome strong")).contains("language for the rules");
        play(KO);
        assertThat(points("choice")).hasSize(81 - 8 - 1).doesNotContain("E5");
        play("E5");
        assertThat(browser.text("#why .verdict")).startsWith("Move 10, white E5, is refused: ko");
        assertThat(points("lit")).containsExactly("E5", "F5");
        awaitText(".main-line", "refuse \"ko");
        browser.pointAt("#why button.value:not([aria-expanded])");
        assertThat(points("lit")).hasSize(1);
        click("#undo");
        assertThat(points("white")).contains("E5");
        assertThat(points("lit")).isEmpty();
    }

    @Test
    void aPageWithAProgramIsPlayedToItsEndByKeyboardOnAPhone() throws IOException {
        browser.resize(375, 667);
        firstVisitWithAFriend(playground(folder.resolve("own.html"), "tictactoe", "--moves", "A1 A2 C3 A3"));
        assertThat(browser.evaluate("document.getElementById('headline').getBoundingClientRect().bottom")
                        .getAsInt())
                .isLessThan(667);
        assertThat(browser.evaluate("document.documentElement.scrollWidth").getAsInt())
                .isLessThanOrEqualTo(375);
        browser.evaluate("document.querySelector('#board [tabindex=\"0\"]').focus()");
        browser.press("Enter");
        awaitText("#headline", "A win for X.");
    }

    @Test
    void onAPhoneOnItsSideTheBoardStaysBesideItsMessages() throws IOException {
        browser.resize(667, 375);
        firstVisitWithAFriend(plain);
        click("#dismiss");
        play(KO + " E5");
        assertThat(isInView("#refusal")).isTrue();
        browser.evaluate("document.querySelector('#why .reason:last-of-type').scrollIntoView()");
        assertThat(isInView("#board")).isTrue();
        assertThat(browser.evaluate("document.documentElement.scrollWidth").getAsInt())
                .isLessThanOrEqualTo(667);
    }

    @Test
    void onAPhoneTheStatementShowsBesideTheSteppingButtons() throws IOException {
        browser.resize(375, 667);
        firstVisitWithAFriend(plain);
        play("D5");
        click("#tab-debug");
        click("#back");
        awaitText("#statement", "  MOVE:");
        assertThat(isInView("#statement") && isInView("#back")).isTrue();
    }

    /** Scrolling goes by whole pixels, so a box may stick out by less than one. */
    private boolean isInView(String selector) throws IOException {
        return browser.evaluate(
                        "(box => box.height > 0 && box.top > -1 && box.bottom < innerHeight + 1)(document.querySelector('%s').getBoundingClientRect())"
                                .formatted(selector))
                .getAsBoolean();
    }

    @Test
    void aSettingThatIsMistypedAndPutRightLeavesNoTrace() throws IOException {
        firstVisitWithAFriend(plain);
        play("D5 E5");
        set("#board-size", "99");
        assertThat(browser.text("#problems")).contains("'99' is not a size");
        set("#board-size", "9x9");
        assertThat(browser.text("#counter")).startsWith("2 of 2 played");
        set("[name=PASSES]", "abc");
        assertThat(browser.text("#problems")).contains("PASSES=abc is not set");
        visit(plain);
        assertThat(browser.text("#problems")).isEmpty();
        assertThat(browser.text("#counter")).startsWith("2 of 2 played");
    }

    @Test
    void editingTheBoardLineReplacesTheBoardThatWasSet() throws IOException {
        firstVisitWithAFriend(plain);
        assertThat(points("target")).hasSize(81);
        browser.click(".cm-line:nth-of-type(%d)".formatted(lineWith("board 19 by 19")));
        browser.press("End");
        browser.type(" torus");
        browser.await("document.getElementById('board-size').value === ''");
        assertThat(points("target")).contains("T19");
    }

    @Test
    void aKoreanBrowserGetsKoreanFromThePageAndTheInterpreterUntilItIsSwitched() throws IOException {
        browser.speak("ko-KR");
        firstVisitWithAFriend(plain);
        assertThat(browser.text("#headline")).isEqualTo("흑 차례");
        play(KO + " E5");
        assertThat(browser.text("#why .verdict")).contains("10번째 수", "거부");
        browser.click("#language");
        awaitText("#undo", "Undo");
        awaitText("#checked", "No problems");
        settle();
        assertThat(browser.text("#counter")).startsWith("9 of 9 played");
        assertThat(browser.text("header, #game, #panel").replace("한국어", "")).doesNotContainPattern("[가-힣]");
        play("E5");
        assertThat(browser.text("#why .verdict")).startsWith("Move 10, white E5, is refused: ko");
        browser.evaluate("localStorage.clear()");
    }

    @Test
    void aMoveIsBuiltPartByPart() throws IOException {
        firstVisitWithAFriend(plain);
        chooseWithAFriend("amazons");
        play("D1 D1 G1 D1 D6 D6 D7");
        assertThat(points("choice")).contains("G7", "D1");
        play("G7");
        assertThat(counterAndMove()).isEqualTo("1 of 1 played: D1-D7-G7");
        chooseWithAFriend("hex");
        set("#board-size", "4x4 hex");
        assertThat(points("target")).hasSize(16);
        set("#board-size", "4");
        play("B2");
        assertThat(browser.text("#words button")).isEqualTo("Swap");
        click("#words button");
        assertThat(counterAndMove()).isEqualTo("2 of 2 played: swap");
        set("#board-size", "round");
        assertThat(browser.text("#problems")).isNotEmpty();
        assertThat(browser.text("#counter")).startsWith("2 of 2 played");
    }

    @Test
    void theComputerAnswersAndUndoTakesBackBothMoves() throws IOException {
        firstVisitWithAFriend(plain);
        set("#white-player", "random");
        play("E5");
        awaitText("#counter", "2 of 2 played");
        browser.click("#undo");
        awaitText("#counter", "0 of 2 played");
    }

    @Test
    void aBreakpointPausesAndStepsGoBothWays() throws IOException {
        firstVisitWithAFriend(plain);
        chooseWithAFriend("tictactoe");
        click(".cm-lineNumbers .cm-gutterElement:nth-child(%d)".formatted(lineWith("move p to") + 1));
        play("B2");
        assertThat(browser.text(".main-line")).contains("move p to");
        assertThat(points("black")).isEmpty();
        click("#into");
        assertThat(points("black")).containsExactly("B2");
        click("#back");
        assertThat(points("black")).isEmpty();
        click("#resume");
        assertThat(browser.text("#jumps")).contains("MOVE");
        click("#tab-evaluate");
        browser.click("#expression");
        browser.type("ALL(q)");
        browser.press("Enter");
        awaitText("#value", "{B2}");
        assertThat(points("lit")).containsExactly("B2");
    }

    @Test
    void theEditorColoursChecksAndExplains() throws IOException {
        firstVisitWithAFriend(plain);
        chooseWithAFriend("tictactoe");
        play("B2");
        awaitText(".is-label", "MOVE");
        browser.pointAt(".is-label");
        awaitText(".hover", "MOVE is a label");
        browser.click(".cm-line:nth-child(3)");
        browser.type("goto NOWHERE");
        awaitText(".cm-lintRange-error", "NOWHERE");
        awaitText("#problems", "tictactoe.rule:3");
        visit(plain);
        assertThat(browser.text(".cm-line:nth-child(3)")).isEqualTo("goto NOWHERE");
        chooseWithAFriend("tictactoe");
        assertThat(browser.text(".cm-line:nth-child(3)")).isEmpty();
        assertThat(points("black")).containsExactly("B2");
    }

    @Test
    void aLinkCarriesTheWorkAndDestroysNone() throws IOException {
        firstVisitWithAFriend(plain);
        openProgram("mine.rule", "use tictactoe\n# 돌둑\n");
        settle();
        play("A1");
        String link = link();
        play("B2");
        String mine = browser.each("#picker", "e.value").get(0);
        visit(link);
        assertThat(counterAndMove()).isEqualTo("1 of 1 played: A1");
        assertThat(browser.text(".cm-line:nth-child(2)")).isEqualTo("# 돌둑");
        set("#picker", mine);
        assertThat(counterAndMove()).isEqualTo("2 of 2 played: B2");
        visit(link.substring(0, link.length() - 9));
        assertThat(browser.text("#problems")).contains("damaged");
        assertThat(counterAndMove()).isEqualTo("2 of 2 played: B2");
    }

    @Test
    void filesAndPastedBoardsAreRead() throws IOException {
        firstVisitWithAFriend(plain);
        set("#picker", "game.omok");
        browser.click("#open");
        browser.click("#pasted");
        browser.type(Files.readString(Path.of("examples/five.in")));
        browser.click("#paste-form button");
        awaitText("#output", Files.readString(Path.of("examples/five.out")).strip());
        Path korean = Files.writeString(
                folder.resolve("main.rule"),
                "use \"lib.rule\"\r\ndisplay \"여울\", ONE()\r\n",
                Charset.forName("x-windows-949"));
        openFiles(file("lib.rule", "ONE()\n  return 1\n"), korean);
        awaitText("#output", "여울 1");
        String japanese = "囲碁のルールです。黒と白が交互に石を打ちます。";
        openFiles(Files.writeString(
                folder.resolve("igo.rule"), "display \"" + japanese + "\"\r\n", Charset.forName("Shift_JIS")));
        awaitText("#output", japanese);
    }

    /** This link is in format 1, and must open in every later release. Never regenerate it. */
    @Test
    void aLinkOfTheFirstFormatOpens() throws IOException {
        firstVisitWithAFriend(plain);
        visit(plain + "#play="
                + "eJxFjEEKwyAURK_y-WuRtFJKXBVKySXcqLWpxPjFWEoI3r2mFLqbmTczG0Y9O5Q4Es-v4JDhwwe3oNwqQ0M63xvswa"
                + "zQN0apeIo_OtHsUXa8Y5idpW_zYqmJBcaSVDxwuJ1UPHK4ChUFh-GsYnvRBaVgmIJeXd7P0ARtpzZPzdNeeT99cf-g"
                + "1g9mITTu");
        awaitText("#counter", "3 of 3 played");
        assertThat(points("target")).hasSize(81);
        assertThat(points("black")).containsExactlyInAnyOrder("E5", "G7");
        assertThat(points("white")).containsExactly("C3");
    }

    @Test
    void aSearchAnswersOrIsStopped() throws IOException {
        firstVisitWithAFriend(plain);
        click("#tab-ask");
        browser.click("#solve");
        browser.await("/^[1-9]/.test(document.getElementById('count').textContent)");
        browser.click("#stop-search");
        awaitText("#finding", "Stopped after");
        chooseWithAFriend("tictactoe");
        browser.click("#solve");
        browser.await("!document.getElementById('show-finding').hidden");
        assertThat(browser.text("#finding")).contains("draw");
        browser.click("#show-finding");
        awaitText("#counter", "0 of 9 played");
    }

    @Test
    void endlessAndDeepProgramsGiveAMessage() throws IOException {
        firstVisitWithAFriend(plain);
        openProgram(
                "deep.rule",
                "display DOWN(1)\nDOWN(k)\n  rif < r(i, 1) > { if < E(j in 1..2) DOWN(k + 1) > 0 > { return 1 } }\n  return 0\n");
        awaitText("#messages", "calls are more than 100 deep");
        openProgram("long.rule", "display 1" + " + 1".repeat(50_000) + "\n");
        awaitText("#messages", "deeper than the browser's stack");
        openProgram("endless.rule", "board 1 by 1\nM:\n  get r(a, b)\nSPIN:\n  goto SPIN\n");
        awaitText("#messages", "more than 50,000,000 steps");
        chooseWithAFriend("tictactoe");
        play("B2");
        assertThat(points("black")).containsExactly("B2");
    }

    @Test
    void textStaysText() throws IOException {
        String markup = "</script><img src=x onerror=alert(1)>";
        Path program =
                file("<b>.rule", "board 1 by 1\ndisplay \"%1$s\"\nget r(a, b)\nrefuse \"%1$s\"\n".formatted(markup));
        firstVisitWithAFriend(playground(folder.resolve("odd.html"), program));
        visit(link());
        play("A1");
        assertThat(browser.text("#output")).isEqualTo(markup);
        assertThat(browser.text("#why .verdict")).endsWith(markup);
        assertThat(browser.each("img[src], #picker b", "e.tagName")).isEmpty();
    }

    @Test
    void aSlowStartIsNotTakenForAnOldBrowser() throws IOException {
        String stalled = browser.prepare("DecompressionStream = function () {"
                + " return new TransformStream({ transform: () => new Promise(() => {}) }); }");
        browser.open(plain);
        browser.forget(stalled);
        assertThat(shownAfterDelays()).isEqualTo("Starting…");
        visit(plain);
        assertThat(shownAfterDelays()).doesNotContain("Starting…");
    }

    @Test
    void theBrowserIsBlamedOnlyOnceThePageHasArrived(@TempDir Path copies) throws IOException {
        String page = Files.readString(Path.of(URI.create(plain)));
        Path unfinished = Files.writeString(copies.resolve("unfinished.html"), page.substring(0, page.length() - 1000));
        browser.open(unfinished.toUri().toString());
        assertThat(shownAfterDelays()).isEqualTo("Starting…");

        Path inert = Files.writeString(
                copies.resolve("inert.html"), page.replace("<script type=\"module\">", "<script type=\"unknown\">"));
        browser.open(inert.toUri().toString());
        assertThat(shownAfterDelays()).contains("This page needs JavaScript");
    }

    private String shownAfterDelays() throws IOException {
        browser.evaluate("document.getAnimations().forEach(each => each.finish()), true");
        return browser.evaluate("document.body.innerText").getAsString();
    }

    @Test
    void anOldBrowserIsToldSo() throws IOException {
        String old = browser.prepare("WebAssembly.validate = () => false");
        browser.open(plain);
        browser.forget(old);
        browser.await("document.body.innerText.startsWith('This browser cannot run the playground')");
        assertThat(browser.text("#headline")).isEmpty();
        assertThat(Files.size(Path.of(URI.create(plain)))).isLessThan(4_000_000);
    }
}
