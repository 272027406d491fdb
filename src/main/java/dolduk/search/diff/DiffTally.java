package dolduk.search.diff;

import dolduk.search.DiffFilter;
import org.jspecify.annotations.Nullable;

/** A tally counts how two programs compare on a series of recorded games. */
public final class DiffTally {
    private final DiffFilter filter;
    private @Nullable Comparison first;
    private long differing;
    private long filteredOut;
    private long bothRefuse;

    public DiffTally(DiffFilter filter) {
        this.filter = filter;
    }

    /** Counts one game, and returns whether the programs differ in it in a way that the filter accepts. */
    public boolean add(Comparison game) {
        if (game.differs(filter)) {
            differing++;
            first = first == null ? game : first;
            return true;
        } else if (game.difference() != null) {
            filteredOut++;
        } else if (game.a().refusal() != null) {
            bothRefuse++;
        }
        return false;
    }

    /** Returns the first game in which the programs differ, or null if there is none. */
    public @Nullable Comparison first() {
        return first;
    }

    public long differing() {
        return differing;
    }

    /** Returns the number of games with a difference that the filter rejects. */
    public long filteredOut() {
        return filteredOut;
    }

    /** Returns the number of games in which both programs refuse the same move. */
    public long bothRefuse() {
        return bothRefuse;
    }
}
