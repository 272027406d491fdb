package dolduk;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the other programs that tests and benchmarks run. */
public final class Installed {
    private static final Pattern VERSION = Pattern.compile("\\d+(?:\\.\\d+)+");
    private static final Map<Path, String> VERSION_TEXTS = new ConcurrentHashMap<>();

    private Installed() {}

    /** Looks for a program on the PATH and in /usr/games, where Debian installs games. */
    public static Optional<Path> find(String name) {
        String folders = System.getenv().getOrDefault("PATH", "") + File.pathSeparator + "/usr/games";
        return Arrays.stream(folders.split(File.pathSeparator))
                .map(folder -> Path.of(folder, name))
                .filter(Files::isExecutable)
                .findFirst();
    }

    /**
     * Returns the program, or skips the calling test if it is missing or too old.
     *
     * @param oldest the oldest version that the test works with, such as {@code 0.11}
     */
    public static Path require(String name, String oldest) {
        Optional<Path> program = find(name);
        assumeTrue(program.isPresent(), "skipped: " + name + " is not installed");
        return require(program.orElseThrow(), oldest);
    }

    /** Returns the program, or skips the calling test unless its {@code --version} names that version or a later one. */
    public static Path require(Path program, String oldest) {
        Matcher version = VERSION.matcher(VERSION_TEXTS.computeIfAbsent(program, Installed::askVersion));
        assumeTrue(version.find(), "skipped: " + program + " does not say its version");
        assumeTrue(
                Arrays.compare(numbers(version.group()), numbers(oldest)) >= 0,
                "skipped: " + program + " is version " + version.group() + ", and the test needs " + oldest);
        return program;
    }

    private static int[] numbers(String version) {
        return Arrays.stream(version.split("\\.", -1))
                .mapToInt(Integer::parseInt)
                .toArray();
    }

    private static String askVersion(Path program) {
        try {
            Process process = new ProcessBuilder(program.toString(), "--version")
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            process.getOutputStream().close();
            return new String(process.getInputStream().readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
