package dolduk.app.web.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dolduk.Installed;
import dolduk.app.cli.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The base class of tests that open a command's page in Chromium. It fails a test whose page throws, breaks its content security policy, or fetches anything. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
abstract class InBrowser {
    /** This is the first version that has WebAssembly with garbage collection. */
    static final String OLDEST_CHROMIUM = "119";

    Browser browser;

    @TempDir
    Path folder;

    private int pages;

    @BeforeAll
    void startBrowser(@TempDir Path profile) throws IOException {
        assumeTrue(Browser.installed().isPresent(), "chromium is not on the PATH");
        browser = new Browser(Installed.require(Browser.installed().orElseThrow(), OLDEST_CHROMIUM), profile);
    }

    @AfterAll
    void quitBrowser() throws Exception {
        if (browser != null) {
            browser.quit();
        }
    }

    @BeforeEach
    void sitAtADesk() throws IOException {
        browser.resize(1400, 900);
        browser.prefer("light");
        browser.speak("en-GB");
    }

    @AfterEach
    void thePageBehaved() {
        assertThat(browser.complaints()).isEmpty();
        assertThat(browser.requests())
                .filteredOn(address -> !address.startsWith("blob:"))
                .singleElement()
                .asString()
                .startsWith("file:");
    }

    /** Runs the command with {@code --html}, and gives the page's address. */
    String write(Object... command) {
        Path page = folder.resolve(++pages + ".html");
        Cli.Result result = Cli.dolduk(
                Stream.concat(Arrays.stream(command), Stream.of("--html", page)).toArray());
        assertThat(page).as(result.err()).exists();
        return page.toUri().toString();
    }

    void open(Object... command) throws IOException {
        browser.open(write(command));
    }

    Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    /**
     * Returns the names of the points that have a board element of this CSS class, such as {@code black} or {@code
     * lit}.
     */
    List<String> points(String kind) throws IOException {
        return browser.each("#board ." + kind + "[data-point]", "e.dataset.point");
    }

    List<String> litLines() throws IOException {
        return browser.each(".line.lit", "e.dataset.line");
    }

    /** Returns each arrow of this CSS class in the source's margin as its two lines, as in {@code 6>2}. */
    List<String> arrows(String kind) throws IOException {
        return browser.each("#arrows ." + kind, "e.dataset.from + '>' + e.dataset.to");
    }

    List<String> path() throws IOException {
        return browser.each("#chart .node.taken text", "e.textContent");
    }

    /** Waits until the fragment of the page's address differs from this one, and returns the new fragment. */
    String addressAfter(String before) throws IOException {
        return browser.evaluate("""
                        new Promise(done => {
                          const look = () => location.hash === '%s' ? setTimeout(look, 20) : done(location.hash);
                          look();
                        })""".formatted(before)).getAsString();
    }

    static String member(String key) {
        return "#registers [data-key='" + key + "']";
    }
}
