package dolduk.debug.trigger;

import dolduk.board.Position;
import dolduk.debug.trace.StopPoint;
import dolduk.debug.value.Change;
import dolduk.debug.value.Difference;
import dolduk.diagnostic.Span;
import dolduk.lang.ir.Step;
import dolduk.runtime.engine.Engine;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Pauses after the step that changes the board. */
final class BoardWatch implements Trigger {
    private final Engine engine;
    private Position seen;

    /** Holds the step that ran between the previous stop and this one, and so made any change. */
    private @Nullable Step previous;

    BoardWatch(Engine engine) {
        this.engine = engine;
        this.seen = engine.position();
    }

    @Override
    public TriggerSpec spec() {
        return new TriggerSpec.OnBoardChange();
    }

    @Override
    public void prime(StopPoint stop) {
        seen = engine.position();
        previous = stop.nextToRun();
    }

    @Override
    public @Nullable Hit test(int number, StopPoint stop, BooleanSupplier interrupted) {
        Span changedBy = previous == null ? null : previous.span();
        Optional<Difference> difference = Difference.between(seen, engine.position());
        prime(stop);
        return difference
                .map(how ->
                        new Hit(number, spec(), List.of(new Change(Change.Subject.BOARD, "", how)), changedBy, null))
                .orElse(null);
    }
}
