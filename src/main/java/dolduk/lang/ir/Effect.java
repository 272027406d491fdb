package dolduk.lang.ir;

/** What can come of an operation besides its value: a run-time error, or a change to the state. */
public enum Effect {
    NONE,
    /** It can overflow, but only if an operand is huge. */
    SUM,
    OVERFLOW,
    /** It fails if its second operand is zero, and can overflow. */
    DIVISION,
    /** It can fail for some other reason. */
    FAILURE,
    /** It runs the procedure that is its symbol, which can change anything, and can fail. */
    CALL
}
