package dolduk.app.cli.flags;

import dolduk.search.SearchControl;
import dolduk.search.play.Opponent;
import dolduk.search.play.OutsidePlayer;
import dolduk.search.play.Player;
import dolduk.search.play.PlayerSpec;
import java.time.Duration;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Declares the flags shared by the commands that use a computer player. */
public final class PlayerFlags {
    public static final String PLAYER_HELP =
            "random, mcts:2000 (iterations a move), mcts:0.5s, unadvised:0.5s, perfect or gtp:COMMAND.";

    @Option(
            names = "--move-timeout",
            paramLabel = "SECONDS",
            converter = FlagValues.Time.class,
            description = "A gtp: player that takes longer over an answer loses. Default: 60.")
    @Nullable
    Duration moveTimeout;

    public Duration patience() {
        return moveTimeout == null ? OutsidePlayer.USUAL_PATIENCE : moveTimeout;
    }

    public Player player(PlayerSpec spec, SearchControl control) {
        return OutsidePlayer.orBuiltIn(spec, control, patience());
    }

    /** Creates the named player. Without a seed, its games differ from run to run. */
    public Opponent opponent(String name, @Nullable Long seed) {
        return new Opponent(PlayerSpec.parse(name), patience(), seed == null ? new Random().nextLong() : seed);
    }
}
