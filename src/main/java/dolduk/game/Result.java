package dolduk.game;

import dolduk.Internal;
import dolduk.board.Colour;
import dolduk.runtime.engine.Ending;
import java.math.BigDecimal;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The result of a finished game.
 *
 * @param winner null for a draw or a void game
 * @param margin the winner's lead with the komi counted; null if the game was not scored
 * @param whyVoid the program's reason if the game is void, and otherwise null */
public record Result(
        @Nullable Colour winner,
        @Nullable BigDecimal margin,
        @Nullable String whyVoid) {
    /** Creates a win or a draw. */
    public Result(@Nullable Colour winner, @Nullable BigDecimal margin) {
        this(winner, margin, null);
    }

    /** Tells whether the game was annulled, which is not a draw. */
    public boolean isVoid() {
        return whyVoid != null;
    }

    /** Returns the result of an ending. It is empty if the game goes on, or ended with no result. */
    @Internal
    public static Optional<Result> of(@Nullable Ending ending, double komi) {
        if (ending == null || ending.kind() == Ending.Kind.NO_RESULT) {
            return Optional.empty();
        }
        if (ending.kind() == Ending.Kind.VOID) {
            return Optional.of(new Result(null, null, ending.reason()));
        }
        boolean scored = ending.kind() == Ending.Kind.SCORE;
        BigDecimal lead = BigDecimal.valueOf(ending.black())
                .subtract(BigDecimal.valueOf(ending.white()))
                .subtract(BigDecimal.valueOf(scored ? komi : 0));
        Colour winner = lead.signum() == 0 ? null : lead.signum() > 0 ? Colour.BLACK : Colour.WHITE;
        return Optional.of(new Result(winner, scored ? lead.abs().stripTrailingZeros() : null));
    }

    /** Writes the result as SGF does: {@code B+3.5}, {@code W+}, {@code 0} or {@code Void}. */
    @Override
    public String toString() {
        return winner == null
                ? isVoid() ? "Void" : "0"
                : (winner == Colour.BLACK ? "B+" : "W+") + (margin == null ? "" : margin.toPlainString());
    }
}
