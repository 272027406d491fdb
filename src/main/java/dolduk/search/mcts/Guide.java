package dolduk.search.mcts;

import dolduk.game.Program;
import dolduk.lang.ir.AdviceLine;
import java.util.List;

/**
 * Says how a tree search estimates the positions whose result it has not proved. That depends on the hints that the
 * program gives in its {@code advise} declarations.
 */
public enum Guide {
    /** Playouts choose their moves at random, with no advice from the program. */
    RULES,
    /**
     * Playouts and the tree first try the points that the program's advice marks as urgent, and try those that it marks
     * as pointless last.
     */
    POINTS,
    /**
     * Each new state is scored by the program's evaluation function (its {@code advise worth} lines), so there are no
     * playouts.
     */
    WORTH;

    /** Returns the guide that makes the most of the program's advice. */
    public static Guide of(Program program) {
        List<AdviceLine> advice = program.rules().checked().advice();
        return advice.isEmpty()
                ? RULES
                : advice.stream().anyMatch(line -> line.kind() == AdviceLine.Kind.WORTH) ? WORTH : POINTS;
    }
}
