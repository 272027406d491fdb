package dolduk;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;

/** Locates other people's records and texts, which are kept in a folder beside the checkout and never in it. */
public final class Shared {
    private static final Path ROOT = Path.of("..", "shared");

    private Shared() {}

    /** Returns a path in the shared folder, or skips the calling test if nothing is there. */
    public static Path path(String relative) {
        Path path = ROOT.resolve(relative);
        assumeTrue(Files.exists(path), () -> "skipped: " + path + " is missing");
        return path;
    }
}
