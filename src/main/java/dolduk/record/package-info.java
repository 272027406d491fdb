/** Game records in and out: SGF, GIB, NGF, PSQ, grids and move lists. Knows no game's rules. */
@NullMarked
package dolduk.record;

import org.jspecify.annotations.NullMarked;
