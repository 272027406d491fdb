package dolduk.search.play;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Colour;
import dolduk.diagnostic.UserError;
import dolduk.game.RunException;
import dolduk.search.SearchControl;
import dolduk.search.StartingPoint;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An opponent wraps a player for interactive play, where no search limits apply. It can be asked for a move again after
 * a request has failed.
 */
public final class Opponent implements AutoCloseable {
    private final PlayerSpec spec;
    private final Duration timeout;
    private final long seed;
    private SearchControl control = new SearchControl();
    private Player player;

    /** Starts the player, and throws a {@link UserError} if it is an outside engine that cannot be started. */
    public Opponent(PlayerSpec spec, Duration timeout, long seed) {
        this.spec = spec;
        this.timeout = timeout;
        this.seed = seed;
        this.player = newPlayer();
    }

    private Player newPlayer() {
        Player made = OutsidePlayer.orBuiltIn(spec, control, timeout);
        made.newGame(seed);
        return made;
    }

    /** Passes the clock's allowance on to {@link Player#setTimeShare}. */
    public void setTimeShare(@Nullable Duration share) {
        player.setTimeShare(share);
    }

    /**
     * Returns a legal move for that side, or empty if there is none.
     *
     * @throws Forfeit if the player resigns or misbehaves
     * @throws RunException if the program has a run-time error
     * @throws UserError if the player cannot play this game
     */
    public Optional<Choice> choose(StartingPoint place, Colour side) {
        return control.run(() -> player.choose(place, side))
                .match(
                        choice -> choice.map(Choice::unlessResigned),
                        stopped -> {
                            // This control is stopped only when memory runs out. A stopped control cannot be reused, so
                            // the player is closed.
                            player.close();
                            control = new SearchControl();
                            player = newPlayer();
                            throw new UserError(
                                    UserError.Kind.FAILED,
                                    tr("the player {0} ran out of memory before it had a move", spec),
                                    tr("mcts:1s plays a game of any size"));
                        },
                        failed -> {
                            throw new RunException(failed.error());
                        });
    }

    @Override
    public void close() {
        player.close();
    }
}
