package dolduk.debug.trigger;

import dolduk.board.Position;
import dolduk.debug.trace.StopPoint;
import dolduk.debug.value.Change;
import dolduk.debug.value.Difference;
import dolduk.diagnostic.Span;
import dolduk.lang.ir.Amount;
import dolduk.lang.ir.Step;
import dolduk.runtime.engine.Engine;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Pauses after a statement that changes the position. It can instead watch just one count that the program declares
 * with {@code number}, such as the seeds in each pit.
 */
final class BoardWatch implements Trigger {
    private final Engine engine;
    private final TriggerSpec spec;

    /** This is the one declared count that is watched, or null if the whole position is watched. */
    private final @Nullable Amount number;

    private Position seen;

    /** Holds the statement that ran since the debugger last tested this watch. Any change is attributed to it. */
    private @Nullable Step previous;

    BoardWatch(TriggerSpec spec, Engine engine, @Nullable Amount number) {
        this.spec = spec;
        this.engine = engine;
        this.number = number;
        this.seen = engine.position();
    }

    @Override
    public TriggerSpec spec() {
        return spec;
    }

    @Override
    public void prime(StopPoint stop) {
        seen = engine.position();
        previous = stop.nextToRun();
    }

    @Override
    public @Nullable Hit test(int number, StopPoint stop, BooleanSupplier interrupted) {
        Span changedBy = previous == null ? null : previous.span();
        Optional<Difference> difference = Difference.between(seen, watched());
        prime(stop);
        return difference
                .map(how ->
                        new Hit(number, spec(), List.of(new Change(Change.Subject.BOARD, "", how)), changedBy, null))
                .orElse(null);
    }

    /**
     * Returns the current position. If only one count is watched, it returns the position that was last seen with just
     * that count brought up to date, so that other changes go unnoticed.
     */
    private Position watched() {
        Position now = engine.position();
        return number == null
                ? now
                : seen.withCells(number.index(), now.layers().cells(number.index()));
    }
}
