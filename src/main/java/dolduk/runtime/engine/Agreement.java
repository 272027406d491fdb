package dolduk.runtime.engine;

import dolduk.board.Point;
import dolduk.board.Position;
import java.util.List;

/**
 * A set of points that the players agree on as a game ends. It holds for one board only, so it cannot be applied to a game that has gone another way.
 *
 * @param board the position when the program reached {@code agree}
 */
public record Agreement(Position board, List<Point> points) {}
