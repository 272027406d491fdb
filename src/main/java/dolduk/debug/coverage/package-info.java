/** Measures which statements and branches of a program a set of games reaches. */
@NullMarked
package dolduk.debug.coverage;

import org.jspecify.annotations.NullMarked;
