/** This package describes boards, sets of points, positions and moves. It knows the rules of no game. */
@NullMarked
package dolduk.board;

import org.jspecify.annotations.NullMarked;
