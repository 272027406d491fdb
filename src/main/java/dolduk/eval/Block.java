package dolduk.eval;

import dolduk.diagnostic.Span;
import java.util.List;

/** Statements in order, and the labels among them. This is where steps are counted and jumps land. */
final class Block extends StepNode {
    /** For the step limit's message: where a statement is, and the labels that lead into it. */
    record Site(Span span, List<String> labels) {}

    private final StepNode[] steps;
    private final Site[] sites;
    /** The block's labels have consecutive numbers from this one. */
    private final int firstLabel;

    private final int[] labelPlaces;

    Block(StepNode[] steps, Site[] sites, int firstLabel, int[] labelPlaces) {
        this.steps = steps;
        this.sites = sites;
        this.firstLabel = firstLabel;
        this.labelPlaces = labelPlaces;
    }

    @Override
    int run(State state) {
        return runFrom(0, state);
    }

    int placeOf(int label) {
        return labelPlaces[label - firstLabel];
    }

    int runFrom(int start, State state) {
        int place = start;
        while (place < steps.length) {
            if (--state.fuel < 0) {
                state.fuel = state.budget.refill(sites[place].span, sites[place].labels);
            }
            // Most statements are branches, and the type test saves them a virtual call.
            StepNode step = steps[place];
            int flow = step instanceof StepNode.If branch ? branch.run(state) : step.run(state);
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
