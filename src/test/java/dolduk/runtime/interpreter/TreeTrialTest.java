package dolduk.runtime.interpreter;

import static org.assertj.core.api.Assertions.assertThat;

import dolduk.game.Program;
import dolduk.runtime.interpreter.compile.Compiler.Code;
import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The times here are made up, and given to the trial. */
class TreeTrialTest {
    private static final long MILLISECOND = 1_000_000;

    private TreeTrial trial;
    private Code plain;
    private Code running;
    private long now;

    @BeforeEach
    void load() throws IOException {
        trial = ((Executable) Program.load("tictactoe").rules()).optimised();
        plain = trial.chosen();
        running = plain;
    }

    /** Runs batches that take 1 ms on the plain tree, and gives how many ran on the other. */
    @SuppressWarnings("ReferenceEquality")
    private int run(int batches, long specialisedNanos) {
        int specialised = 0;
        for (int i = 0; i < batches; i++) {
            specialised += running == plain ? 0 : 1;
            long began = now;
            now += running == plain ? MILLISECOND : specialisedNanos;
            running = trial.next(running, began, now);
        }
        return specialised;
    }

    @Test
    void aShortRunStaysPlain() {
        assertThat(run(1000, MILLISECOND / 2)).isZero();
    }

    @Test
    void soDoesOneOnManyThreads() {
        for (long began = 0; began < 1000 * MILLISECOND; began += MILLISECOND) {
            for (int thread = 0; thread < 8; thread++) {
                assertThat(trial.next(plain, began, began + MILLISECOND)).isSameAs(plain);
            }
        }
    }

    @Test
    void theSpecialisedTreeGetsLittleTimeUntilItIsFaster() {
        assertThat(run(10_000, 5 * MILLISECOND)).isBetween(100, 400);
        assertThat(trial.isOver()).isFalse();
        run(2000, MILLISECOND / 2);
        assertThat(trial.isOver()).isTrue();
        assertThat(trial.chosen()).isNotSameAs(plain);
    }

    @Test
    void oneThatStaysSlowerIsGivenUp() {
        run(200_000, 2 * MILLISECOND);
        assertThat(trial.isOver()).isTrue();
        assertThat(trial.chosen()).isSameAs(plain);
    }
}
