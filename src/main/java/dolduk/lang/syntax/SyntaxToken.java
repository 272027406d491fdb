package dolduk.lang.syntax;

import dolduk.diagnostic.Span;
import org.jspecify.annotations.Nullable;

/**
 * One piece of a source. Only a {@code NEWLINE} or a {@code CONTINUATION} holds a line ending.
 *
 * @param plain the text as the parser reads it, with plain characters for look-alikes: {@code (} for a full-width one.
 *     For trivia it is the spelling
 * @param operator null unless the kind is {@code OPERATOR}
 */
public record SyntaxToken(
        TokenKind kind, Span span, String plain, @Nullable Operator operator) {
    /** Whether it is {@code =} or {@code ≠}, however spelt. */
    public boolean isEqualOrUnequal() {
        return operator == Operator.EQUAL || operator == Operator.NOT_EQUAL;
    }

    /** The text as it was written. */
    public String spelling() {
        return span.text();
    }
}
