package dolduk.runtime.interpreter;

import dolduk.board.Bits;
import dolduk.board.Position;
import dolduk.lang.ir.CheckedProgram;
import dolduk.lang.ir.FlowGraph;
import dolduk.lang.ir.Offer;
import dolduk.lang.ir.Op;
import dolduk.lang.ir.Step;
import java.util.List;
import java.util.Set;

/**
 * A move has one or more parts (points, or words such as "queen"), and each {@code get} statement reads one. This class
 * works out from the program's text whether more parts can follow each get, and an upper bound on the number of ways to
 * finish the move. {@link EvenDraw} gives every move the same chance only if none of these bounds is too low.
 */
final class Endings {
    /** This result of {@link #most} means that two or more parts may follow, for which no bound is worked out. */
    static final int UNBOUNDED = -1;

    /**
     * This says what can follow a get's part in the same move. Each constant also covers the cases of the constants
     * before it.
     */
    private enum Sequel {
        NOTHING,
        WORD,
        /**
         * The next part can be a point that holds an opposing stone, and the opponent gains no stone before that part
         * is taken.
         */
        OPPOSING_STONE,
        POINT,
        SEVERAL_PARTS
    }

    private final Sequel[] sequels;

    /** No {@code then get} offers more words than this, counting the pass. */
    private final int mostWords;

    Endings(CheckedProgram program) {
        List<Step> gets = program.gets();
        this.mostWords = gets.stream()
                .filter(Step::continuesMove)
                .map(Step::offer)
                .mapToInt(offer -> offer.words().size() + (offer.onPass() == null ? 0 : 1))
                .max()
                .orElse(0);
        this.sequels = program.hasParts()
                ? sequels(gets, new FlowGraph(program.main().body()))
                : gets.stream().map(get -> Sequel.NOTHING).toArray(Sequel[]::new);
    }

    private static Sequel[] sequels(List<Step> gets, FlowGraph flow) {
        Set<FlowGraph.Node> continuing = flow.getsThatMayContinue(next -> true);
        Set<FlowGraph.Node> twice = flow.getsThatMayContinue(next -> continuing.contains(flow.node(next)));
        Set<FlowGraph.Node> toPoint =
                flow.getsThatMayContinue(next -> next.offer().form() != null);
        Set<FlowGraph.Node> toAnyPoint = flow.getsThatMayContinue(
                next -> next.offer().form() != null && next.offer().form() != Offer.Form.OTHER);
        toAnyPoint.addAll(flow.getsThatMayContinuePast(Endings::mayAddOpposingStones));
        Sequel[] sequels = new Sequel[gets.size()];
        for (int i = 0; i < sequels.length; i++) {
            FlowGraph.Node get = flow.node(gets.get(i));
            if (twice.contains(get)) {
                sequels[i] = Sequel.SEVERAL_PARTS;
            } else if (toPoint.contains(get)) {
                sequels[i] = toAnyPoint.contains(get) ? Sequel.POINT : Sequel.OPPOSING_STONE;
            } else {
                sequels[i] = continuing.contains(get) ? Sequel.WORD : Sequel.NOTHING;
            }
        }
        return sequels;
    }

    private static boolean mayAddOpposingStones(Step step) {
        boolean adds = switch (step.action().change()) {
            case SIDE -> true;
            case POSITION ->
                switch (step.action()) {
                    case PUT, PLACE ->
                        step.term(0).op() != Op.SIDE && !step.term(0).isEmptyColour();
                    case CARRY, SET_AMOUNT, ADD_AMOUNT -> false;
                    default -> true;
                };
            case NOTHING, VARIABLE, ADDS_MEMBERS, REMOVES_MEMBERS, MOVE -> false;
        };
        return adds || step.everyTerm().stream().anyMatch(term -> term.op() == Op.CALL);
    }

    /** Tells whether the move may go on after this get. If not, the part that the get takes is always the last. */
    boolean mayContinue(int get) {
        return sequels[get] != Sequel.NOTHING;
    }

    /**
     * Returns an upper bound on the number of ways to finish a move after this get has taken its part. The position and
     * the side to move are those from before the get took it.
     */
    int most(int get, Position position, int side) {
        return switch (sequels[get]) {
            case NOTHING -> 1;
            case WORD -> Math.max(1, mostWords);
            case OPPOSING_STONE -> Math.max(1, Bits.count(position.holding(side ^ 1)) + mostWords);
            case POINT -> Bits.count(position.geometry().all()) + mostWords;
            case SEVERAL_PARTS -> UNBOUNDED;
        };
    }
}
