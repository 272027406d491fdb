/**
 * This package rewrites checked steps into faster ones with the same results, and finds which parts of the state are
 * live.
 */
@NullMarked
package dolduk.lang.optimise;

import org.jspecify.annotations.NullMarked;
