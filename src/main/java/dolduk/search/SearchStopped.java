package dolduk.search;

/** This exception unwinds a search that has been told to stop, as far as {@link SearchControl#run}. */
public final class SearchStopped extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final StopReason reason;

    SearchStopped(StopReason reason) {
        super(reason.name(), null, false, false);
        this.reason = reason;
    }

    public StopReason reason() {
        return reason;
    }
}
