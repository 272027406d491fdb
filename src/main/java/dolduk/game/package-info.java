/** Programs and games. {@link Program} and {@link Game} are the public API, and front ends use {@link Session}. */
@NullMarked
package dolduk.game;

import org.jspecify.annotations.NullMarked;
