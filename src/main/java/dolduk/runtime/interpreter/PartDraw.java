package dolduk.runtime.interpreter;

import dolduk.runtime.engine.SplitMix;
import dolduk.runtime.engine.Verdict;

/**
 * Plays a random move one part at a time; {@code E7-E8-queen} has three parts. At each {@code get}, the statement that
 * reads one part, it draws uniformly among the parts on offer, and draws again if the part is refused or leads to no
 * legal move.
 */
final class PartDraw implements RandomDraw.Method {
    private final PartialMove move;

    PartDraw(PartialMove move) {
        this.move = move;
    }

    @Override
    public boolean play(SplitMix random) {
        move.begin();
        try {
            while (true) {
                Untried parts = move.untried();
                if (parts.size() == 0) {
                    if (!move.backUp()) {
                        return false;
                    }
                } else if (move.play(parts.take(random.below(parts.size()))) == Verdict.ACCEPTED) {
                    move.keep();
                    return true;
                }
            }
        } finally {
            move.abandon();
        }
    }

    @Override
    public int code() {
        return move.code();
    }
}
