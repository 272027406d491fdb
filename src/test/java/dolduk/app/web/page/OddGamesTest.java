package dolduk.app.web.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Tests the replay page of games that are more than a list of accepted moves. */
class OddGamesTest extends InBrowser {
    @Test
    void aProgramWithNoGetHasOneTurn() throws IOException {
        open("run", "omok", "examples/five.in");
        assertThat(browser.text("#output")).isEqualTo("1\n12 7");
        assertThat(browser.each("#controls, #flow", "e.id")).isEmpty();
        assertThat(points("black")).contains("G8");
        assertThat(arrows("call")).isNotEmpty();
        assertThat(browser.text("#board [data-point=G8] title")).isEqualTo("G8: row 12, column 7");
        String beside = "Math.round(e.getBoundingClientRect().%s / 2 + e.getBoundingClientRect().%s / 2)";
        for (String axis : List.of(beside.formatted("top", "bottom"), beside.formatted("left", "right"))) {
            String stone = browser.each("#board .black[data-point=G8]", axis).get(0);
            assertThat(browser.each(
                            "#board .count", "Math.abs(%s - %s) < 3 ? e.textContent : ''".formatted(axis, stone)))
                    .contains(axis.contains("top") ? "12" : "7");
        }
    }

    @Test
    void aPositionCanBeRefusedOrFail() throws IOException {
        open("run", file("no.rule", "if < Non black(m, n) > { refuse \"no stones\" }"));
        assertThat(browser.text("#outcome, #reason")).isEqualTo("Refused\nno stones");
        assertThat(browser.text("#why")).contains("Non black(m, n)");
        open("run", file("zero.rule", "move 7 to N\ndisplay N / TURN"));
        assertThat(browser.text("#outcome")).isEqualTo("Error");
        assertThat(browser.text("#registers")).isEqualTo("N7");
    }

    @Test
    void anErrorShowsItsLineAndLeavesTheBoard() throws IOException {
        String program = "L:\nget r(a, b)\nmove p to r(a, b)\ndisplay 1 / (a - 18)\ngoto L";
        open("run", file("zero.rule", program), "--moves", "A1 A2 A3");
        assertThat(browser.text("#headline, #outcome")).isEqualTo("Move 2: Black A2\nError");
        assertThat(browser.text("#reason")).contains("zero");
        assertThat(browser.each(".line.stop", "e.dataset.line")).containsExactly("4");
        assertThat(points("black")).containsExactly("A1");
        assertThat(browser.text("#notes")).contains("1 move not played");
        assertThat(browser.text("#why")).contains("display 1 / (a - 18)", "a = 18");
        open("run", file("call.rule", "move 0 to N\ndisplay F(N)\nF(x)\n  return 6 / x"));
        assertThat(browser.text("#why")).contains("display F(N)", "return 6 / x", "x = 0");
    }

    @Test
    void aMoveRefusedBeforeItsTurnLightsOnlyTheGet() throws IOException {
        open("run", "tictactoe", "--moves", "A1 Z9");
        assertThat(browser.text("#reason")).isEqualTo("the point is off the board");
        assertThat(browser.text(".line.lit")).contains("get r(a, b)").hasLineCount(1);
    }

    @Test
    void setupStonesHaveAStopOfTheirOwn() throws IOException {
        open("run", "go", file("a.sgf", "(;SZ[5]KM[0.5]AB[aa];W[bb];AE[aa]AW[cc];B[];W[])"));
        assertThat(browser.text("#outcome")).isEqualTo("White wins by 25.5");
        browser.press("ArrowLeft");
        browser.press("ArrowLeft");
        assertThat(browser.text("#headline")).isEqualTo("Setup stones");
        assertThat(points("white")).containsExactly("B4", "C3");
        assertThat(litLines()).isEmpty();
        browser.press("ArrowLeft");
        assertThat(points("black")).containsExactly("A5");
    }

    @Test
    void theAddressFollowsTheTurnAndLeadsBackToIt() throws IOException {
        Path record = file("a.sgf", "(;SZ[5];B[bb];AW[cc];W[dd])");
        browser.open(write("run", "go", record));
        browser.press("ArrowLeft");
        assertThat(addressAfter("")).isEqualTo("#1+1");
        browser.press("ArrowLeft");
        assertThat(addressAfter("#1+1")).isEqualTo("#1");
        browser.open(write("run", "go", record) + "#1+1");
        assertThat(browser.text("#headline")).isEqualTo("Setup stones");
    }

    @Test
    void theThinnestAndTheLargestBoardsKeepTheirPoints() throws IOException {
        open("run", "go", "--size", "1x4", "--coords", "rowcol", "--moves", "1,4 1,2");
        assertThat(points("black")).containsExactly("1,4");
        open("run", "go", "--size", 52, "--moves", "1,1 52,52 26,27");
        assertThat(points("black")).containsExactly("A52", "AB27");
        assertThat(points("white")).containsExactly("BB1");
    }

    @Test
    void aCycleEndsOnTheBoardWhereItsLoopBegan() throws IOException {
        String program = "L:\nget r(a, b)\nmove r to ALL(q)\nmove p to r(a, b)\nchange (q, p)\ngoto L";
        open("cycle", file("swap.rule", program), "--size", "1x2");
        assertThat(browser.text("#notes")).contains("after 1 move, a loop of 2 moves");
        assertThat(browser.text("#headline")).isEqualTo("Move 3: Black A1");
        assertThat(points("black")).containsExactly("A1");
        assertThat(browser.each("#loop", "e.title")).containsExactly("Moves 2 to 3 can repeat for ever");
        assertThat(browser.evaluate("loop.offsetWidth / (slider.offsetWidth - 16)")
                        .getAsDouble())
                .isBetween(0.65, 0.68);
    }

    @Test
    void aDifferenceCanBeSeenUnderEachProgram() throws IOException {
        String program =
                "option LAST = 9\nL:\nget r(a, b)\nif < b > LAST > { refuse \"too far\" }\nmove p to r(a, b)\ngoto L";
        Path file = file("near.rule", program);
        open("diff", file, file, "--size", "1x3", "--set-b", "LAST=2");
        assertThat(browser.text("#programs button")).isEqualTo("A: near.rule · LAST=9\nB: near.rule · LAST=2");
        assertThat(points("black")).containsExactly("C1");
        browser.click("#programs button + button");
        assertThat(browser.text("#headline, #reason")).isEqualTo("Move 1: Black C1\ntoo far");
        assertThat(points("black")).isEmpty();
        assertThat(addressAfter("")).isEqualTo("#1b");
    }

    @Test
    void aLongGameKeepsItsEnd() throws IOException {
        String program = "L:\nget r(a, b) else goto P\nrefuse \"only passes\"\nP:\ndisplay TURN\ngoto L";
        open("run", file("pass.rule", program), "--moves", "pass ".repeat(1500) + "A1");
        assertThat(browser.text("#headline")).isEqualTo("Move 1501: Black A1");
        browser.press("Home");
        assertThat(browser.text("#output")).isEqualTo("502");
        assertThat(browser.text("#notes")).contains("last 1,000 turns");
    }

    @Test
    void aHugeTurnIsBoundedAndKeepsItsVerdict() throws IOException {
        String program = """
                board 52 by 52
                EACH(p/q)
                get r(a, b)
                rif < r(i, j) > { add r(i, j) to EACH(p)+ }
                rif < k in 1..100000 > { display "line", k }
                rif < k in 1..3000000 > { add 1 to N }
                win q
                """;
        open("run", file("huge.rule", program), "--moves", "A1");
        assertThat(browser.text("#outcome")).isEqualTo("White wins");
        assertThat(browser.text("#notes")).contains("only its beginning is lit", "Of the 100,000 lines");
        assertThat(browser.text("#registers")).contains("704 more not recorded", "N3000000");
        assertThat(litLines()).containsExactly("3", "4", "5", "6");
    }

    @Test
    void tooManyLabelsLeaveOutTheChart() throws IOException {
        String labels = IntStream.range(0, 70).mapToObj(n -> "L" + n + ":\n").collect(Collectors.joining());
        open("run", file("labels.rule", labels + "display 1"));
        assertThat(path()).isEmpty();
        assertThat(browser.text("#notes")).contains("too many labels");
    }
}
