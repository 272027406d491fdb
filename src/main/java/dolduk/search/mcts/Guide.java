package dolduk.search.mcts;

import dolduk.game.Program;
import dolduk.lang.ir.AdviceLine;
import java.util.List;

/** A guide is what a search goes by, where it has no proof. */
public enum Guide {
    /** Playouts draw their moves at random. */
    RULES,
    /** Playouts and the tree try urgent points first, and pointless ones last. */
    POINTS,
    /** The sides' worth judges each new state, so there are no playouts. */
    WORTH;

    /** Returns the guide that makes the most of the program's advice. */
    public static Guide of(Program program) {
        List<AdviceLine> advice = program.rules().checked().advice();
        return advice.isEmpty()
                ? RULES
                : advice.stream().anyMatch(line -> line.kind() == AdviceLine.Kind.WORTH) ? WORTH : POINTS;
    }
}
