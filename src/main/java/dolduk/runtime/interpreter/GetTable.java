package dolduk.runtime.interpreter;

import dolduk.lang.ir.CheckedProgram;
import dolduk.lang.ir.FlowGraph;
import dolduk.lang.ir.Offer;
import dolduk.lang.ir.Step;
import java.util.List;
import java.util.Set;

/** What is known of each {@code get} before any run, by its number. All threads share it. */
final class GetTable {
    private final int[][] words;
    private final boolean[] mayContinue;
    private final boolean[] placement;
    private final boolean simple;

    GetTable(CheckedProgram program) {
        List<Step> gets = program.gets();
        this.words = new int[gets.size()][];
        this.mayContinue = new boolean[gets.size()];
        boolean anyStuck = false;
        for (int i = 0; i < words.length; i++) {
            Offer offer = gets.get(i).offer();
            anyStuck |= offer.onStuck() != null;
            words[i] = offer.words().stream()
                    .mapToInt(choice -> MoveCodes.ofWord(choice.word(), program.words()))
                    .toArray();
        }
        this.simple = !anyStuck && !program.hasParts();
        if (program.hasParts()) {
            FlowGraph flow = new FlowGraph(program.main().body());
            Set<FlowGraph.Node> continuing = flow.getsThatMayContinue();
            for (int i = 0; i < words.length; i++) {
                mayContinue[i] = continuing.contains(flow.node(gets.get(i)));
            }
        }
        this.placement = new boolean[words.length];
        for (int i = 0; i < words.length; i++) {
            Step get = gets.get(i);
            placement[i] = get.offer().form() == Offer.Form.EMPTY
                    && get.among() == null
                    && !mayContinue[i]
                    && words[i].length == 0;
        }
    }

    /** The codes of its words, ascending and without the pass. The array must not be changed. */
    int[] words(int get) {
        return words[get];
    }

    /** False if the part that it takes is sure to be the move's last. */
    boolean mayContinue(int get) {
        return mayContinue[get];
    }

    /** Whether its moves are just the empty points, and perhaps the pass. */
    boolean isPlacement(int get) {
        return placement[get];
    }

    /** Whether the program has no {@code then get} and no {@code stuck}, so that a turn ends with its first part. */
    boolean isSimple() {
        return simple;
    }
}
