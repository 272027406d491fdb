package dolduk.runtime.interpreter.node;

import dolduk.diagnostic.Span;
import dolduk.runtime.interpreter.state.State;
import java.util.List;

/**
 * A block runs statements in order. It counts each towards the turn's step limit, and carries out each {@code goto}
 * whose label is in this block.
 */
public final class Block extends StepNode {
    /** Holds a statement's place in the source and the labels just before it, for the message about the step limit. */
    public record Site(Span span, List<String> labels) {}

    private final StepNode[] steps;
    private final Site[] sites;
    private final int firstLabel;
    private final int[] labelPlaces;

    /**
     * @param firstLabel the number of the block's first label; the others follow consecutively
     * @param labelPlaces for each label, the index of the statement that it leads to
     */
    public Block(StepNode[] steps, Site[] sites, int firstLabel, int[] labelPlaces) {
        this.steps = steps;
        this.sites = sites;
        this.firstLabel = firstLabel;
        this.labelPlaces = labelPlaces;
    }

    /** Returns the index of the statement that one of this block's labels leads to. */
    public int placeOf(int label) {
        return labelPlaces[label - firstLabel];
    }

    @Override
    int run(State state) {
        return runFrom(0, state);
    }

    /**
     * Runs the statements from the given index on, and returns the flow signal (see {@link StepNode#NEXT}) that says
     * how the block was left.
     */
    public int runFrom(int start, State state) {
        for (int place = start; place < steps.length; ) {
            if (--state.fuel < 0) {
                state.fuel = state.budget.refill(sites[place].span, sites[place].labels);
            }
            int flow = steps[place].run(state);
            if (flow == NEXT) {
                place++;
            } else if (flow >= firstLabel && flow < firstLabel + labelPlaces.length) {
                place = placeOf(flow);
            } else {
                return flow;
            }
        }
        return NEXT;
    }
}
