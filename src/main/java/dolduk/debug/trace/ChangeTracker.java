package dolduk.debug.trace;

import dolduk.debug.value.Binding;
import dolduk.debug.value.Change;
import dolduk.debug.value.Snapshot;
import dolduk.lang.ir.Symbols;
import dolduk.runtime.engine.Engine;
import java.util.ArrayList;
import java.util.List;

/** Remembers the game's state and one frame's variables, to say later what has changed. */
public final class ChangeTracker {
    private final Engine engine;
    private final Symbols symbols;
    private final CallFrame frame;
    private final Snapshot before;
    private final List<Binding> localsBefore;

    public ChangeTracker(Engine engine, Symbols symbols, CallFrame frame) {
        this.engine = engine;
        this.symbols = symbols;
        this.frame = frame;
        this.before = Snapshot.of(engine, symbols);
        this.localsBefore = frame.locals(engine.inspector());
    }

    /**
     * Returns what has changed, given the frame that is now innermost. The variables of a call that has returned are
     * left out.
     */
    public List<Change> changes(CallFrame innermost) {
        List<Change> changes = new ArrayList<>(before.changesTo(Snapshot.of(engine, symbols)));
        if (innermost.at(frame.depth()).equals(frame)) {
            changes.addAll(Change.between(localsBefore, frame.locals(engine.inspector())));
        }
        return changes;
    }
}
