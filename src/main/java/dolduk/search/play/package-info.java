/** This package holds the players, both built-in ones and outside engines, which choose a move in any game. */
@NullMarked
package dolduk.search.play;

import org.jspecify.annotations.NullMarked;
