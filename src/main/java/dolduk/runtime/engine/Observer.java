package dolduk.runtime.engine;

import dolduk.board.Part;
import dolduk.lang.ir.Step;
import dolduk.lang.ir.Term;
import org.jspecify.annotations.Nullable;

/**
 * Watches a turn run on the literal plan, where the steps and terms are the checker's own. A callback may block, may
 * read the engine and run prompt entries on it, and may throw, which rolls the turn back.
 *
 * <p>A value is a {@code Long}, {@code Boolean}, {@code String}, {@code Colour}, {@code Position}, {@code long[]} set or
 * {@link Family}. Null is an absent value, or none.
 */
public interface Observer {
    Observer NONE = new Observer() {};

    /** A step, a label too, is about to run. */
    default void before(Step step) {}

    /** The step has run, its blocks included, however it was left. */
    default void after(Step step) {}

    /** A {@code rif} has given its letters their next values, and is about to test them. */
    default void trying(Step rif) {}

    /** An {@code if} has searched, or a {@code rif} has tested one value; the chosen block comes next. */
    default void decided(Step branch, boolean holds) {}

    /** A term is about to be computed. Registers, ranges and the domains of points are not reported. */
    default void entering(Term term) {}

    default void computed(Term term, @Nullable Object value) {}

    /** The arguments are in the new frame, and the procedure is about to start. */
    default void called(Term call) {}

    /** The procedure has finished, and its frame is still there. Not reported if it ends the turn. */
    default void returning(Term call, @Nullable Object value) {}

    /**
     * A {@code get}, which has been through {@link #before} and {@link #after}, is handed a part of the move. If it is a point
     * and the get has a set after {@code of}, that set's terms are computed next. Then the turn goes on, unless it is refused.
     */
    default void receiving(Step get, Part part) {}

    /** The {@code get} just reached has no legal move, so the turn goes on from its {@code stuck} label. */
    default void stuck(Step get) {}

    /** Comes just before {@link #refusing}, when the move's parts do not fit the program's gets. */
    default void wanting(Wanted wanted) {}

    /** The turn is refused, and is about to be rolled back. The reason is what {@code refuse} gave, or else empty. */
    default void refusing(Verdict verdict, String reason) {}

    /** The turn has failed, and is about to be rolled back; the frames are still as they were. */
    default void failing(RunError error) {}
}
