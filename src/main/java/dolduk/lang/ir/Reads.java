package dolduk.lang.ir;

/**
 * The part of a game's state that an operation reads, besides its operands. Game-tree searches merge states that differ
 * only in what nothing reads. So if an operation reads more than it declares, a search may prove something false.
 */
public enum Reads {
    /** The operation reads at most the board's shape, the options and the handicap, which are fixed for a whole game. */
    NOTHING,
    POSITION,
    /** The operation reads which colour p stands for. */
    SIDE,
    /** The operation reads the point of the move that is being played. */
    CURRENT_POINT,
    /**
     * The operation reads the latest move of the colour in its first operand, or of either colour if it has no such
     * operand.
     */
    LATEST_MOVE,
    TURN,
    /**
     * The operation reads the variable that its term names. That may be a condition's loop variable, such as i in
     * {@code ALL(p)i}.
     */
    VARIABLE,
    /**
     * The operation reads a register, which is a pair of lists that the program fills, one for each colour. Its term
     * names the register, and its operand gives the colour.
     */
    REGISTER,
    /** The operation reads whatever the called procedure reads. */
    CALLEE
}
