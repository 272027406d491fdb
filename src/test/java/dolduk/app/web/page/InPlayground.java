package dolduk.app.web.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dolduk.app.cli.Cli;
import dolduk.app.web.playground.PlaygroundPage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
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
}
