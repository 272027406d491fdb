/** This package plays matches between two players, and sums up their results. */
@NullMarked
package dolduk.search.match;

import org.jspecify.annotations.NullMarked;
