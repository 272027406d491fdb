package dolduk.app.cli.cases;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Waits for a change in any of the files that a run has read. It polls, since editors save in many ways, and a folder on a
 * network or in a container may send no events.
 */
public final class FileWatch {
    private static final long POLL_MILLIS = 200;

    private final boolean wanted;
    private final Map<Path, List<String>> stamps = new HashMap<>();

    /** Creates a watch. {@code wanted} says whether {@code --watch} was given; if it is false, no file is examined. */
    public FileWatch(boolean wanted) {
        this.wanted = wanted;
    }

    /** Watches a file or folder, which need not exist. Call this before reading it, so that no save is missed. */
    void add(Path file) {
        if (wanted) {
            stamps.computeIfAbsent(file, FileWatch::stamp);
        }
    }

    /** Waits for a file to change, and returns the file once it has stopped changing. */
    public Path awaitChange() throws InterruptedException {
        while (true) {
            Thread.sleep(POLL_MILLIS);
            for (Map.Entry<Path, List<String>> known : stamps.entrySet()) {
                List<String> before = known.getValue();
                for (List<String> now = stamp(known.getKey()); !now.equals(before); now = stamp(known.getKey())) {
                    before = now;
                    Thread.sleep(POLL_MILLIS / 2);
                }
                if (!before.equals(known.getValue())) {
                    return known.getKey();
                }
            }
        }
    }

    private static List<String> stamp(Path path) {
        try (Stream<Path> files = Files.walk(path.toRealPath())) {
            return files.filter(Files::isRegularFile)
                    .filter(file -> !Files.isDirectory(path)
                            || !String.valueOf(file.getFileName()).startsWith("."))
                    .sorted()
                    .map(FileWatch::stampOfFile)
                    .toList();
        } catch (IOException | UncheckedIOException missing) {
            return List.of();
        }
    }

    private static String stampOfFile(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return file + " " + attributes.lastModifiedTime() + " " + attributes.size() + " " + attributes.fileKey();
        } catch (IOException gone) {
            return "";
        }
    }
}
