package dolduk.board;

/** A part is one of the points or words that a {@link Move} consists of. */
public sealed interface Part permits Point, Word {}
