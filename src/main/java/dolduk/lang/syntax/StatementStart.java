package dolduk.lang.syntax;

/**
 * Finds where statements start in a line that may not parse, from the preceding tokens alone. Pass "" for a missing
 * token.
 */
public final class StatementStart {
    private StatementStart() {}

    /**
     * Whether a statement starts after the first {@code count} tokens of a line, given the last two of those tokens.
     */
    public static boolean isAfter(String secondLast, String last, int count) {
        return count == 0
                || last.equals("else")
                || (last.equals("{") && opensBlockAfter(secondLast))
                || (count == 2 && last.equals(":"));
    }

    /** Whether a brace after this token opens a block, rather than grouping an expression. */
    static boolean opensBlockAfter(String token) {
        return token.isEmpty() || token.equals(">") || token.equals("suppose") || token.equals("else");
    }
}
