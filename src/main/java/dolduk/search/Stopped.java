package dolduk.search;

/** A search was cut short, so it has no answer. Its {@link Control} says how far it got. */
public final class Stopped extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Stop reason;

    Stopped(Stop reason) {
        super(reason.name(), null, false, false);
        this.reason = reason;
    }

    public Stop reason() {
        return reason;
    }
}
