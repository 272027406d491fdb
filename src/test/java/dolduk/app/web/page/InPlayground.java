package dolduk.app.web.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.Gson;
import dolduk.app.cli.Cli;
import dolduk.app.web.playground.PlaygroundPage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

/** The base class of tests that open the playground in Chromium, from a file. */
abstract class InPlayground extends InBrowser {
    static final String READY = "performance.getEntriesByName('ready').length";

    /** This is the address of a playground that was written without a program, and so opens on a shipped game. */
    String plain;

    @BeforeAll
    void writePage(@TempDir Path shared) {
        assumeTrue(PlaygroundPage.isBuilt(), "this build has no playground; leave out -Dquick, or add -Pplayground");
        plain = playground(shared.resolve("plain.html"));
    }

    static String playground(Path page, Object... arguments) {
        Cli.Result result = Cli.dolduk(Stream.concat(Stream.of("playground", "--out", page), Arrays.stream(arguments))
                .toArray());
        assertThat(result.exitCode()).as(result.err()).isZero();
        return page.toUri().toString();
    }

    void visit(String address) throws IOException {
        browser.open("about:blank");
        browser.open(address);
        browser.await(READY);
    }

    /** Opens the page with empty storage, as on a first visit. */
    void firstVisit(String address) throws IOException {
        // All files share one storage. It is cleared from a loaded page, so that clearing cannot race with a
        // navigation.
        browser.open(file("blank.html", "<!doctype html>").toUri().toString());
        browser.evaluate("localStorage.clear(), sessionStorage.clear(), true");
        visit(address);
    }

    /** Opens the page as on a first visit, and gives both sides to people. */
    void firstVisitWithAFriend(String address) throws IOException {
        firstVisit(address);
        seatPeople();
    }

    void chooseWithAFriend(String game) throws IOException {
        set("#picker", "game." + game);
        seatPeople();
    }

    private void seatPeople() throws IOException {
        set("#black-player", "person");
        set("#white-player", "person");
    }

    void paste(String text) throws IOException {
        browser.click("#open");
        browser.evaluate("document.getElementById('pasted').value = " + new Gson().toJson(text));
        browser.click("#paste-form button");
    }

    String value(String selector) throws IOException {
        return browser.each(selector, "e.value").get(0);
    }

    /** Returns the counter of moves, followed by the move that the list shows as the current one. */
    String counterAndMove() throws IOException {
        return browser.text("#counter") + ": "
                + String.join("", browser.each("#move-list [aria-current=true]", "e.lastChild.data"));
    }

    void settle() throws IOException {
        browser.await("document.getElementById('game').ariaBusy === 'false'");
    }

    void click(String selector) throws IOException {
        browser.click(selector);
        settle();
    }

    void play(String points) throws IOException {
        for (String point : points.split(" ", -1)) {
            click("#board .target[data-point='" + point + "']");
        }
    }

    void set(String selector, String value) throws IOException {
        browser.evaluate(
                "(e => { e.value = '%s'; e.dispatchEvent(new Event('change')); })(document.querySelector(\"%s\"))"
                        .formatted(value, selector));
        settle();
    }

    void awaitText(String selector, String text) throws IOException {
        browser.await(
                "document.querySelector('%s')?.textContent.includes(%s)".formatted(selector, new Gson().toJson(text)));
    }

    void openFiles(Path... files) throws IOException {
        browser.choose("#file", List.of(files));
    }

    void openProgram(String name, String text) throws IOException {
        openFiles(file(name, text));
        browser.await("document.title.startsWith('" + name + "')");
    }

    String link() throws IOException {
        browser.click("#share");
        browser.await("document.getElementById('sharer').open");
        String link = browser.each("#link", "e.value").get(0);
        browser.press("Escape");
        return link;
    }
}
