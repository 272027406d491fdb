/** Explains verdicts, traces jumps, and steps through turns in both directions. It needs no terminal and prints nothing. */
@NullMarked
package dolduk.debug;

import org.jspecify.annotations.NullMarked;
