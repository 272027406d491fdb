/** This package chooses moves by Monte Carlo tree search. */
@NullMarked
package dolduk.search.mcts;

import org.jspecify.annotations.NullMarked;
