package dolduk.search.solve;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Colour;
import dolduk.diagnostic.UserError;
import dolduk.game.Result;
import dolduk.runtime.engine.Ending;
import java.math.BigDecimal;
import java.math.RoundingMode;

/**
 * This class encodes a game's result as its value to Black: an int whose negation is its value to White. A draw is 0,
 * and an outright win beats every margin. A margin is stored as twice the lead, adjusted by one if the komi has a
 * fraction, so that values keep the exact order and sign of the margins.
 */
final class GameValue {
    static final int WIN = Integer.MAX_VALUE - 1;
    static final int DRAW = 0;

    private static final long WIDEST_MARGIN = 1_000_000_000;

    private final BigDecimal wholeKomi;
    private final BigDecimal fraction;

    GameValue(double komi) {
        this.wholeKomi = BigDecimal.valueOf(komi).setScale(0, RoundingMode.FLOOR);
        this.fraction = BigDecimal.valueOf(komi).subtract(wholeKomi);
    }

    static int sign(Colour side) {
        return side == Colour.BLACK ? 1 : -1;
    }

    /** Returns the value of an ending. A game that ends with no result counts as a draw. */
    int of(Ending ending) {
        return switch (ending.kind()) {
            case NO_RESULT, VOID, DRAW -> DRAW;
            case WIN -> ending.black() > ending.white() ? WIN : -WIN;
            case SCORE -> ofScore(ending);
        };
    }

    private int ofScore(Ending ending) {
        BigDecimal lead = BigDecimal.valueOf(ending.black())
                .subtract(BigDecimal.valueOf(ending.white()))
                .subtract(wholeKomi);
        if (lead.abs().compareTo(BigDecimal.valueOf(WIDEST_MARGIN)) > 0) {
            throw new UserError(
                    UserError.Kind.FAILED,
                    tr("a game is won by more than 1,000,000,000 points, which is the most that solve can compare"),
                    tr("make the scores or the komi smaller"));
        }
        return 2 * lead.intValue() - fraction.signum();
    }

    Result result(int value) {
        if (value == DRAW) {
            return new Result(null, null);
        }
        Colour winner = value > 0 ? Colour.BLACK : Colour.WHITE;
        if (Math.abs(value) == WIN) {
            return new Result(winner, null);
        }
        BigDecimal lead = BigDecimal.valueOf((value + fraction.signum()) / 2).subtract(fraction);
        return new Result(winner, lead.abs().stripTrailingZeros());
    }
}
