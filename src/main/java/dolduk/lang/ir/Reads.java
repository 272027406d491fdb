package dolduk.lang.ir;

/**
 * The part of a game's state that an operation reads, besides its operands. The searches merge states that differ only
 * in what nothing reads, so an operation that understates this gives false proofs.
 */
public enum Reads {
    /** At most the board's size and shape, and the options, which are fixed for a whole game. */
    NOTHING,
    POSITION,
    /** Which colour is p. */
    SIDE,
    /** The point of the move that is being judged. */
    CURRENT_POINT,
    /** The latest move of the colour that is its first operand; of either colour, if it has no such operand. */
    LATEST_MOVE,
    TURN,
    /** The variable or letter that is its symbol. */
    VARIABLE,
    /** The register that is its symbol, for the colour that is its operand. */
    REGISTER,
    /** Whatever the procedure that is its symbol reads. */
    CALLEE
}
