package dolduk.game;

import dolduk.Internal;
import dolduk.board.Colour;
import dolduk.board.Equipment;
import dolduk.board.Move;
import dolduk.board.Notation;
import dolduk.diagnostic.Span;
import dolduk.lang.ir.Look;
import dolduk.lang.ir.Step;
import dolduk.lang.ir.Term;
import dolduk.runtime.engine.Engine;
import dolduk.runtime.engine.Observer;
import dolduk.runtime.engine.Verdict;
import dolduk.runtime.engine.Wanted;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Watches one turn, and then says why it was refused. */
@Internal
public final class RefusalTrail implements Observer {
    private final Notation notation;
    private final Look look;
    private final Equipment equipment;
    private final @Nullable Move move;
    private final List<String> path = new ArrayList<>();
    private final List<String> texts = new ArrayList<>();
    private @Nullable Step lastRefuse;
    private @Nullable Span lastGoto;
    private @Nullable Span lastStep;
    private String given = "";
    private boolean reachedRefuse;
    private @Nullable Wanted wanted;

    /**
     * Prepares to watch the turn that the engine is about to take. The move is null for the program's start, before it
     * first waits for a move.
     */
    public RefusalTrail(Engine engine, @Nullable Move move) {
        this.notation = engine.notation();
        this.equipment = engine.rules().checked().equipment();
        this.move = move;
        this.look = engine.rules().checked().look();
    }

    @Override
    public void before(Step step) {
        lastStep = step.span();
        if (step.action() == Step.Action.LABEL && step.scope().procedure().isMain()) {
            path.add(step.label().name());
        } else if (step.action() == Step.Action.GOTO) {
            lastGoto = step.span();
        } else if (step.action() == Step.Action.REFUSE) {
            lastRefuse = step;
            texts.clear();
        }
    }

    @Override
    public void computed(Term term, @Nullable Object value) {
        if (value instanceof String text
                && lastRefuse != null
                && lastRefuse.terms().contains(term)) {
            texts.add(text);
        }
    }

    @Override
    public void wanting(Wanted instead) {
        wanted = instead;
    }

    @Override
    public void refusing(Verdict verdict, String reason) {
        given = reason;
        reachedRefuse = verdict == Verdict.REFUSED;
    }

    /** Returns the reason as text in the current language, as {@link Refusal#reason} does. */
    public String reason(Verdict verdict) {
        return facts(verdict).text();
    }

    private RefusalReason facts(Verdict verdict) {
        return new RefusalReason(verdict, given, move, wanted, notation, men(), false);
    }

    private RefusalReason.Men men() {
        if (look.namesSides()) {
            return RefusalReason.Men.PIECES_OF_NAMED_SIDES;
        }
        return equipment.pieces().isEmpty() && look.pieces().equals("stones")
                ? RefusalReason.Men.STONES
                : RefusalReason.Men.PIECES;
    }

    public Refusal refusal(Verdict verdict, int number, Colour colour) {
        return new Refusal(number, colour, look, facts(verdict), cause(verdict), path);
    }

    private RefusalCause cause(Verdict verdict) {
        return new RefusalCause(
                verdict,
                place(),
                List.copyOf(texts),
                wanted != null && !wanted.parts().isEmpty());
    }

    private @Nullable Span place() {
        if (wanted != null) {
            Step get = wanted.get();
            return get == null ? lastStep : get.span();
        }
        return reachedRefuse && lastRefuse != null ? lastRefuse.span() : lastGoto != null ? lastGoto : lastStep;
    }
}
