package dolduk.debug.step;

import dolduk.board.Move;
import org.jspecify.annotations.Nullable;

/**
 * Says which turn is meant.
 *
 * @param move with its colour; null for turn 0
 */
public record TurnId(int number, @Nullable Move move) {}
