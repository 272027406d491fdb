package dolduk.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Every example in the manual does what its page says. {@code -Dpage=tutorial} tries the pages with that in their name. */
class ManualTest {
    @TestFactory
    List<DynamicTest> everyExampleWorks(@TempDir Path folder) throws IOException {
        ExecutorService pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        List<DynamicTest> tests = new ArrayList<>();
        for (Path page : pages()) {
            Path own = Files.createTempDirectory(folder, "page");
            Future<List<String>> faults = pool.submit(() -> ManualPage.faults(page, own));
            tests.add(dynamicTest(
                    page.toString(),
                    () -> assertThat(String.join("\n\n", faults.get())).isEmpty()));
        }
        pool.shutdown();
        assertThat(tests).as("pages").isNotEmpty();
        return tests;
    }

    static List<Path> pages() throws IOException {
        try (Stream<Path> top = Files.list(Path.of(""));
                Stream<Path> docs = Files.list(Path.of("docs"))) {
            return Stream.concat(top, docs)
                    .filter(file -> file.toString().endsWith(".md"))
                    .filter(file -> file.toString().contains(System.getProperty("page", "")))
                    .sorted()
                    .toList();
        }
    }
}
