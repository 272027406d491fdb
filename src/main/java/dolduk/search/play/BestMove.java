package dolduk.search.play;

import dolduk.board.Colour;
import dolduk.search.Outcome;
import dolduk.search.SearchControl;
import dolduk.search.StartingPoint;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * A player's answer to a request for one move. It has either a choice or a forfeit, or neither if no move is legal.
 *
 * @param forfeit why the player gave up instead of moving
 */
public record BestMove(@Nullable Choice choice, Forfeit.@Nullable Cause forfeit) {
    /**
     * Asks the player, which must run under this control, to move for that side. A tree search that is stopped gives
     * its best move so far as the partial answer.
     */
    public static Outcome<BestMove> ask(Player player, StartingPoint start, Colour side, SearchControl control) {
        AtomicReference<BestMove> answer = new AtomicReference<>();
        return control.run(
                () -> {
                    BestMove best = choose(player, start, side);
                    answer.set(best);
                    if (best.choice != null) {
                        control.check();
                    }
                    return best;
                },
                answer::get);
    }

    private static BestMove choose(Player player, StartingPoint start, Colour side) {
        try {
            return new BestMove(player.choose(start, side).orElse(null), null);
        } catch (Forfeit forfeit) {
            return new BestMove(null, forfeit.why());
        }
    }
}
