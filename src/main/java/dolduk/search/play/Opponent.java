package dolduk.search.play;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Colour;
import dolduk.diagnostic.UserError;
import dolduk.game.RunException;
import dolduk.runtime.engine.DeepThread;
import dolduk.search.SearchControl;
import dolduk.search.SearchStopped;
import dolduk.search.StartingPoint;
import dolduk.search.TurnFailed;
import java.time.Duration;
import java.util.Optional;

/** A player for a session of any length, with every core to itself. It can be asked again after it has failed. */
public final class Opponent implements AutoCloseable {
    private final PlayerSpec spec;
    private final Duration timeout;
    private final long seed;
    private Player player;

    /** Starts the player. An engine that cannot be started is a {@link UserError}. */
    public Opponent(PlayerSpec spec, Duration timeout, long seed) {
        this.spec = spec;
        this.timeout = timeout;
        this.seed = seed;
        this.player = newPlayer(spec, timeout, seed);
    }

    private static Player newPlayer(PlayerSpec spec, Duration timeout, long seed) {
        int threads = Runtime.getRuntime().availableProcessors();
        Player made = OutsidePlayer.orBuiltIn(spec, new SearchControl(threads, Long.MAX_VALUE), timeout);
        made.newGame(seed);
        return made;
    }

    /**
     * A legal move for that side; empty if there is none.
     *
     * @throws Forfeit if it gives up the game
     * @throws RunException if it meets a run-time error
     * @throws UserError if it cannot play this game
     */
    public Optional<Choice> choose(StartingPoint place, Colour side) {
        try {
            return DeepThread.call(() -> player.choose(place, side));
        } catch (TurnFailed failure) {
            throw new RunException(failure.diagnostic());
        } catch (SearchStopped outOfMemory) {
            player.close();
            player = newPlayer(spec, timeout, seed);
            throw new UserError(
                    UserError.Kind.FAILED,
                    tr("the player {0} ran out of memory before it had a move", spec),
                    tr("mcts:1s plays a game of any size"));
        }
    }

    @Override
    public void close() {
        player.close();
    }
}
