package dolduk.app.gtp;

/** A failure response. Controllers match the standard messages word for word, so a cause is kept apart. */
@SuppressWarnings("Untranslated") // GTP answers in English.
final class GtpFailure extends Exception {
    private static final long serialVersionUID = 1;

    /** What a command does, which may fail. */
    interface Work<T> {
        T run() throws GtpFailure;
    }

    private final String detail;

    GtpFailure(String message) {
        this(message, "");
    }

    GtpFailure(String message, String detail) {
        super(message, null, false, false);
        this.detail = detail;
    }

    static GtpFailure syntax(String detail) {
        return new GtpFailure("syntax error", detail);
    }

    /** More for a person to read; may be empty. */
    String detail() {
        return detail;
    }
}
