package dolduk;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;

/** Other people's records and texts, kept in a folder beside the checkout and never in it. */
public final class Shared {
    private static final Path ROOT = Path.of("..", "shared");

    private Shared() {}

    /** A path under that folder. The calling test is skipped, saying so, where it is missing. */
    public static Path path(String relative) {
        Path path = ROOT.resolve(relative);
        assumeTrue(Files.exists(path), () -> "skipped: " + path + " is missing");
        return path;
    }
}
