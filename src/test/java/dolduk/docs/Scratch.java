package dolduk.docs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A copy of the project's root, in which one page's commands run in order in one bash. The real jar is not built until
 * the tests have passed, so the copy's jar just points at the classes under test.
 */
final class Scratch {
    private static final Path JAVA_BIN = Path.of(System.getProperty("java.home"), "bin");
    private static final int PATIENCE_MINUTES = 10;
    private static final String LAUNCHER = """
            #!/bin/sh
            exec java -Xlog:disable -XX:-UsePerfData -XX:+UseSerialGC -XX:TieredStopAtLevel=1 \\
              -jar "$(dirname "$0")/target/dolduk.jar" "$@"
            """;

    private final Path home;
    private final Path root;
    private final StringBuilder script = new StringBuilder();

    Scratch(Path home) {
        this.home = home;
        this.root = home.resolve("dolduk");
    }

    /** Queues the saving of a program, which may replace one that an earlier block saved. */
    void save(Fence program) throws IOException {
        Path text = Files.writeString(home.resolve(program.line() + ".saved"), program.text());
        script.append("cp " + quoted(text) + " " + quoted(program.argument()) + "\n");
    }

    /** Queues a command. Braces keep it in the same shell, so that the next one may read its {@code $?}. */
    void add(ShownCommand command) {
        script.append("{ " + command.text() + "\n} >" + quoted(outputFile(command)) + " 2>&1 </dev/null\n");
    }

    /** Runs the queued commands, and returns bash's own error output. */
    String run() throws IOException, InterruptedException {
        if (script.isEmpty()) {
            return "";
        }
        copyProject();
        Path log = home.resolve("bash.log");
        ProcessBuilder builder = new ProcessBuilder(
                        "bash",
                        Files.writeString(home.resolve("page.sh"), script).toString())
                .directory(root.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        builder.environment().put("PATH", JAVA_BIN + File.pathSeparator + System.getenv("PATH"));
        builder.environment().put("HOME", home.toString());
        builder.environment().put("LC_ALL", "C.UTF-8");
        Process bash = builder.start();
        if (!bash.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES)) {
            List<ProcessHandle> commands = bash.descendants().toList();
            bash.destroyForcibly();
            commands.forEach(ProcessHandle::destroyForcibly);
            return "the commands did not finish in " + PATIENCE_MINUTES + " minutes";
        }
        return Files.readString(log);
    }

    String output(ShownCommand command) throws IOException {
        Path file = outputFile(command);
        return Files.exists(file) ? new String(Files.readAllBytes(file), UTF_8) : "(it was never run)";
    }

    private Path outputFile(ShownCommand command) {
        return home.resolve(command.line() + ".out");
    }

    private void copyProject() throws IOException {
        Files.createDirectories(root.resolve("target"));
        try (Stream<Path> entries = Files.list(Path.of(""))) {
            for (Path entry : entries.toList()) {
                if (!entry.toString().matches("\\..*|target|dolduk|node_modules")) {
                    copy(entry);
                }
            }
        }
        Files.writeString(root.resolve("dolduk"), LAUNCHER).toFile().setExecutable(true);
        Manifest manifest = new Manifest();
        Attributes attributes = manifest.getMainAttributes();
        attributes.put(Attributes.Name.MANIFEST_VERSION, "1.0");
        attributes.put(Attributes.Name.MAIN_CLASS, "dolduk.app.cli.Main");
        attributes.putValue("Enable-Native-Access", "ALL-UNNAMED");
        attributes.put(
                Attributes.Name.CLASS_PATH,
                Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                        .map(entry -> Path.of(entry).toUri().toString())
                        .collect(Collectors.joining(" ")));
        new JarOutputStream(Files.newOutputStream(root.resolve("target/dolduk.jar")), manifest).close();
    }

    private void copy(Path tree) throws IOException {
        try (Stream<Path> files = Files.walk(tree)) {
            for (Path file : files.toList()) {
                Files.copy(file, root.resolve(file));
            }
        }
    }

    private static String quoted(Object word) {
        return "'" + word.toString().replace("'", "'\\''") + "'";
    }
}
