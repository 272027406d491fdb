package dolduk.debug.explain;

import dolduk.board.Bits;
import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.board.Part;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.board.Word;
import dolduk.debug.trace.CallFrame;
import dolduk.debug.trace.Evidence;
import dolduk.debug.trace.Value;
import dolduk.lang.ir.Label;
import dolduk.lang.ir.Offer;
import dolduk.lang.ir.Op;
import dolduk.lang.ir.Step;
import dolduk.lang.ir.Term;
import dolduk.runtime.engine.Engine;
import dolduk.runtime.engine.Wanted;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Collects the reasons that come from a turn's {@code get} statements: what each received, and why it rejected that. A
 * {@code get} reads one part of a move, such as its origin or its target, and {@code get ... of SET} accepts only a
 * point in that set.
 */
final class GetReasons {
    private final Engine engine;
    private final ReasonCollector main;
    private final List<Part> parts;

    /** Holds the value of each subexpression of {@code SET} in the current {@code get ... of SET}. */
    private final IdentityHashMap<Term, long[]> sets = new IdentityHashMap<>();

    GetReasons(Engine engine, @Nullable Move move, ReasonCollector main) {
        this.engine = engine;
        this.main = main;
        this.parts = move == null ? List.of() : move.parts();
    }

    void receiving() {
        sets.clear();
    }

    void offering(Term term, @Nullable Object value) {
        sets.put(term, value instanceof long[] set ? set : engine.geometry().none());
    }

    /**
     * Records that a get accepted a part. If the whole move is one point or a pass, this is recorded only for a get
     * with an {@code of}, since otherwise it would tell the user nothing new.
     */
    void received(CallFrame.Running get) {
        Label target = get.wordTarget();
        boolean word = get.part() instanceof Word given && !given.isPass();
        if (word || parts.size() > 1 || get.step().among() != null) {
            main.atGet(get.step(), true, List.of(new Value.Handed(get.part())), get.evidence(), target);
        }
    }

    void stuck(Step get) {
        main.atGet(
                get,
                null,
                List.of(new Value.NoLegalMove(engine.side())),
                new Evidence(),
                get.offer().onStuck());
    }

    /**
     * Records why the move did not fit: a get rejected its part, or a part was missing or left over.
     *
     * @param running the statement at which the turn stopped
     */
    void wanting(CallFrame.Running running, Wanted wanted) {
        Step get = wanted.get();
        Part part = wanted.partsTaken() < parts.size() ? parts.get(wanted.partsTaken()) : null;
        if (get == null) {
            if (part != null && running.step().action() == Step.Action.GET) {
                main.atGet(running.step(), false, List.of(new Value.LeftOver(part)), new Evidence(), null);
            }
            return;
        }
        List<Value> facts = new ArrayList<>(List.of(new Value.Handed(part)));
        Offer.Form form = get.offer().form();
        if (part instanceof Point point && form != null) {
            long[] ground = form.ground(engine.position(), Position.code(wanted.side()));
            if (!Bits.has(ground, engine.geometry().index(point))) {
                facts.add(new Value.Holds(point, engine.position().at(point)));
            }
            Term among = get.among();
            if (among != null && lacks(among, point)) {
                facts.add(whyOutside(among, point));
            }
        }
        main.atGet(get, false, facts, running.evidence(), null);
    }

    /**
     * Whether the expression evaluated to a set that lacks the point. It is false if the expression was not evaluated.
     */
    private boolean lacks(Term term, Point point) {
        long[] set = sets.get(term);
        return set != null && !Bits.has(set, engine.geometry().index(point));
    }

    /** Explains why the point is not in the set, by the innermost subexpression that excludes it. */
    private Value whyOutside(Term set, Point point) {
        Op op = set.op();
        if (op == Op.INTERSECTION || op == Op.DIFFERENCE || op == Op.EMPTIES) {
            for (Term operand : op == Op.INTERSECTION ? set.operands() : List.of(set.operand(0))) {
                if (lacks(operand, point)) {
                    return whyOutside(operand, point);
                }
            }
        }
        Colour stone = engine.position().at(point);
        if (op == Op.DIFFERENCE && sets.containsKey(set.operand(1))) {
            return new Value.Lies(point, set.operand(1).span(), true);
        }
        return stone != null && (op == Op.EMPTIES || op == Op.LIBERTIES)
                ? new Value.Holds(point, stone)
                : new Value.Lies(point, set.span(), false);
    }
}
