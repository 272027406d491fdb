/**
 * This package rewrites checked statements into faster ones with the same results. It also finds the live parts of the
 * state, which are those that the rest of a game can depend on.
 */
@NullMarked
package dolduk.lang.optimise;

import org.jspecify.annotations.NullMarked;
