package dolduk.app.web.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Tests what a reader sees, and can do, on the replay page of an ordinary game. */
class ReplayTest extends InBrowser {
    private static final String APART = """
            board 3 by 3
            MINE(p/q) NEAR(p/q)
            TOP:
              delete NEAR(p/q)
              get r(a, b) else goto SKIP
              add c-r(a, b) to NEAR(p)+
              if < TOUCHES() > { goto NO }
              add r(a, b) to MINE(p)+
              move p to r(a, b)
            SKIP:
              change (q, p)
              goto TOP
            NO:
              refuse "keep your stones apart"
            TOUCHES()
              if < NEAR(p) ∩ ALL(p) > { return true }
              return false
            """;

    private Path apart() throws IOException {
        return file("apart.rule", APART);
    }

    /** Move 5 is refused. */
    private String game() throws IOException {
        return write("run", apart(), "--moves", "A3 C1 C3 pass B3");
    }

    @Test
    void keysButtonsAndTheSliderMoveThroughTheGame() throws IOException {
        browser.open(game());
        assertThat(browser.text("#counter")).isEqualTo("5 / 5");
        browser.press("Home");
        assertThat(points("black")).isEmpty();
        browser.press("ArrowRight");
        browser.press("ArrowRight");
        assertThat(browser.text("#headline, #outcome")).isEqualTo("Move 2: White C1\nBlack to move");
        assertThat(points("black")).containsExactly("A3");
        assertThat(points("white")).containsExactly("C1");
        browser.click("#next");
        assertThat(points("black")).containsExactly("A3", "C3");
        browser.press("End");
        browser.click("#slider");
        int middle = browser.evaluate("document.getElementById('slider').valueAsNumber")
                .getAsInt();
        assertThat(middle).isBetween(2, 3);
        browser.press("ArrowLeft");
        assertThat(browser.text("#counter"))
                .as("one step, with the slider focused")
                .isEqualTo(middle - 1 + " / 5");
    }

    @Test
    void aTurnLightsItsOwnStatementsJumpsAndLabels() throws IOException {
        browser.open(game() + "#3");
        assertThat(litLines()).containsExactly("3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "15", "16", "17");
        assertThat(String.join("", browser.each("[data-line='7'] .ran", "e.textContent")))
                .isEqualTo("if < TOUCHES() >");
        assertThat(browser.text("[data-line='7'] .tally")).isEqualTo(" ✗");
        assertThat(arrows("goto")).containsExactly("12>3");
        assertThat(arrows("call")).containsExactly("7>15");
        assertThat(path()).containsExactly("TOP", "get", "SKIP");

        browser.press("ArrowRight");
        assertThat(browser.text("#headline")).isEqualTo("Move 4: White passed");
        assertThat(arrows("goto")).containsExactlyInAnyOrder("5>10", "12>3");
        browser.click("#fold");
        assertThat(browser.each(".line", "e.dataset.line"))
                .doesNotContain("6", "9", "17")
                .contains("5", "10");
        browser.click(".gap");
        assertThat(browser.each(".line", "e.dataset.line")).contains("6", "9");
    }

    @Test
    void aRefusalIsExplainedWithValuesThatLightTheBoard() throws IOException {
        browser.open(game());
        assertThat(browser.text("#outcome, #reason")).isEqualTo("Refused\nkeep your stones apart");
        assertThat(points("black")).containsExactly("A3", "C3");
        assertThat(browser.each("#board .cross", "e.tagName")).hasSize(1);
        assertThat(browser.each(".line.stop", "e.dataset.line")).containsExactly("14");
        assertThat(path()).containsExactly("get", "NO", "refuse");
        assertThat(browser.text("#why .reason")).contains("TOUCHES() = true").doesNotContain("NEAR(p)");
        browser.click("#why [aria-expanded]");
        assertThat(browser.text("#why .reason")).contains("NEAR(p) ∩ ALL(p)");
        browser.pointAt("#why .inside button.value");
        assertThat(points("lit")).contains("A3", "C3");
    }

    @Test
    void membersLightUpByPointerAndByKeyboard() throws IOException {
        browser.open(game());
        browser.pointAt(member("MINE(black)2"));
        assertThat(points("lit")).containsExactly("C3");
        browser.pointAt(member("NEAR(black)1"));
        assertThat(points("lit")).as("before the rollback").containsExactly("A3", "C3", "B2");
        browser.pointAt("#title");
        assertThat(points("lit")).isEmpty();

        browser.evaluate("document.querySelector(\"" + member("MINE(black)") + "\").focus()");
        assertThat(points("lit")).containsExactly("A3", "C3");
        browser.press("Tab");
        assertThat(points("lit")).containsExactly("A3");
    }

    @Test
    void aPressedRegisterStaysLitFromTurnToTurn() throws IOException {
        browser.open(game() + "#2");
        browser.click(member("MINE(black)"));
        browser.click("#next");
        assertThat(points("lit")).containsExactly("A3", "C3");
        browser.press("Escape");
        assertThat(points("lit")).isEmpty();
        browser.pointAt("#registers .deleted");
        assertThat(points("lit")).as("NEAR, cleared before the next get").containsExactly("B3", "C2");
    }

    @Test
    void aRememberedPositionIsShownInPlaceOfTheBoard() throws IOException {
        open("run", "go", "--size", 5, "--set", "KO=positional", "--moves", "A1 B2 C3 D4");
        browser.pointAt(member("SEEN(black)2"));
        assertThat(points("black")).containsExactly("A1");
        assertThat(browser.text("#caption")).isEqualTo("Showing SEEN(black)2, a remembered position");
        browser.pointAt("#title");
        assertThat(points("black")).containsExactly("C3", "A1");
        assertThat(browser.text("#caption")).isEmpty();
    }

    @Test
    void itFollowsTheSystemsThemeUntilTold() throws IOException {
        String brightness = "getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0]";
        browser.prefer("dark");
        browser.open(game());
        assertThat(browser.evaluate(brightness).getAsInt()).isLessThan(50);
        browser.click("#dark");
        assertThat(browser.evaluate(brightness).getAsInt()).isGreaterThan(200);
        browser.open(game());
        assertThat(browser.evaluate(brightness).getAsInt())
                .as("on the next page")
                .isGreaterThan(200);
        browser.click("#dark");
        browser.prefer("light");
        browser.open(game());
        assertThat(browser.evaluate(brightness).getAsInt())
                .as("following the system again")
                .isGreaterThan(200);
    }

    @Test
    void aPressedMemberOutlastsItsFoldingAndItsDeletion() throws IOException {
        String program = """
                board 1 by 12
                LOG(p/q)
                L:
                  get r(a, b) else goto WIPE
                  add r(a, b) to LOG(p)+
                  move p to r(a, b)
                  goto L
                WIPE:
                  delete LOG(p/q)
                  goto L
                """;
        browser.open(write("run", file("log.rule", program), "--moves", "A1 B1 C1 D1 E1 F1 G1 H1 J1 K1 L1 pass pass")
                + "#1");
        browser.click(member("LOG(black)1"));
        browser.pointAt("#title");
        for (int move = 2; move <= 13; move++) {
            browser.press("ArrowRight");
            assertThat(points("lit")).as("move " + move).containsExactly("A1");
            assertThat(browser.each(":focus", "e.dataset.key")).containsExactly("LOG(black)1");
        }
        assertThat(browser.text("#caption")).isEqualTo("Showing LOG(black)1 as it was at move 12");
        browser.press("Enter");
        assertThat(points("lit")).isEmpty();
    }

    @Test
    void theGameKeepsItsKeysAfterAClickInTheSource() throws IOException {
        browser.open(game());
        browser.click("[data-line='7'] code");
        browser.press("Home");
        assertThat(browser.text("#counter")).isEqualTo("0 / 5");
    }

    @Test
    void aRecordsPlayersResultAndCommentsAreShownAsText() throws IOException {
        String sgf = "(;SZ[9]PB[<b>North</b>]BR[3d]PW[남쪽]EV[Club night]DT[2001-02-03]RE[W+R]C[Hello]"
                + ";B[ba];W[aa]C[<i>Brave</i>\nor rash];B[ab])";
        open("run", "go", file("club.sgf", sgf));
        assertThat(browser.text("#players bdi, #event, #result"))
                .isEqualTo("<b>North</b> 3d\n남쪽\nClub night · 2001-02-03\nResult on record: W+R");
        assertThat(browser.text("#comment")).isEmpty();
        assertThat(browser.text("#effects")).isEqualTo("1 white stone removed.");
        assertThat(points("taken")).containsExactly("A9");
        browser.press("ArrowLeft");
        assertThat(browser.text("#comment")).isEqualTo("<i>Brave</i>\nor rash");
        browser.press("Home");
        assertThat(browser.text("#comment")).isEqualTo("Hello");
        browser.open(game());
        assertThat(browser.text("#record")).isEmpty();
    }

    @Test
    void textStaysText() throws IOException {
        String markup = "</script><!--<script><b id=x>굵게 🙂</b> &amp; {{data}} $1";
        String source = "# " + markup + "\nget r(a, b)\ndisplay \"" + markup + "\"\nmove p to r(a, b)\nget r(a, b)\n"
                + "if < a = 1 > { refuse \"" + markup + "\" }";
        open("run", file("<i>.rule", source), file("<b>&amp;.moves", "A1 A19"));
        assertThat(browser.text("#reason")).isEqualTo(markup);
        assertThat(browser.text(".line code")).isEqualTo(source);
        assertThat(browser.each("[data-line='5'] .ran", "e.textContent")).containsExactly("get", " ", "r", "(a, b)");
        assertThat(browser.text("#title")).isEqualTo("<b>&amp;.moves");
        assertThat(browser.text("#programs")).isEqualTo("<i>.rule");
        assertThat(browser.each("b, i", "e.tagName")).isEmpty();
        browser.press("ArrowLeft");
        assertThat(browser.text("#output")).isEqualTo(markup);
    }
}
