package dolduk.runtime.interpreter;

import dolduk.lang.ir.CheckedProgram;
import dolduk.lang.ir.FlowGraph;
import dolduk.lang.ir.Offer;
import dolduk.lang.ir.Step;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Holds what is known about each {@code get} before the program runs. Gets are numbered in source order. All threads
 * share the table.
 */
final class GetTable {
    /** This result of {@link #mostEndings} means that no useful bound is known. */
    static final int UNBOUNDED = -1;

    private final int[][] words;
    private final int[][] wordsAndPass;
    private final boolean[] mayContinue;
    private final boolean[] mayContinueTwice;
    private final boolean[] mayContinueWithPoint;
    private final int mostLaterWords;
    private final boolean[] placement;
    private final boolean simple;

    GetTable(CheckedProgram program) {
        List<Step> gets = program.gets();
        this.words = new int[gets.size()][];
        this.wordsAndPass = new int[gets.size()][];
        this.mayContinue = new boolean[gets.size()];
        this.mayContinueTwice = new boolean[gets.size()];
        this.mayContinueWithPoint = new boolean[gets.size()];
        int laterWords = 0;
        boolean anyStuck = false;
        for (int i = 0; i < words.length; i++) {
            Offer offer = gets.get(i).offer();
            anyStuck |= offer.onStuck() != null;
            words[i] = offer.words().stream()
                    .mapToInt(choice -> MoveCodes.ofWord(choice.word(), program.words()))
                    .toArray();
            wordsAndPass[i] = offer.onPass() == null
                    ? words[i]
                    : IntStream.concat(IntStream.of(words[i]), IntStream.of(MoveCodes.PASS))
                            .toArray();
            laterWords = Math.max(laterWords, offer.continues() ? wordsAndPass[i].length : 0);
        }
        this.mostLaterWords = laterWords;
        this.simple = !anyStuck && !program.hasParts();
        if (program.hasParts()) {
            FlowGraph flow = new FlowGraph(program.main().body());
            Set<FlowGraph.Node> continuing = flow.getsThatMayContinue(next -> true);
            Set<FlowGraph.Node> twice = flow.getsThatMayContinue(next -> continuing.contains(flow.node(next)));
            Set<FlowGraph.Node> withPoint =
                    flow.getsThatMayContinue(next -> next.offer().form() != null);
            for (int i = 0; i < words.length; i++) {
                FlowGraph.Node get = flow.node(gets.get(i));
                mayContinue[i] = continuing.contains(get);
                mayContinueTwice[i] = twice.contains(get);
                mayContinueWithPoint[i] = withPoint.contains(get);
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

    /**
     * Returns the numbers of the words that the get accepts, ascending and without the pass. The array must not be
     * changed.
     */
    int[] words(int get) {
        return words[get];
    }

    /** Returns the get's {@link #words}, followed by the pass if the get accepts one. */
    int[] wordsAndPass(int get) {
        return wordsAndPass[get];
    }

    /** Tells whether the move may go on after this get. If not, the part that the get takes is always the last. */
    boolean mayContinue(int get) {
        return mayContinue[get];
    }

    /**
     * Returns the most moves that can share all their parts up to and including this get's, on a board of so many points. It
     * returns {@link #UNBOUNDED} if two or more parts may follow.
     */
    int mostEndings(int get, int points) {
        if (!mayContinue[get]) {
            return 1;
        }
        return mayContinueTwice[get]
                ? UNBOUNDED
                : Math.max(1, (mayContinueWithPoint[get] ? points : 0) + mostLaterWords);
    }

    /** Tells whether the get accepts any empty point as a whole move, and otherwise at most the pass. */
    boolean isPlacement(int get) {
        return placement[get];
    }

    /**
     * Tells whether the program has no {@code then get} and no {@code stuck}, so that every turn ends with its first
     * part.
     */
    boolean isSimple() {
        return simple;
    }
}
