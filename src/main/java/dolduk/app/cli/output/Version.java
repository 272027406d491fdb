package dolduk.app.cli.output;

import org.jspecify.annotations.Nullable;

/** This class reads Dolduk's version from the jar's manifest. */
public final class Version {
    private Version() {}

    /** Returns the version, or null if the classes were not loaded from a jar. */
    public static @Nullable String number() {
        return Version.class.getPackage().getImplementationVersion();
    }
}
