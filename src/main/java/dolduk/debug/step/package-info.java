/** Runs one game forwards and backwards, stop by stop. Start at {@link Debugger}. */
@NullMarked
package dolduk.debug.step;

import org.jspecify.annotations.NullMarked;
