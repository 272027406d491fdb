package dolduk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs a script that must succeed. It finds this build through {@code CLASSPATH} and {@code JAVA_HOME}. */
public final class NodeJs {
    private NodeJs() {}

    /** Runs a file of {@code node:test} tests. */
    public static void test(String needed, String file) throws IOException, InterruptedException {
        run(needed, List.of("--test-reporter=spec", file));
    }

    /** Runs Node and returns what it printed.
     *
     * @param needed the npm package without which the test is skipped */
    public static String run(String needed, List<String> arguments) throws IOException, InterruptedException {
        assumeTrue(Files.isDirectory(Path.of("node_modules", needed)), needed + " is not installed; run npm ci");
        String program = Installed.require("node", "20.19").toString();
        Path log = Files.createTempFile("dolduk-node", ".log");
        ProcessBuilder builder = new ProcessBuilder(
                        Stream.concat(Stream.of(program), arguments.stream()).toList())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        Process node = builder.start();
        try {
            assertThat(node.waitFor(8, TimeUnit.MINUTES)).as("the script ends").isTrue();
            String printed = Files.readString(log);
            assertThat(node.exitValue()).as("%s", printed).isZero();
            return printed;
        } finally {
            node.destroy();
            Files.delete(log);
        }
    }
}
