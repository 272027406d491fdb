package dolduk.runtime.interpreter.node;

import dolduk.board.Geometry;
import dolduk.board.Position;
import dolduk.lang.ir.Offer;
import dolduk.lang.ir.Op;
import dolduk.lang.ir.Step;
import dolduk.lang.ir.Term;
import dolduk.lang.ir.Variable;
import dolduk.runtime.interpreter.state.State;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * This is a compiled {@code get}, the statement that waits for a move or for one part of it (a point, or a word such as
 * "swap"). It says what the get accepts, and where in the main block the program goes on after each answer.
 */
public final class GetSite {
    /** This value in {@link Places} means that the get does not accept that kind of answer. */
    public static final int NONE = -1;

    /**
     * If the X of {@code get r(a, b) of X} has at most this many subexpressions, it is small enough to be computed on
     * the stack of any thread.
     */
    private static final int LARGEST_PLAIN_SET = 1500;

    /**
     * Holds the index of the statement at which the program goes on after a point, a word or a pass, or when no move is
     * legal.
     *
     * @param onWords an index for each of the words that the get offers
     */
    public record Places(int onPoint, List<Integer> onWords, int onPass, int onStuck) {}

    private final Step step;
    private final Offer.@Nullable Form form;
    private final @Nullable SetNode among;
    private final boolean plain;
    private final Places places;
    private final int rowSlot;
    private final int columnSlot;
    private final int chosenSlot;

    public GetSite(Step step, @Nullable SetNode among, Places places) {
        this.step = step;
        this.form = step.offer().form();
        this.among = among;
        this.plain = among != null && isPlain(step.everyTerm());
        this.places = places;
        Variable chosen = step.offer().chosen();
        this.chosenSlot = chosen == null ? NONE : chosen.slot();
        this.rowSlot = form == null ? NONE : step.term(0).variable().slot();
        this.columnSlot = form == null ? NONE : step.term(1).variable().slot();
    }

    private static boolean isPlain(List<Term> terms) {
        return terms.size() <= LARGEST_PLAIN_SET
                && terms.stream()
                        .allMatch(term -> term.isHarmless() && term.op() != Op.EXISTS && term.op() != Op.FOR_ALL);
    }

    public Step step() {
        return step;
    }

    public Places places() {
        return places;
    }

    /** Tells whether the get limits its points to a set, as in {@code get r(a, b) of X}. */
    public boolean isNarrowed() {
        return among != null;
    }

    /**
     * Tells whether the get has an {@code of} set that changes nothing, cannot fail and counts nothing towards the
     * turn's step limit.
     */
    public boolean hasPlainSet() {
        return plain;
    }

    /** Tells whether the get takes only empty points, as {@code get r(a, b)} does. */
    public boolean wantsEmpty() {
        return form == Offer.Form.EMPTY;
    }

    /**
     * Returns the points whose content suits the get when that side moves, such as the empty points or that side's
     * stones. Any {@code of} set is not applied yet.
     */
    public long[] ground(Position position, int side) {
        return form == null ? position.geometry().none() : form.ground(position, side);
    }

    /** Computes the set after {@code of}, which may call procedures. */
    public long[] among(State state) {
        return Objects.requireNonNull(among).get(state);
    }

    /** Stores the chosen word in the variable after {@code as}, if the get has such a variable. */
    public void choose(State state, String word) {
        if (chosenSlot != NONE) {
            state.setGlobal(chosenSlot, word);
        }
    }

    /** Sets the get's two variables to the point's row and column, or both to 0 for {@code NOWHERE}. */
    public void assign(State state, int point) {
        choose(state, "");
        if (form != null) {
            state.setGlobal(rowSlot, point == Geometry.NOWHERE ? 0 : state.geometry.row(point));
            state.setGlobal(columnSlot, point == Geometry.NOWHERE ? 0 : state.geometry.column(point));
        }
    }
}
