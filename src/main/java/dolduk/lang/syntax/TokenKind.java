package dolduk.lang.syntax;

/**
 * The role of a {@link SyntaxToken} in its context. A search letter is a loop variable such as i in {@code ALL(p)i},
 * and {@code rif} means "repeat if".
 */
public enum TokenKind {
    /**
     * Keywords include {@code Non}, {@code of}, {@code true}, {@code false}, and the {@code in} or {@code ∈} of a
     * quantifier.
     */
    KEYWORD,
    /**
     * The token names a variable, a search letter, an option, a colour or a built-in. Only the checker can tell which.
     */
    NAME,
    /**
     * The token is the name before a {@code (}: a colour as in {@code p(i, j)}, a register (a stored list), a built-in
     * or a procedure.
     */
    CALLEE,
    /** The token declares a label, or is the target of a jump. */
    LABEL,
    /** The token is the {@code mn} of {@code T(p)mn}. No space may separate it from the bracket. */
    SUBSCRIPT,
    NUMBER,
    /** The token is a string literal, including its quotes. */
    TEXT,

    /** The token is a binary operator, written as a sign or a word. {@link SyntaxToken#operator} says which. */
    OPERATOR,
    /**
     * The token is a negating minus sign, or {@code s-}, {@code z-}, {@code c-} or {@code n-} with no space after it.
     */
    PREFIX,
    /**
     * The token is the {@code +} or {@code ++} that ends a statement which appends to a list, such as {@code add X to
     * R(p)+}.
     */
    SUFFIX,
    COMMA,
    COLON,
    /** The token is the {@code =} or a {@code |} in an option's declaration. */
    OPTION_SIGN,

    /** The token is {@code A(}, {@code A≠(} or {@code E(}. */
    QUANTIFIER_OPEN,
    QUANTIFIER_CLOSE,
    /** The token is the {@code (} after a callee or after the keyword of {@code change (q, p)}. */
    ARGUMENTS_OPEN,
    ARGUMENTS_CLOSE,
    /** The token is a round bracket or a brace that groups an expression, or the brace of an empty set. */
    GROUP_OPEN,
    GROUP_CLOSE,
    /** The token is the {@code <} after {@code if} or {@code rif}. */
    CONDITION_OPEN,
    CONDITION_CLOSE,
    BLOCK_OPEN,
    BLOCK_CLOSE,
    /** The token is the optional brace before the whole program. */
    PROGRAM_OPEN,
    PROGRAM_CLOSE,

    /** The token is a run of spaces, tabs and invisible characters. */
    SPACE,
    /** A comment runs from {@code #} to just before the line ending. */
    COMMENT,
    NEWLINE,
    /**
     * The token is a line ending after {@code And}, {@code Or} or a comma, so the statement continues on the next line.
     */
    CONTINUATION,
    /** The token is a character or sign that has no meaning where it occurs. */
    STRAY,
    /**
     * The token is a line of text that was not parsed, because it comes after the program's closing brace, or after
     * code that is nested too deeply.
     */
    IGNORED;

    /** Whether the parser skips tokens of this kind. */
    public boolean isTrivia() {
        return this == SPACE || this == COMMENT || this == NEWLINE || this == CONTINUATION || this == IGNORED;
    }
}
