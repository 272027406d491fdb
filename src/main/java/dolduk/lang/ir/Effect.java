package dolduk.lang.ir;

/** What evaluating an operation can do besides giving a value: raise a run-time error, or change the state. */
public enum Effect {
    NONE,
    /** The operation adds or subtracts. Its only possible error is overflow, which needs a huge operand. */
    SUM,
    OVERFLOW,
    /** The operation fails if its second operand is zero, and can overflow. */
    DIVISION,
    /** The operation can fail for a reason other than arithmetic. */
    FAILURE,
    /** The operation calls a procedure, which can change anything and can fail. */
    CALL
}
