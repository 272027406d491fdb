package dolduk.app.web.page;

import static org.assertj.core.api.Assertions.assertThat;

import dolduk.app.cli.Cli;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class MatchPageTest extends InBrowser {
    /** In this program Black must start in the centre, and wins with its next stone. */
    private static final String RULE = """
            board 3 by 3
            get r(a, b)of at(2, 2)
            move p to r(a, b)
            change (q, p)
            get r(a, b)
            move p to r(a, b)
            change (q, p)
            get r(a, b)
            win p
            """;

    @Test
    void thePlotsAndHeatMapsShowTheGames() throws IOException {
        Path page = file("match.html", "");
        Cli.dolduk("match", file("a.rule", RULE), "--a", "random", "--b", "mcts:5", "--games", 12, "--html", page);
        browser.open(page.toUri().toString());
        assertThat(browser.each("#shares tr", "e.cells[0].textContent + ' ' + e.cells[1].textContent"))
                .containsExactly("A wins 6", "B wins 6", "Won by Black 12", "Won by White 0", "Draws 0");
        assertThat(browser.each("#lengths .bar", "e.textContent")).containsExactly("3: 12");
        assertThat(browser.each("#branching .bar", "e.textContent")).containsExactly("1: 1", "2: 8", "3: 7");
        assertThat(browser.each("#played .heat", "e.dataset.point")).containsExactly("B2");
        assertThat(browser.each("#scored text", "e.textContent")).contains("100");
        assertThat(browser.each("#openings li", "e.textContent")).containsExactly("B2 scored 100% in 12 games");
    }

    @Test
    void thePageGivesTheSettingsAndAStopButNotTheFolder() throws IOException {
        open(
                "match",
                file("mine.rule", "use go\nboard 3 by 3\n"),
                "--a",
                "random",
                "--komi",
                7.5,
                "--set",
                "KO=positional",
                "--games",
                1_000_000_000,
                "--timeout",
                2);
        assertThat(browser.text("#title")).isEqualTo("A match of mine.rule");
        assertThat(browser.text("#notes"))
                .contains("stopped after", "KO=positional", "a komi of 7.5")
                .doesNotContain(folder.toString());
    }
}
