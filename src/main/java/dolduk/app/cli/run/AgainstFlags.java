package dolduk.app.cli.run;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.cli.flags.FlagValues;
import dolduk.app.cli.flags.PlayerFlags;
import dolduk.board.Colour;
import dolduk.diagnostic.UserError;
import dolduk.search.play.Opponent;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags of {@code run} for a game between a person and a computer player. */
public final class AgainstFlags {
    @Option(
            names = "--against",
            paramLabel = "P",
            description = "Play against " + PlayerFlags.PLAYER_HELP + " Your moves are read from stdin.")
    @Nullable
    String player;

    @Option(
            names = "--as",
            paramLabel = "SIDE",
            converter = FlagValues.Side.class,
            description = "With --against, your side. Default: the side to move.")
    @Nullable
    Colour side;

    @Option(
            names = "--seed",
            paramLabel = "S",
            description = "With --against, make the player's luck the same in every run.")
    @Nullable
    Long seed;

    @Mixin
    PlayerFlags players = new PlayerFlags();

    /** Tells whether {@code --against} was given, and fails if {@code --as} or {@code --seed} was given without it. */
    public boolean isWanted() {
        if (player == null && (side != null || seed != null)) {
            throw new UserError(
                    tr("{0} needs --against", side != null ? "--as" : "--seed"), tr("as in --against mcts:1s"));
        }
        return player != null;
    }

    public void play(TerminalPlay dialogue, Colour toMove) {
        try (Opponent opponent = players.opponent(Objects.requireNonNull(player), seed)) {
            dialogue.playAgainst(opponent, (side == null ? toMove : side).opposite());
        }
    }
}
