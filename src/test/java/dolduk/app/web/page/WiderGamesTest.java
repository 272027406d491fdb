package dolduk.app.web.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Tests the replay page of games that have moves of several parts, words, marks or several source files. */
class WiderGamesTest extends InBrowser {
    private List<String> steps(String kind) throws IOException {
        return browser.each("#board .step" + kind, "e.dataset.from + '-' + e.dataset.to");
    }

    @Test
    void aMovesPartsAreAPathAndWhatItShootsIsMarked() throws IOException {
        open("run", "amazons", "--moves", "D1-D7-G7");
        assertThat(browser.text("#headline")).isEqualTo("Move 1: White D1-D7-G7");
        assertThat(steps("")).containsExactly("D1-D7", "D7-G7");
        assertThat(steps(".dashed")).containsExactly("D7-G7");
        assertThat(points("visited")).containsExactly("D1", "D7", "G7");
        assertThat(points("mark")).containsExactly("G7");
        assertThat(browser.text("#effects"))
                .as("a piece that moves is not removed")
                .isEmpty();
        browser.press("Home");
        assertThat(points("mark")).isEmpty();
    }

    @Test
    void aWrongPartStopsAtItsGet() throws IOException {
        open("run", "amazons", "--moves", "D1-D7-H8");
        assertThat(points("cross")).containsExactly("H8");
        assertThat(points("white")).contains("D1");
        assertThat(browser.text("#chart .stop text")).isEqualTo("then get");
        assertThat(browser.text(".line.stop")).contains("then get r(a, b)");
        assertThat(browser.text("#why")).contains("H8");
    }

    @Test
    void aPromotionShowsItsNewFigure() throws IOException {
        open("run", "chess", "--moves", "E2-E4 D7-D5 E4-D5 C7-C6 D5-C6 G8-F6 C6-B7 E7-E6 B7-A8-Q");
        assertThat(browser.text("#effects")).isEqualTo("1 black piece removed.");
        assertThat(browser.each("#board .white.figure:is([data-point=A8], [data-point=D1])", "e.getAttribute('d')"))
                .hasSize(2)
                .satisfies(queens -> assertThat(queens.get(0)).isEqualTo(queens.get(1)));
        assertThat(points("tile")).as("the marks of castling are hidden").isEmpty();
    }

    @Test
    void checkAndTheDecidingPointsAreShown() throws IOException {
        open("run", "chess", "--moves", "F2-F3 E7-E5 G2-G4 D8-H4");
        assertThat(points("check")).containsExactly("E1");
        open("run", "connect-four", "--moves", "A1 B1 A2 B2 A3 B3 A4");
        assertThat(points("decided")).containsExactlyInAnyOrder("A1", "A2", "A3", "A4");
        assertThat(browser.text("#headline, #outcome")).isEqualTo("Move 7: Red A4\nA win for red");
    }

    @Test
    void aRegionIsShaded() throws IOException {
        open("run", "src/test/resources/designs/tablut.rule", "--moves", "D1-C1");
        assertThat(browser.each("#board .shaded", "e.getBBox().x + ' ' + e.getBBox().y + ' ' + e.getBBox().width"))
                .as("the square E5, whose centre is four units from the top left square's")
                .containsExactly("3.5 3.5 1");
    }

    @Test
    void countsStandBesideTheBoardAndTurnedDiscsAreDotted() throws IOException {
        open("run", "othello", "--moves", "F5");
        assertThat(browser.text("#tallies p")).isEqualTo("BlackDiscs 4\nWhiteDiscs 1");
        assertThat(points("changed")).containsExactly("E5");
        browser.click("#language");
        assertThat(browser.text("#tallies .tally, #about")).contains("돌 4", "오델로");
    }

    @Test
    void aSwapIsAWordAndAFlipIsNoCapture() throws IOException {
        open("run", "hex", "--moves", "C2 swap");
        assertThat(browser.text("#board .word, #headline")).isEqualTo("swap\nMove 2: White swap");
        assertThat(points("white")).containsExactly("B3");
        assertThat(points("changed")).containsExactly("B3");
        open("run", "othello", "--moves", "F5");
        assertThat(browser.text("#effects")).isEqualTo("1 white stone turned.");
    }

    @Test
    void theViewCanBeChangedWithoutLosingTheTurn() throws IOException {
        open("run", "go", "--board", "hexagon 3", "--moves", "C3 D3");
        assertThat(browser.each(".cells", "e.tagName")).isEmpty();
        browser.click("#cells");
        browser.click("#numbers");
        assertThat(browser.each(".cells", "e.tagName")).isNotEmpty();
        assertThat(browser.each("#board .count", "e.textContent")).startsWith("1", "2", "3", "4", "5");
        assertThat(points("latest")).containsExactly("D3");
    }

    @Test
    void aSideWithNoMoveIsSaidToBeStuck() throws IOException {
        String program = """
                board 1 by 1
                L:
                  get r(a, b) stuck goto LOST
                  move p to r(a, b)
                  change (q, p)
                  goto L
                LOST:
                  win q
                """;
        open("run", file("full.rule", program), "--moves", "A1");
        assertThat(browser.text("#outcome, #effects")).isEqualTo("Black wins\nWhite had no legal move.");
        assertThat(arrows("goto")).containsExactly("6>2", "3>7");
        assertThat(browser.text("[data-line='3'] .is-keyword")).isEqualTo("get\nstuck\ngoto");
    }

    @Test
    void aQuantifierAndAWordOperatorAreKeywordsAndASignIsNot() throws IOException {
        String line = "if < E(i) {black(i, 1)} And 1 + 1 = 2 > { display 1 }";
        open("run", file("words.rule", "board 3 by 3\n" + line + "\n"));
        assertThat(browser.text("[data-line='2'] .is-keyword")).isEqualTo("if\nE\nAnd\ndisplay");
    }

    @Test
    void eachFileHasItsOwnHeadingAndLineNumbers() throws IOException {
        file("base.rule", "L:\nget r(a, b)\ncall CHECK(a)\nmove p to r(a, b)\ngoto L\n");
        file("checks.rule", "# A library\nCHECK(y)\n  if < y = 1 > { refuse \"too high\" }\n");
        open("run", file("top.rule", "use \"base.rule\"\nuse \"checks.rule\"\nboard 3 by 3"), "--moves", "A3");
        assertThat(browser.text("#lines h3")).isEqualTo("top.rule\nbase.rule\nchecks.rule");
        assertThat(browser.each(".line.lit", "e.firstChild.textContent + e.querySelector('code').textContent"))
                .containsExactly(
                        "2get r(a, b)", "3call CHECK(a)", "2CHECK(y)", "3  if < y = 1 > { refuse \"too high\" }");
        assertThat(browser.text(".line.stop .number")).isEqualTo("3");
        assertThat(browser.text("#why h3")).endsWith("CHECK(1), in checks.rule");
        browser.click("#why .reason:last-of-type > button");
        assertThat(browser.text(".line.shown")).contains("too high");
        assertThat(browser.evaluate("document.documentElement.outerHTML").getAsString())
                .doesNotContain(folder.toString());
    }
}
