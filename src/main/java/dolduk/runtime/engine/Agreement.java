package dolduk.runtime.engine;

import dolduk.board.Point;
import dolduk.board.Position;
import java.util.List;

/**
 * An agreement is a set of points, such as the dead stones, that the players agree on as a game ends. It is valid for
 * one position only, so it cannot be applied to a game that has gone another way.
 *
 * @param board the position when the program reached {@code agree}
 */
public record Agreement(Position board, List<Point> points) {}
