package dolduk.diagnostic.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads the files that the jar carries. A name starts from the class's package, or with a slash from the jar's top. */
public final class Resources {
    /**
     * The launcher sets this to the folder from which the jar was packed. A short command then never opens the jar, since its
     * classes come from the JVM's archive, and that saves a twentieth of its time.
     */
    static final String UNPACKED = "dolduk.unpacked";

    private Resources() {}

    /** Null if there is no such file. */
    public static byte @Nullable [] find(Class<?> beside, String name) {
        String path =
                name.startsWith("/") ? name : "/" + beside.getPackageName().replace('.', '/') + "/" + name;
        File unpacked = unpacked(path);
        try (InputStream in = unpacked != null ? new FileInputStream(unpacked) : beside.getResourceAsStream(path)) {
            return in == null ? null : in.readAllBytes();
        } catch (IOException damaged) {
            throw new UncheckedIOException(damaged);
        }
    }

    /** A file that must be there. */
    public static byte[] bytes(Class<?> beside, String name) {
        return Objects.requireNonNull(find(beside, name), name);
    }

    public static String text(Class<?> beside, String name) {
        return new String(bytes(beside, name), UTF_8);
    }

    /** The name is looked for in the folder's list, since a disk may ignore case and the jar does not. */
    private static @Nullable File unpacked(String path) {
        String top = System.getProperty(UNPACKED);
        if (top == null) {
            return null;
        }
        File file = new File(top + path);
        String[] siblings = new File(file.getParent()).list();
        return siblings != null && List.of(siblings).contains(file.getName()) && file.isFile() ? file : null;
    }
}
