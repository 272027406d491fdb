/** The public API: load a program, start a game, play, undo, and ask for legal moves and verdicts. */
@NullMarked
package dolduk.game;

import org.jspecify.annotations.NullMarked;
