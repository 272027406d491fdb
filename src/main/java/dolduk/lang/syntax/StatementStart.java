package dolduk.lang.syntax;

/** Where a statement starts in a line that may not parse, judged by the tokens before it. A missing token is "". */
public final class StatementStart {
    private StatementStart() {}

    /** Whether one starts after the first {@code count} tokens of a line, which end in these two. */
    public static boolean isAfter(String secondLast, String last, int count) {
        return count == 0
                || last.equals("else")
                || (last.equals("{") && opensBlockAfter(secondLast))
                || (count == 2 && last.equals(":"));
    }

    /** Whether a brace after that token opens a block, and not a group. */
    static boolean opensBlockAfter(String token) {
        return token.isEmpty() || token.equals(">") || token.equals("suppose") || token.equals("else");
    }
}
