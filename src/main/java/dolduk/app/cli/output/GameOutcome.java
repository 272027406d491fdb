package dolduk.app.cli.output;

import dolduk.app.cli.input.InputGame;
import dolduk.board.Move;
import dolduk.game.Game;
import dolduk.game.Refusal;
import dolduk.game.Setup;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * All that {@code run} has to say of one game.
 *
 * @param setup null if the game could not be read
 * @param game null also if the program failed before its first {@code get}
 * @param legal null unless asked for
 * @param difference how the output differs from what {@code --expect} found: empty if not at all, null if not compared
 * @param stuck whether the game is open, and has no legal move
 */
public record GameOutcome(
        InputGame input,
        @Nullable Setup setup,
        @Nullable Game game,
        @Nullable Refusal refusal,
        @Nullable GameFailure failure,
        @Nullable List<Move> legal,
        @Nullable String difference,
        boolean stuck) {
    public enum Status {
        OPEN,
        OVER,
        REFUSED,
        ERROR;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public Status status() {
        if (failure != null || game == null) {
            return Status.ERROR;
        }
        return refusal != null ? Status.REFUSED : game.isOver() ? Status.OVER : Status.OPEN;
    }

    public boolean differs() {
        return difference != null && !difference.isEmpty();
    }

    public int exitCode() {
        return failure != null ? failure.exitCode() : refusal != null || differs() ? Exit.NO : Exit.FINE;
    }

    public List<String> output() {
        return game == null ? List.of() : game.output();
    }
}
