package dolduk.board;

/**
 * A part is one element of a {@link Move}: either a point, or a named choice such as {@code queen}. The move
 * {@code E7-E8-queen} has three parts.
 */
public sealed interface Part permits Point, Word {}
