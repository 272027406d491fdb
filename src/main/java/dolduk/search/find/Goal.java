package dolduk.search.find;

import org.jspecify.annotations.Nullable;

/**
 * A goal describes the last move of the game to be found. The move must satisfy every component that is given.
 *
 * @param where a condition that must hold after the move; a refused move leaves the game as it was
 * @param at a breakpoint, as the user typed it, that would pause the move's turn
 * @param refused text that the reason for refusing the move must contain; if null, the move must be legal
 * @param stuck whether the move must leave a game that is not over but has no legal move
 */
public record Goal(
        @Nullable String where,
        @Nullable String at,
        @Nullable String refused,
        boolean stuck) {}
