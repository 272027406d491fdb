package dolduk.runtime.engine;

import dolduk.board.Position;
import java.util.List;
import dolduk.board.Point;


/**
 * A set of points that the players agree on as a game ends. It holds for one board only, so it cannot be applied to a game that has gone another way.
 *
 * @param board the position when the program reached {@code agree}
 */
public record Agreement(Position board, List<Point> points) {}
