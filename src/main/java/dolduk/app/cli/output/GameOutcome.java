package dolduk.app.cli.output;

import dolduk.board.Move;
import dolduk.game.Game;
import dolduk.game.Refusal;
import dolduk.game.Setup;
import dolduk.record.input.InputGame;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Everything that {@code run} reports about one game.
 *
 * @param setup the game's setup, or null if the game could not be read
 * @param game the game, or null if it could not be read or the program failed before it asked for the first move
 * @param legal the legal moves, or null if they were not asked for
 * @param difference how the output differs from what {@code --expect} wants: empty if it matches, and null if it was
 * not compared
 * @param stuck whether the game is not over but has no legal move
 * @param recorded the record's own result, or an empty text
 * @param remarks what the verdict adds about how the game was scored
 */
public record GameOutcome(
        InputGame input,
        @Nullable Setup setup,
        @Nullable Game game,
        @Nullable Refusal refusal,
        @Nullable GameFailure failure,
        @Nullable List<Move> legal,
        @Nullable String difference,
        boolean stuck,
        String recorded,
        List<String> remarks) {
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
