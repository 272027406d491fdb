/** This package reads Portable Game Notation (PGN), and files of positions in FEN and EPD. */
@NullMarked
package dolduk.record.pgn;

import org.jspecify.annotations.NullMarked;
