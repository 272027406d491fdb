package dolduk.runtime.engine;

import dolduk.board.Part;
import dolduk.lang.ir.Step;
import dolduk.lang.ir.Term;
import org.jspecify.annotations.Nullable;

/**
 * An observer watches a turn, which is the run of a program for one move. The turn runs unoptimised, so the observer
 * sees the steps (statements) and terms (expressions) as the checker built them. A callback may block, may read the
 * engine and run input from the shell's prompt on it, and may throw, which rolls the turn back.
 *
 * <p>A value is a {@code Long}, {@code Boolean}, {@code String}, {@code Colour}, {@code Position}, {@code long[]} set
 * or {@link Family}. Null stands for an absent value, such as a point off the board, or for no value at all.
 *
 * <p>A <em>register</em> is a pair of lists, one for each colour, that a rule program fills with sets or positions.
 */
public interface Observer {
    Observer NONE = new Observer() {};

    /** A step is about to run. A label counts as a step. */
    default void before(Step step) {}

    /** The step has finished, with any blocks inside it, whether it ran to its end or jumped out. */
    default void after(Step step) {}

    /**
     * A {@code rif} ("repeat if") has given its loop variables their next values, and is about to test its condition.
     */
    default void trying(Step rif) {}

    /**
     * An {@code if} has finished searching for values that make its condition true, or a {@code rif} has tested its
     * condition once. The chosen block runs next.
     */
    default void decided(Step branch, boolean holds) {}

    /**
     * A term is about to be computed. This is not called for a reference to a register, a range of numbers, or the list
     * of points that a loop variable runs through.
     */
    default void entering(Term term) {}

    default void computed(Term term, @Nullable Object value) {}

    /** The arguments are in the new frame, and the procedure is about to start. */
    default void called(Term call) {}

    /**
     * The procedure has finished, and its frame can still be read. This is not called if the procedure ends the turn.
     */
    default void returning(Term call, @Nullable Object value) {}

    /**
     * A {@code get} statement that has been waiting for a move is handed one part of it: a point, or a word such as
     * "queen". {@link #before} and {@link #after} were called earlier, when the get was reached. If the part is a point
     * and the get limits its points to a set, as {@code get r(a, b) of X} does, that set's terms are computed next.
     * Then the turn goes on, unless the part is refused.
     */
    default void receiving(Step get, Part part) {}

    /**
     * The {@code get} just reached has no legal move, so the program jumps to the label that the get names after
     * {@code stuck}.
     */
    default void stuck(Step get) {}

    /**
     * The move is not one that the waiting {@code get} statements accept: it is too short or too long, or has a point
     * or word that is not on offer. A call of {@link #refusing} follows.
     */
    default void wanting(Wanted wanted) {}

    /** The turn is refused, and is about to be rolled back. The reason is what {@code refuse} gave, or else empty. */
    default void refusing(Verdict verdict, String reason) {}

    /** The turn has failed, and is about to be rolled back; the frames are still as they were. */
    default void failing(RunError error) {}
}
