/** Rewrites checked steps into ones that give the same results sooner. */
@NullMarked
package dolduk.plan;

import org.jspecify.annotations.NullMarked;
