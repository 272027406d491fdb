package dolduk.app.gtp;

/** A GTP failure response. Controllers match the standard messages word for word, so any explanation goes in a separate detail. */
@SuppressWarnings("Untranslated") // GTP answers in English.
final class GtpFailure extends Exception {
    private static final long serialVersionUID = 1;

    /** A piece of a command's work, which may end in a failure response. */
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

    /** Returns an explanation for the log, which may be empty. */
    String detail() {
        return detail;
    }
}
