package dolduk.lang.syntax;

/** What a {@link SyntaxToken} is, in the place where it stands. */
public enum TokenKind {
    /** Also {@code Non}, {@code of}, {@code true}, {@code false}, and the {@code in} or {@code ∈} of a quantifier. */
    KEYWORD,
    /** A variable, a letter, an option, a colour or a word such as {@code BOARD}. Only the checker can tell which. */
    NAME,
    /** The name before a {@code (}: a point's colour, a register, a built-in or a procedure. */
    CALLEE,
    /** A label, where it is declared or jumped to. */
    LABEL,
    /** The {@code mn} of {@code T(p)mn}. It must touch the bracket. */
    SUBSCRIPT,
    NUMBER,
    /** With its quotes. */
    TEXT,

    /** Between two expressions, be it a sign or a word; {@link SyntaxToken#operator} says which. */
    OPERATOR,
    /** {@code s-}, {@code z-}, {@code c-} or {@code n-}, which must touch what follows; or a minus sign that negates. */
    PREFIX,
    /** The {@code +} or {@code ++} that ends an {@code add}. */
    SUFFIX,
    COMMA,
    COLON,
    /** The {@code =} or a {@code |} of an option. */
    OPTION_SIGN,

    /** {@code A(}, {@code A≠(} or {@code E(}. */
    QUANTIFIER_OPEN,
    QUANTIFIER_CLOSE,
    /** The {@code (} after a callee or {@code change}. */
    ARGUMENTS_OPEN,
    ARGUMENTS_CLOSE,
    /** A round bracket or a brace that groups an expression, or the brace of an empty set. */
    GROUP_OPEN,
    GROUP_CLOSE,
    /** The {@code <} after {@code if} or {@code rif}. */
    CONDITION_OPEN,
    CONDITION_CLOSE,
    BLOCK_OPEN,
    BLOCK_CLOSE,
    /** The optional brace before the whole program. */
    PROGRAM_OPEN,
    PROGRAM_CLOSE,

    /** A run of spaces, tabs and invisible characters. */
    SPACE,
    /** From {@code #} up to the line's ending. */
    COMMENT,
    NEWLINE,
    /** A line ending in the middle of a statement, which goes on after {@code And}, {@code Or} or a comma. */
    CONTINUATION,
    /** A character or sign that has no meaning where it stands. */
    STRAY,
    /** One line's worth of text that was not read: after the program's closing brace, or once it nests too deep. */
    IGNORED;

    /** Whether the parser passes over it. */
    public boolean isTrivia() {
        return this == SPACE || this == COMMENT || this == NEWLINE || this == CONTINUATION || this == IGNORED;
    }
}
