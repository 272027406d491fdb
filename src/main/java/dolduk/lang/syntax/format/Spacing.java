package dolduk.lang.syntax.format;

import dolduk.lang.syntax.Operator;
import dolduk.lang.syntax.SyntaxToken;
import dolduk.lang.syntax.TokenKind;
import org.jspecify.annotations.Nullable;

/** Decides where spaces go within a line. */
final class Spacing {
    private Spacing() {}

    /**
     * Whether a space belongs between two adjacent tokens.
     *
     * @param beforeLeft the kind of the token before {@code left}, or null if there is none
     * @param inWhen whether the line is a {@code when} declaration
     */
    static boolean between(@Nullable TokenKind beforeLeft, SyntaxToken left, SyntaxToken right, boolean inWhen) {
        if (left.operator() == Operator.RANGE || right.operator() == Operator.RANGE) {
            return false;
        }
        boolean leftHolds = switch (left.kind()) {
            case ARGUMENTS_OPEN, GROUP_OPEN, QUANTIFIER_OPEN, PREFIX -> true;
            case COLON -> beforeLeft != TokenKind.LABEL && !inWhen;
            // Without the space, "A (" would become the quantifier token "A(".
            case CALLEE -> !left.plain().equals("A") && !left.plain().equals("E");
            case ARGUMENTS_CLOSE ->
                right.kind() == TokenKind.KEYWORD && right.plain().equals("of");
            default -> false;
        };
        boolean rightHolds = switch (right.kind()) {
            case COMMA, COLON, ARGUMENTS_CLOSE, QUANTIFIER_CLOSE, GROUP_CLOSE, SUBSCRIPT, SUFFIX -> true;
            default -> false;
        };
        return !leftHolds && !rightHolds;
    }
}
