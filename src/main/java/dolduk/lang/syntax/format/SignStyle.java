package dolduk.lang.syntax.format;

import dolduk.lang.syntax.SyntaxToken;
import dolduk.lang.syntax.TokenKind;
import java.util.List;
import java.util.Map;

/** How to spell the operators that have both a symbol and a form that any keyboard can type. */
public enum SignStyle {
    AS_WRITTEN,
    ASCII,
    SYMBOLS;

    /** Pairs each symbol with its ASCII spelling. Where several symbols share a spelling, the first is preferred. */
    public static final List<Map.Entry<String, String>> PAIRS = List.of(
            Map.entry("⊆", "in"),
            Map.entry("⊄", "!in"),
            Map.entry("≠", "!="),
            Map.entry("≤", "<="),
            Map.entry("≥", ">="),
            Map.entry("∪", "union"),
            Map.entry("∩", "inter"),
            Map.entry("∖", "minus"),
            Map.entry("A≠(", "A!=("),
            Map.entry("∈", "in"),
            Map.entry("∉", "!in"),
            Map.entry("⊈", "!in"));

    /**
     * Returns the token's spelling in this style.
     *
     * @param ofMember whether the token is an {@code in} or {@code !in} whose left side is a number or a position
     *     rather than a set, so that ⊆ would mislead
     */
    String spell(SyntaxToken token, boolean ofMember) {
        String plain = token.plain();
        TokenKind kind = token.kind();
        boolean sign = kind == TokenKind.OPERATOR || kind == TokenKind.QUANTIFIER_OPEN;
        for (Map.Entry<String, String> pair : PAIRS) {
            if (this == ASCII && kind != TokenKind.TEXT && plain.equals(pair.getKey())) {
                return pair.getValue();
            }
            if (this == SYMBOLS && sign && !ofMember && plain.equals(pair.getValue())) {
                return pair.getKey();
            }
        }
        // A look-alike character, such as a full-width bracket, is replaced only if its plain form is ASCII, which
        // every encoding can save.
        return kind != TokenKind.TEXT && plain.chars().allMatch(c -> c < 0x80) ? plain : token.spelling();
    }
}
