package dolduk.search;

/** The reason why a search was stopped before it finished. */
public enum StopReason {
    STATES,
    TIME,
    MEMORY,
    INTERRUPT
}
