package dolduk.lang.syntax.format;

import dolduk.lang.syntax.Operator;
import dolduk.lang.syntax.SyntaxToken;
import dolduk.lang.syntax.TokenKind;
import org.jspecify.annotations.Nullable;

/** Where a space goes within a line. */
final class Spacing {
    private Spacing() {}

    /** @param beforeLeft the kind of the token before the left one; null if there is none */
    static boolean between(@Nullable TokenKind beforeLeft, SyntaxToken left, SyntaxToken right) {
        if (left.operator() == Operator.RANGE || right.operator() == Operator.RANGE) {
            return false;
        }
        boolean leftHolds = switch (left.kind()) {
            case ARGUMENTS_OPEN, GROUP_OPEN, QUANTIFIER_OPEN, PREFIX -> true;
            case COLON -> beforeLeft != TokenKind.LABEL;
            // A procedure can be called A or E only with the space, if only to be told that it cannot.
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
