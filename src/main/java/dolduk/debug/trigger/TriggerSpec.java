package dolduk.debug.trigger;

/** A breakpoint or a watch as the user asked for it, independent of any program. */
public sealed interface TriggerSpec {
    /**
     * Pauses at a location.
     *
     * @param condition the source text of a condition that must hold there, or an empty string
     */
    record Break(Location location, String condition) implements TriggerSpec {}

    /**
     * Pauses after a step that changes a value.
     *
     * @param expression the source text to watch; a register's name alone watches both Black's and White's contents
     */
    record OnChange(String expression) implements TriggerSpec {}

    /** Pauses after a step that changes the board, even if the program has given {@code BOARD} another meaning. */
    record OnBoardChange() implements TriggerSpec {}
}
