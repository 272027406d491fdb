/** Geometry, point sets and positions. Knows no game. */
@NullMarked
package dolduk.board;

import org.jspecify.annotations.NullMarked;
