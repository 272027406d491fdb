package dolduk.runtime.interpreter.node;

import dolduk.board.Geometry;
import dolduk.board.Position;
import dolduk.lang.ir.Offer;
import dolduk.lang.ir.Step;
import dolduk.runtime.interpreter.state.State;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A {@code get} as it is compiled: what it takes, and the places in the main block where each answer goes on. */
public final class GetSite {
    /** In place of a place in the block: the get has no such answer. */
    public static final int NONE = -1;

    /**
     * Where each answer goes on.
     *
     * @param onWords one for each of the offer's words
     */
    public record Places(int onPoint, List<Integer> onWords, int onPass, int onStuck) {}

    private final Step step;
    private final Offer.@Nullable Form form;
    private final @Nullable SetNode among;
    private final Places places;
    private final int rowSlot;
    private final int columnSlot;

    public GetSite(Step step, @Nullable SetNode among, Places places) {
        this.step = step;
        this.form = step.offer().form();
        this.among = among;
        this.places = places;
        this.rowSlot = form == null ? NONE : step.term(0).variable().slot();
        this.columnSlot = form == null ? NONE : step.term(1).variable().slot();
    }

    public Step step() {
        return step;
    }

    public Places places() {
        return places;
    }

    /** Whether it has a set after {@code of}. */
    public boolean isNarrowed() {
        return among != null;
    }

    /** Whether its point form is {@code r}. */
    public boolean wantsEmpty() {
        return form == Offer.Form.EMPTY;
    }

    /** The points that its point form matches when that side moves, before {@code of} narrows them. */
    public long[] ground(Position position, int side) {
        return form == null ? position.geometry().none() : form.ground(position, side);
    }

    /** Computes the set after {@code of}, which may call procedures. */
    public long[] among(State state) {
        return Objects.requireNonNull(among).get(state);
    }

    /** Sets the two variables to a point's row and column; to 0 for {@code NOWHERE}. */
    public void assign(State state, int point) {
        if (form != null) {
            state.setGlobal(rowSlot, point == Geometry.NOWHERE ? 0 : state.geometry.row(point));
            state.setGlobal(columnSlot, point == Geometry.NOWHERE ? 0 : state.geometry.column(point));
        }
    }
}
