/**
 * The state of a game as values, and the differences between two states. Throughout the debugger, a program's value is an
 * {@code Object} of one of the forms that {@link dolduk.runtime.engine.Observer} lists.
 */
@NullMarked
package dolduk.debug.value;

import org.jspecify.annotations.NullMarked;
