package dolduk.search.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dolduk.board.Colour;
import dolduk.board.Size;
import dolduk.game.Game;
import dolduk.game.Program;
import dolduk.game.ProgramException;
import dolduk.game.RunException;
import dolduk.game.Setup;
import dolduk.lang.optimise.RandomPrograms;
import dolduk.runtime.engine.Adviser;
import dolduk.runtime.engine.Engine;
import dolduk.runtime.engine.RandomMoves;
import dolduk.runtime.engine.RunError;
import dolduk.runtime.engine.SplitMix;
import dolduk.search.Outcome;
import dolduk.search.SearchControl;
import dolduk.search.StartingPoint;
import dolduk.search.count.Count;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** These tests add random advice to seeded random programs, which must change no answer. {@code -Dprograms} sets how many. */
class AdviceChangesNothingTest {
    private static final int PROGRAMS = Integer.getInteger("programs", 25);
    private static final int MOST_STATES = 300;
    private static final int MOVES = 6;

    @Test
    void inSmallGames() {
        for (int seed = 0; seed < PROGRAMS; seed++) {
            SmallGames games = new SmallGames(seed * 7919L).withPieces();
            String text = seed % 2 == 0 ? games.finite() : games.cyclic();
            assertThat(answers(SolverAgreesTest.start(text + games.advice(), seed)))
                    .as("seed %d", seed)
                    .isEqualTo(answers(SolverAgreesTest.start(text, seed)));
        }
    }

    @Test
    void inProgramsThatUseTheWholeLanguage() {
        int compared = 0;
        for (int seed = 0; seed < 2 * PROGRAMS; seed++) {
            RandomPrograms programs = new RandomPrograms(seed * 7907L);
            String text = seed % 2 == 0 ? programs.program() : programs.programWithParts();
            StartingPoint plain;
            StartingPoint advised;
            try {
                plain = start(text);
                advised = start(text + programs.advice());
                plain.game();
            } catch (ProgramException | RunException unsound) {
                continue;
            }
            assertThat(answers(advised)).as("seed %d", seed).isEqualTo(answers(plain));
            assertThat(randomGame(advised, true)).as("seed %d", seed).isEqualTo(randomGame(plain, false));
            compared++;
        }
        assertThat(compared).isGreaterThan(PROGRAMS / 3);
    }

    private static StartingPoint start(String text) {
        return StartingPoint.of(Program.parse("generated", text), Setup.of(new Size(2, 2)));
    }

    /** Returns what the searches say, along with the parts of the state by which they merge positions. */
    private static List<String> answers(StartingPoint start) {
        return List.of(
                start.liveness().toString(),
                answer(control -> Count.games(start, control)),
                answer(control -> Count.positions(start, control)),
                answer(control -> Solver.solve(start, true, control)));
    }

    private static String answer(Function<SearchControl, Outcome<?>> search) {
        Outcome<?> outcome = search.apply(new SearchControl(1, MOST_STATES));
        Object best = outcome.best();
        return outcome.getClass().getSimpleName() + ": " + best;
    }

    /** Plays an even random game, perhaps running all the advice before each move, and returns all that can be seen of it. */
    private static List<String> randomGame(StartingPoint start, boolean consults) {
        Game game = start.game();
        Engine engine = game.engine();
        RandomMoves moves = engine.randomMoves(RandomMoves.Draw.EVEN);
        SplitMix random = new SplitMix(1, 0);
        List<String> seen = new ArrayList<>();
        try {
            for (int i = 0; i < MOVES && engine.isWaiting(); i++) {
                if (consults) {
                    consult(engine);
                }
                if (!moves.play(random)) {
                    break;
                }
                seen.add(Arrays.toString(engine.parts(moves.code())) + engine.side() + engine.position());
            }
        } catch (RunError error) {
            seen.add(error.getMessage());
        }
        seen.addAll(engine.output(0));
        return seen;
    }

    private static void consult(Engine engine) {
        Adviser adviser = engine.adviser();
        try {
            adviser.blacksLead();
            adviser.priorities(new int[0], engine.side() == Colour.BLACK);
            boolean anyLegal = !engine.isStuck();
            assertThat(adviser.randomMoves().play(new SplitMix(2, engine.turn())))
                    .isEqualTo(anyLegal);
            if (anyLegal) {
                engine.undo();
            }
        } catch (RunError | Adviser.Failed error) {
            // Advice that fails must leave the state as it was too.
        }
    }
}
