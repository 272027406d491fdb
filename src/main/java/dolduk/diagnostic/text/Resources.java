package dolduk.diagnostic.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads the resource files in the jar. A name is relative to the given class's package, or to the jar's root if it
 * starts with a slash.
 */
public final class Resources {
    private Resources() {}

    /** Returns the bytes of a resource, or null if there is none of that name. */
    public static byte @Nullable [] find(Class<?> beside, String name) {
        try (InputStream in = beside.getResourceAsStream(name)) {
            return in == null ? null : in.readAllBytes();
        } catch (IOException damaged) {
            throw new UncheckedIOException(damaged);
        }
    }

    /** Returns the bytes of a resource that the build guarantees to exist. */
    public static byte[] bytes(Class<?> beside, String name) {
        return Objects.requireNonNull(find(beside, name), name);
    }

    public static String text(Class<?> beside, String name) {
        return new String(bytes(beside, name), UTF_8);
    }
}
