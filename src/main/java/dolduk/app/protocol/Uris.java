package dolduk.app.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.Optional;

/** The paths that a client's addresses stand for. */
public final class Uris {
    private Uris() {}

    /** Empty if it names no file on this machine. */
    public static Optional<Path> file(String uri) {
        try {
            // Editors differ in what they escape.
            URI address =
                    new URI(new URI(uri.replace(" ", "%20").replace("[", "%5B").replace("]", "%5D")).toASCIIString());
            return "file".equalsIgnoreCase(address.getScheme())
                    ? Optional.of(Path.of(address).normalize())
                    : Optional.empty();
        } catch (URISyntaxException | IllegalArgumentException noFile) {
            return Optional.empty();
        }
    }

    /** A text that is in no file, such as a new one, gets a path in a folder that does not exist. */
    public static Path document(String uri) {
        return file(uri)
                .orElseGet(
                        () -> Path.of("/unsaved", URLEncoder.encode(uri, UTF_8)).toAbsolutePath());
    }
}
