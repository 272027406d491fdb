/** Compiles and evaluates what the user types while a game is paused. */
@NullMarked
package dolduk.debug.prompt;

import org.jspecify.annotations.NullMarked;
