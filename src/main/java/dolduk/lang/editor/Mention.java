package dolduk.lang.editor;

import dolduk.diagnostic.Span;
import dolduk.lang.ir.Symbol;
import org.jspecify.annotations.Nullable;

/**
 * One occurrence of a name in the text.
 *
 * @param symbol what the name refers to, or null for a built-in or an undeclared name. For an option's choice, such as
 *     {@code simple} in {@code KO = simple}, it is the option.
 * @param declaration where the name is declared or first set, perhaps in a used file, or null if it never is
 */
public record Mention(
        Span span,
        String name,
        Role role,
        @Nullable Symbol symbol,
        @Nullable Span declaration) {
    public boolean declares() {
        return span.equals(declaration);
    }

    /** Whether both mentions refer to the same thing. Their files must belong to one program. */
    public boolean names(Mention other) {
        if (role == Role.CHOICE && !String.valueOf(symbol).equals(String.valueOf(other.symbol))) {
            return false;
        }
        if (role.isShared()) {
            return name.equals(other.name) && role.sharesNamesWith(other.role);
        }
        if (role == Role.BUILT_IN || role == Role.COLOUR) {
            return role == other.role && name.equals(other.name);
        }
        return declaration == null ? span.equals(other.span) : declaration.equals(other.declaration);
    }
}
