/** This package plays uniformly random games, and tallies their results. */
@NullMarked
package dolduk.search.playout;

import org.jspecify.annotations.NullMarked;
