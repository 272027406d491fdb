package dolduk.lang.ir;

import dolduk.diagnostic.Span;

/**
 * A place for one value: a slot among the globals or in the frame of a call, or a part of the position.
 *
 * <p>A <em>register</em> is a pair of lists, one for each colour, that a rule program fills with sets or positions. A
 * <em>table</em> is a register that keeps a separate list for each turn. A <em>mark</em> is a set of points, such as
 * the ko point, that a rule program shows on the board with a character.
 */
public final class Variable extends Symbol {
    public enum Kind {
        GLOBAL,
        PARAMETER,
        /**
         * The parameter takes a register, as in {@code Q(p)m}. Its name is {@code Q(p)}, and its type is that of the
         * members.
         */
        LIST_PARAMETER,
        /** The parameter takes a register that is a table, as in {@code T(p)mn}. */
        TABLE_PARAMETER,
        LOCAL,
        /**
         * The variable is a search letter (a condition's loop variable, such as i in {@code ALL(p)i}), and holds a
         * number. If it runs through a list of sets or positions, it also holds the current member, and has the
         * member's type.
         */
        LETTER,
        /**
         * The checker or the optimiser made the variable. Only this kind can hold an absent value, which stands for
         * something that does not exist, such as a point off the board.
         */
        TEMPORARY
    }

    private final Kind kind;
    private final int slot;
    private int boardIndex = -1;

    public Variable(String name, Span span, Type type, Kind kind, int slot) {
        super(name, span, type);
        this.kind = kind;
        this.slot = slot;
    }

    /** Returns the name under which a register parameter is declared, such as {@code Q(p)}. */
    public static String nameOfRegister(String register, String colour) {
        return register + "(" + colour + ")";
    }

    public Kind kind() {
        return kind;
    }

    public int slot() {
        return slot;
    }

    /**
     * Whether this global was declared with {@code piece} or {@code counter}, or is a mark. Its value is then kept in
     * the position instead of in its slot.
     */
    public boolean isOnBoard() {
        return boardIndex >= 0;
    }

    /**
     * Returns where the position keeps this variable. For a kind of piece or a mark, that is an index into the
     * position's sets of points; for a {@code counter}, it is an index into the position's counts.
     */
    public int boardIndex() {
        return boardIndex;
    }

    /** Makes this global a part of the position. Only the checker may call this. */
    public void putOnBoard(int index) {
        boardIndex = index;
    }

    public boolean isGlobal() {
        return kind == Kind.GLOBAL;
    }

    public boolean isRegister() {
        return kind == Kind.LIST_PARAMETER || kind == Kind.TABLE_PARAMETER;
    }
}
