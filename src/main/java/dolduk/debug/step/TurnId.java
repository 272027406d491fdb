package dolduk.debug.step;

import dolduk.board.Move;
import org.jspecify.annotations.Nullable;

/** Identifies a turn.
 *
 * @param move the turn's move with its colour; null for the program's start */
public record TurnId(int number, @Nullable Move move) {}
