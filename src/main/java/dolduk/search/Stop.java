package dolduk.search;

/** Why a search was cut short. */
public enum Stop {
    STATES,
    TIME,
    MEMORY,
    INTERRUPT
}
