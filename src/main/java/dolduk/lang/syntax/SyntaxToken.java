package dolduk.lang.syntax;

import dolduk.diagnostic.Span;
import org.jspecify.annotations.Nullable;

/**
 * One token of a source. Only a {@code NEWLINE} or a {@code CONTINUATION} holds a line ending.
 *
 * @param plain the text as the parser reads it, with look-alike characters replaced, such as {@code (} for a full-width
 *     bracket; spaces and comments are unchanged
 * @param operator the operator, or null unless the kind is {@code OPERATOR}
 */
public record SyntaxToken(
        TokenKind kind, Span span, String plain, @Nullable Operator operator) {
    /** Whether this token is {@code =} or {@code ≠}, in any spelling. */
    public boolean isEqualOrUnequal() {
        return operator == Operator.EQUAL || operator == Operator.NOT_EQUAL;
    }

    /** Returns the text as it was written. */
    public String spelling() {
        return span.text();
    }
}
