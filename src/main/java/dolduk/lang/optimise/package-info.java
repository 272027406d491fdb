/** Rewrites checked steps into ones that give the same results sooner. */
@NullMarked
package dolduk.lang.optimise;

import org.jspecify.annotations.NullMarked;
