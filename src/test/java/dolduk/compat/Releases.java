package dolduk.compat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Locates the fixtures of past releases. The README in {@link #ROOT} describes them. */
final class Releases {
    static final Path ROOT = Path.of("src/test/resources/releases");
    static final Path LAST = ROOT.resolve("2ae5cc1");

    private static final Pattern FLAG = Pattern.compile("(?m)(?<=^ {6}|^  -\\w, )--[a-z][a-z-]*");

    private Releases() {}

    static List<Path> folders() throws IOException {
        return list(ROOT).stream().filter(Files::isDirectory).toList();
    }

    static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }

    /** Returns the long flags that a command's help lists. */
    static List<String> flags(String help) {
        return FLAG.matcher(help).results().map(MatchResult::group).toList();
    }

    /** Starts the JVM that runs the tests, set up for a short run. */
    static ProcessBuilder java(List<String> arguments) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return new ProcessBuilder(
                Stream.concat(Stream.of(java, "-Xmx256m", "-XX:TieredStopAtLevel=1"), arguments.stream())
                        .toList());
    }
}
