package dolduk.app.web.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Tests what the replay page takes from a record besides its moves. */
class RecordedGamePageTest extends InBrowser {
    @Test
    void thePageNamesTheRecordThatItCameFrom() throws IOException {
        Path quiet = file("quiet.moves", "A1 B2");
        Path capture = file("capture.moves", "A2 A1 B1");
        open("diff", "go", "nogo", "--size", 5, "--records", quiet, capture);
        assertThat(browser.text("#title")).isEqualTo("The game found from capture.moves");
        open("cycle", "go", quiet, "--size", 2);
        assertThat(browser.text("#title")).isEqualTo("The game found from quiet.moves");
    }

    @Test
    void theLastTurnShowsTheDeadStonesAndTheTerritory() throws IOException {
        open("run", "go", file("a.sgf", "(;SZ[5]AB[ba:be][ec]AW[ca:ce][ac];B[];W[]TB[aa:ae]TW[da:ee])"));
        browser.press("End");
        assertThat(points("dead")).containsExactlyInAnyOrder("A3", "E3");
        assertThat(points("of-black")).containsExactlyInAnyOrder("A1", "A2", "A3", "A4", "A5");
        browser.press("ArrowLeft");
        assertThat(points("dead")).isEmpty();
    }
}
