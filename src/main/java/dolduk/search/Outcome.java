package dolduk.search;

import dolduk.board.Move;
import dolduk.diagnostic.Diagnostic;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An outcome is how a search ended: it is done, a limit or the user stopped it, or the program failed. Every search
 * returns one, by way of {@link SearchControl#run}.
 */
public sealed interface Outcome<T> {
    /**
     * The work that a search did.
     *
     * @param count the states visited, the games played or the iterations run, depending on the search
     * @param bytes the size of the search's tables
     */
    record Cost(long count, long bytes, Duration time) {}

    /** The search finished. */
    record Done<T>(T answer, Cost cost) implements Outcome<T> {}

    /**
     * The search was stopped before it finished.
     *
     * @param partial the best answer found before it stopped, or null if the search has none to give
     * @param established a figure that was proved before it stopped, such as a number of positions; each search that
     *     sets one documents its meaning
     */
    record Stopped<T>(StopReason reason, @Nullable T partial, long established, Cost cost) implements Outcome<T> {}

    /**
     * The program had a run-time error on a move that the search tried.
     *
     * @param moves the moves from the starting point, of which the last causes the error
     */
    record Failed<T>(Diagnostic error, List<Move> moves, Cost cost) implements Outcome<T> {}

    Cost cost();

    /** Applies the function for this kind of outcome. */
    default <R extends @Nullable Object> R match(
            Function<T, R> ifDone, Function<Stopped<T>, R> ifStopped, Function<Failed<T>, R> ifFailed) {
        if (this instanceof Done<T> done) {
            return ifDone.apply(done.answer);
        }
        return this instanceof Stopped<T> stopped ? ifStopped.apply(stopped) : ifFailed.apply((Failed<T>) this);
    }

    /** Returns the answer, or a stopped search's partial answer, or null if there is neither. */
    default @Nullable T best() {
        if (this instanceof Done<T> done) {
            return done.answer;
        }
        return this instanceof Stopped<T> stopped ? stopped.partial : null;
    }

    /** Returns why the search was stopped, or null if it was not. */
    default @Nullable StopReason stopReason() {
        return this instanceof Stopped<T> stopped ? stopped.reason : null;
    }

    /** Returns the answer of a search that is done, and otherwise throws {@link SearchStopped} or {@link TurnFailed}. */
    default T orThrow() {
        if (this instanceof Failed<T> failed) {
            throw new TurnFailed(failed.error, failed.moves);
        } else if (this instanceof Stopped<T> stopped) {
            throw new SearchStopped(stopped.reason);
        }
        return ((Done<T>) this).answer;
    }
}
