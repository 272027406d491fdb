package dolduk.app.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.Optional;

/** Converts a client's URIs to paths. */
public final class Uris {
    private Uris() {}

    /** Returns the path for a URI, or empty if the URI does not name a local file. */
    public static Optional<Path> file(String uri) {
        try {
            // Some editors leave spaces, brackets and non-ASCII characters unescaped.
            URI address =
                    new URI(new URI(uri.replace(" ", "%20").replace("[", "%5B").replace("]", "%5D")).toASCIIString());
            return "file".equalsIgnoreCase(address.getScheme())
                    ? Optional.of(Path.of(address).normalize())
                    : Optional.empty();
        } catch (URISyntaxException | IllegalArgumentException noFile) {
            return Optional.empty();
        }
    }

    /** Returns the path for a document. One that is not a file, such as a new unsaved text, gets a made-up path. */
    public static Path document(String uri) {
        return file(uri)
                .orElseGet(
                        () -> Path.of("/unsaved", URLEncoder.encode(uri, UTF_8)).toAbsolutePath());
    }
}
