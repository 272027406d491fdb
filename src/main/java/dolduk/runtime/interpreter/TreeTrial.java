package dolduk.runtime.interpreter;

import dolduk.runtime.engine.DeepThread;
import dolduk.runtime.interpreter.compile.Compiler.Code;

/**
 * Chooses between a program's plain tree and its specialised one, which give the same results. The specialised tree is made only
 * once the plain one is hot, and is slow until the JIT has compiled it. So it gets a small share of the time until it proves
 * faster. All the engines of a program share one trial.
 */
final class TreeTrial {
    /** The segments that an engine runs between two reports. */
    static final int BATCH = 128;

    /** By the clock, however many threads run. To specialise costs a run that ends soon after more than it gains. */
    private static final long HOT_NANOS = 2_000_000_000L;

    private static final long GIVE_UP_NANOS = 120_000_000_000L;

    /** A batch that takes longer has waited for something, such as a person. */
    private static final long LONGEST_BATCH_NANOS = 20_000_000;

    /** During the trial, the plain tree runs this many times as long as the other. */
    private static final int PLAIN_SHARE = 6;

    private static final int MEAN_OF = 64;

    private final Code plain;
    private Code specialised;
    private volatile Code chosen;
    private volatile boolean over;

    private long lastEnded;

    /** The time in which some batch has been running. */
    private long spent;

    private long owedToPlain;

    /** Running means of a batch's time. */
    private long plainMean;

    private long specialisedMean;

    TreeTrial(Code plain) {
        this.plain = plain;
        this.specialised = plain;
        this.chosen = plain;
    }

    /** The tree for a new engine, and for every engine once the trial {@link #isOver}. */
    Code chosen() {
        return chosen;
    }

    boolean isOver() {
        return over;
    }

    /** Takes the nanoseconds at which a batch on one tree began and ended, and gives the tree for the next. */
    @SuppressWarnings("ReferenceEquality")
    synchronized Code next(Code ran, long began, long ended) {
        long took = Math.min(ended - began, LONGEST_BATCH_NANOS);
        spent += spent == 0 ? took : Math.min(took, Math.max(0, ended - lastEnded));
        lastEnded = ended;
        if (ran == plain) {
            plainMean += (took - plainMean) / MEAN_OF;
            owedToPlain = Math.max(0, owedToPlain - took);
        } else {
            specialisedMean += (took - specialisedMean) / MEAN_OF;
            owedToPlain += PLAIN_SHARE * took;
        }
        if (over || spent < HOT_NANOS || owedToPlain > 0) {
            return chosen;
        } else if (specialised == plain) {
            specialised = DeepThread.call(plain::specialised);
            specialisedMean = 4 * plainMean;
        } else if (specialisedMean < plainMean || spent > GIVE_UP_NANOS) {
            chosen = specialisedMean < plainMean ? specialised : plain;
            over = true;
        }
        return over ? chosen : specialised;
    }

    /** Ends the trial in favour of the specialised tree. */
    synchronized void skip() {
        chosen = DeepThread.call(plain::specialised);
        over = true;
    }
}
