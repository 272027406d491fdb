package dolduk.app.gtp;

import dolduk.board.Colour;
import dolduk.search.mcts.Budget;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;

/**
 * The two sides' clocks, with Canadian overtime as GTP defines it. Times are in seconds. The engine counts its own
 * thinking, since not every controller sends {@code time_left}.
 */
final class GtpClock {
    /** Main time is shared among at least this many further moves, however full the board is. */
    private static final int FEWEST_MOVES_LEFT = 30;

    /**
     * A move is given this fraction of its share of the clock, minus {@link #LAG}, so that the answer arrives in time.
     */
    private static final double USABLE = 0.9;

    private static final double LAG = 0.1;

    /** A reading has the time left for that many moves of overtime, or the main time left if {@code moves} is 0. */
    private record Reading(double seconds, int moves) {}

    private final Map<Colour, Reading> readings = new EnumMap<>(Colour.class);
    private double main;
    private Reading period = new Reading(0, 0);

    /** Sets the time control. An overtime period of zero moves is the protocol's way to say that there is no limit. */
    void set(double mainTime, double overtime, int moves) {
        main = overtime > 0 && moves == 0 ? 0 : mainTime;
        period = overtime > 0 && moves > 0 ? new Reading(overtime, moves) : new Reading(0, 0);
        restart();
    }

    void restart() {
        readings.clear();
        if (main > 0 || period.moves > 0) {
            for (Colour side : Colour.values()) {
                setLeft(side, main, 0);
            }
        }
    }

    void setLeft(Colour side, double seconds, int moves) {
        readings.put(side, seconds <= 0 && moves == 0 ? period : new Reading(seconds, moves));
    }

    /** Returns how long the side may think about this move, or empty if it has no clock. */
    Optional<Duration> share(Colour side, int emptyPoints) {
        Reading left = readings.get(side);
        if (left == null) {
            return Optional.empty();
        }
        double seconds = left.moves > 0
                ? left.seconds / left.moves
                : left.seconds / Math.max(FEWEST_MOVES_LEFT, emptyPoints / 2)
                        + period.seconds / Math.max(1, period.moves);
        long millis = Math.round(1000 * Math.max(seconds * USABLE - LAG, seconds / 4));
        return Optional.of(Duration.ofMillis(Math.max(1, Math.min(millis, Budget.LONGEST.toMillis()))));
    }

    /** Charges the side for one move. A move that outlasts the main time is the first of the overtime. */
    void charge(Colour side, Duration took) {
        Reading left = readings.get(side);
        if (left == null) {
            return;
        }
        double seconds = left.seconds - took.toNanos() / 1e9;
        int moves = left.moves;
        if (moves == 0 && seconds < 0) {
            seconds += period.seconds;
            moves = period.moves;
        }
        readings.put(side, moves == 1 && period.moves > 0 ? period : new Reading(seconds, Math.max(0, moves - 1)));
    }
}
