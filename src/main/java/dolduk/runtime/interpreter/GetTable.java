package dolduk.runtime.interpreter;

import dolduk.lang.ir.CheckedProgram;
import dolduk.lang.ir.Offer;
import dolduk.lang.ir.Step;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Holds what is known about each {@code get} before the program runs. Gets are numbered in source order. All threads
 * share the table. A get takes one part of a move, which is a point, a word such as "swap", or the pass.
 */
final class GetTable {
    private final int[][] words;
    private final int[][] wordsAndPass;
    private final Endings endings;
    private final boolean[] placement;
    private final boolean simple;

    GetTable(CheckedProgram program) {
        List<Step> gets = program.gets();
        this.words = new int[gets.size()][];
        this.wordsAndPass = new int[gets.size()][];
        this.endings = new Endings(program);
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
        }
        this.simple = !anyStuck && !program.hasParts();
        this.placement = new boolean[words.length];
        for (int i = 0; i < words.length; i++) {
            Step get = gets.get(i);
            placement[i] = get.offer().form() == Offer.Form.EMPTY
                    && get.among() == null
                    && !endings.mayContinue(i)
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

    Endings endings() {
        return endings;
    }

    /**
     * Tells whether the get accepts every empty point, each as a complete move, and nothing else except perhaps the
     * pass.
     */
    boolean isPlacement(int get) {
        return placement[get];
    }

    /**
     * Tells whether the program has no {@code then get} and no {@code stuck}, so that every move has one part, and no
     * move needs a check afterwards for whether the next side can move.
     */
    boolean isSimple() {
        return simple;
    }
}
