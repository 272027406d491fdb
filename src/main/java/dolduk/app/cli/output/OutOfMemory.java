package dolduk.app.cli.output;

import static dolduk.diagnostic.text.Messages.tr;

/** These are the message and the hint that a command gives when Java's heap is too small. */
public final class OutOfMemory {
    private OutOfMemory() {}

    public static String message() {
        return tr("Java ran out of memory");
    }

    public static String hint() {
        return tr("give it more, as in JAVA_OPTS=-Xmx8g ./dolduk or java -Xmx8g -jar dolduk.jar");
    }
}
