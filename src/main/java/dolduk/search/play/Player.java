package dolduk.search.play;

import dolduk.board.Colour;
import dolduk.board.Point;
import dolduk.search.StartingPoint;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A player chooses moves for one game, on one thread at a time. It is fastest when each request continues the game of
 * the previous one.
 */
public interface Player extends AutoCloseable {
    /**
     * Starts a new game. The player's moves then depend only on the seed and the game, unless it searches by the clock
     * or is an outside engine.
     */
    void newGame(long seed);

    /** Says how long the game's clock allows for the next move, or null if there is no clock. Only a tree search heeds it. */
    default void setTimeShare(@Nullable Duration share) {}

    /**
     * Returns a legal move, or empty if there is none.
     *
     * @param side the side to play, which may be out of turn
     * @throws Forfeit if an outside engine resigns or misbehaves
     * @throws SearchStopped if it is stopped before it has a move
     * @throws TurnFailed if the program has a run-time error; its moves are those after {@code place}
     */
    Optional<Choice> choose(StartingPoint place, Colour side);

    /** Returns the stones that the player takes to be dead in a finished game, or empty if it has no opinion. */
    default Optional<List<Point>> deadStones(StartingPoint end) {
        return Optional.empty();
    }

    @Override
    default void close() {}
}
