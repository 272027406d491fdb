/** Runs one game forwards and backwards, pausing at any statement. The entry point is {@link Debugger}. */
@NullMarked
package dolduk.debug.step;

import org.jspecify.annotations.NullMarked;
