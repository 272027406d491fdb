package dolduk.app.web.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dolduk.Installed;
import dolduk.app.web.playground.PlaygroundPage;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Opens, plays and shares a game in each browser that is installed. */
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class EveryBrowserTest {
    private static String page;

    @BeforeAll
    static void writePage(@TempDir Path folder) {
        assumeTrue(PlaygroundPage.isBuilt(), "this build has no playground; leave out -Dquick, or add -Pplayground");
        page = InPlayground.playground(folder.resolve("play.html"), "tictactoe");
    }

    @Test
    void chromium(@TempDir Path profile) throws Exception {
        assumeTrue(Browser.installed().isPresent(), "chromium is not on the PATH");
        Browser browser =
                new Browser(Installed.require(Browser.installed().orElseThrow(), InBrowser.OLDEST_CHROMIUM), profile);
        try {
            openPlayAndShare(browser);
        } finally {
            browser.quit();
        }
    }

    @Test
    void firefox(@TempDir Path profile) throws IOException {
        assumeTrue(Firefox.installed().isPresent(), "firefox is not on the PATH");
        try (Firefox firefox = new Firefox(Installed.require(Firefox.installed().orElseThrow(), "128.0"), profile)) {
            firefox.connect();
            openPlayAndShare(firefox);
        }
    }

    private static void openPlayAndShare(Tab tab) throws IOException {
        tab.open(page);
        tab.await(InPlayground.READY);
        tab.click("#board .target[data-point=B2]");
        tab.await("document.querySelector('#board .white')");
        String played = stones(tab);
        assertThat(played).matches("B2 [A-C][1-3]");
        tab.click("#share");
        tab.await("document.getElementById('sharer').open");
        String link = tab.evaluate("document.getElementById('link').value").getAsString();
        tab.evaluate("(localStorage.clear(), sessionStorage.clear(), true)");
        tab.open("about:blank");
        tab.open(link);
        tab.await(InPlayground.READY);
        assertThat(stones(tab)).isEqualTo(played);
    }

    private static String stones(Tab tab) throws IOException {
        return tab.evaluate(
                        "[...document.querySelectorAll('#board :is(.black, .white)')].map(e => e.dataset.point).join(' ')")
                .getAsString();
    }
}
