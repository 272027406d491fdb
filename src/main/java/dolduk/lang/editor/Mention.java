package dolduk.lang.editor;

import dolduk.diagnostic.Span;
import dolduk.lang.ir.Symbol;
import org.jspecify.annotations.Nullable;

/**
 * A name where it is written.
 *
 * @param symbol null if the program declares none, as for a built-in or a misspelt name; a choice has its option
 * @param declaration the name where it is declared or first set, perhaps in a used file; null if it is nowhere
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

    /** Whether both name one thing, given that their files belong to one program. */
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
