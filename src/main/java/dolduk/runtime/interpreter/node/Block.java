package dolduk.runtime.interpreter.node;

import dolduk.diagnostic.Span;
import dolduk.runtime.interpreter.state.State;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Statements in order, and the labels among them. This is where steps are counted and jumps land. */
public abstract class Block extends StepNode {
    /** For the step limit's message: where a statement is, and the labels that lead into it. */
    public record Site(Span span, List<String> labels) {}

    /** The labels of a block, which have consecutive numbers from the first, and the place of each. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared, and a jump must not unbox.
    public record Labels(int first, int[] places) {
        boolean has(int flow) {
            return flow >= first && flow < first + places.length;
        }

        public int placeOf(int label) {
            return places[label - first];
        }
    }

    public abstract Labels labels();

    public abstract int runFrom(int start, State state);

    private static void refill(State state, Site site) {
        state.fuel = state.budget.refill(site.span, site.labels);
    }

    /** A statement, and the one after it. To follow these costs a browser half of what it does to index an array. */
    private record Entry(StepNode step, Site site, @Nullable Entry next) {}

    /** A block as it is first built. */
    public static final class Listed extends Block {
        final StepNode[] steps;
        final Site[] sites;
        private final Labels labels;

        /** One for each place, and null for the end. */
        private final @Nullable Entry[] entries;

        private final @Nullable Entry first;

        public Listed(StepNode[] steps, Site[] sites, Labels labels) {
            this.steps = steps;
            this.sites = sites;
            this.labels = labels;
            this.entries = new Entry[steps.length + 1];
            for (int place = steps.length - 1; place >= 0; place--) {
                entries[place] = new Entry(steps[place], sites[place], entries[place + 1]);
            }
            this.first = entries[0];
        }

        @Override
        public Labels labels() {
            return labels;
        }

        @Override
        int run(State state) {
            return run(first, state);
        }

        @Override
        public int runFrom(int start, State state) {
            return run(entries[start], state);
        }

        private int run(@Nullable Entry start, State state) {
            for (Entry entry = start; entry != null; ) {
                if (--state.fuel < 0) {
                    refill(state, entry.site);
                }
                int flow = dispatch(entry.step, state);
                if (flow == NEXT) {
                    entry = entry.next;
                } else if (labels.has(flow)) {
                    entry = entries[labels.placeOf(flow)];
                } else {
                    return flow;
                }
            }
            return NEXT;
        }

        /** A type test costs half as much as a virtual call, and lets the JIT inline the commonest statements. */
        private static int dispatch(StepNode step, State state) {
            if (step instanceof If branch) {
                return branch.run(state);
            } else if (step instanceof Signal signal) {
                return signal.run(state);
            } else if (step instanceof ReturnNumber returning) {
                return returning.run(state);
            } else if (step instanceof Changes.SetGlobalNumber assignment) {
                return assignment.run(state);
            } else if (step instanceof Changes.SetGlobalObject assignment) {
                return assignment.run(state);
            } else if (step instanceof Changes.PutOne put) {
                return put.run(state);
            } else if (step instanceof Changes.Put put) {
                return put.run(state);
            } else if (step instanceof Changes.ChangeSides change) {
                return change.run(state);
            } else if (step instanceof Get get) {
                return get.run(state);
            }
            return step.run(state);
        }
    }

    /** The same as a chain of {@link Link}s, which the JIT can follow as it cannot follow an array. */
    static final class Linked extends Block {
        /** For each place, and for the end, what runs from there on. */
        private final StepNode[] rests;

        private final Labels labels;

        Linked(StepNode[] rests, Labels labels) {
            this.rests = rests;
            this.labels = labels;
        }

        @Override
        public Labels labels() {
            return labels;
        }

        @Override
        int run(State state) {
            return runFrom(0, state);
        }

        @Override
        public int runFrom(int start, State state) {
            int flow = rests[start].run(state);
            while (labels.has(flow)) {
                flow = rests[labels.placeOf(flow)].run(state);
            }
            return flow;
        }
    }

    /** A statement, and those after it. */
    static final class Link extends StepNode {
        private final Site site;
        private final StepNode step;
        private final StepNode rest;

        Link(Site site, StepNode step, StepNode rest) {
            this.site = site;
            this.step = step;
            this.rest = rest;
        }

        @Override
        int run(State state) {
            if (--state.fuel < 0) {
                refill(state, site);
            }
            int flow = step.run(state);
            return flow == NEXT ? rest.run(state) : flow;
        }
    }
}
