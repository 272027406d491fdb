package dolduk.app.cli.output;

import org.jspecify.annotations.Nullable;

/** The version that the jar's manifest names. */
public final class Version {
    private Version() {}

    /** Null if the classes do not come from a jar. */
    public static @Nullable String number() {
        return Version.class.getPackage().getImplementationVersion();
    }
}
