package dolduk.lang.optimise;

import static org.assertj.core.api.Assertions.assertThat;

import dolduk.board.Colour;
import dolduk.board.Coords;
import dolduk.board.Diagram;
import dolduk.board.Move;
import dolduk.board.Part;
import dolduk.board.Position;
import dolduk.board.RandomShapes;
import dolduk.board.Size;
import dolduk.board.Word;
import dolduk.game.Program;
import dolduk.game.ProgramException;
import dolduk.game.Setup;
import dolduk.runtime.engine.DeepThread;
import dolduk.runtime.engine.Engine;
import dolduk.runtime.engine.MoveCursor;
import dolduk.runtime.engine.Observer;
import dolduk.runtime.engine.RandomMoves;
import dolduk.runtime.engine.RandomMoves.Draw;
import dolduk.runtime.engine.RunError;
import dolduk.runtime.engine.SplitMix;
import dolduk.runtime.engine.Verdict;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/**
 * Generates programs whose moves have parts, words and {@code stuck}, on boards of every shape. One engine lists, draws
 * and takes back moves on the optimised plan. It must agree with another that is only given moves to play, on the
 * literal plan. {@code -Dprograms=N} tries more.
 */
class WholeMovesTest {
    private static final int PROGRAMS = Integer.getInteger("programs", 200);
    private static final int TURNS = 5;
    private static final int DRAWS_FOR_EACH_MOVE = 30;

    private final Map<String, Integer> seen = new TreeMap<>();
    private final Map<Draw, Double> chiSquare = new EnumMap<>(Draw.class);
    private final Map<Draw, Integer> freedom = new EnumMap<>(Draw.class);

    @Test
    void everyWayToFindOrPlayAMoveAgrees() {
        for (int seed = 0; seed < PROGRAMS; seed++) {
            Random random = new Random(seed * 7919L);
            String text = new RandomPrograms(random.nextLong()).programWithParts();
            Size size = new Size(1 + random.nextInt(2), 2 + random.nextInt(2));
            Position start = RandomShapes.position(RandomShapes.shape(size, random), random);
            try {
                Program program = Program.parse("generated", text)
                        .withShape(start.geometry().shape());
                DeepThread.call(() -> playGame(program, start, random));
            } catch (ProgramException letterOutOfPlace) {
                note("rejected");
            } catch (RunError divisionByZero) {
                note("failed");
            } catch (AssertionError | RuntimeException failure) {
                throw new AssertionError(
                        "seed " + seed + " on " + start.geometry().shape() + "\n" + start + "\n" + text, failure);
            }
        }
        assertThat(seen.getOrDefault("rejected", 0) + seen.getOrDefault("failed", 0))
                .as("%s", seen)
                .isLessThan(PROGRAMS * 2 / 3);
        for (String wanted : List.of("1 parts", "2 parts", "3 parts", "word", "stuck", "REFUSED", "NOT_OFFERED")) {
            assertThat(seen.getOrDefault(wanted, 0))
                    .as("%s in %s", wanted, seen)
                    .isGreaterThan(PROGRAMS / 40);
        }
        // The bound is four standard deviations above the mean for draws that have the expected chances.
        for (Draw draw : Draw.values()) {
            assertThat(chiSquare.get(draw))
                    .as("%s", draw)
                    .isLessThan(freedom.get(draw) + 4 * Math.sqrt(2.0 * freedom.get(draw)));
        }
    }

    private void note(String event) {
        seen.merge(event, 1, Integer::sum);
    }

    private int playGame(Program program, Position start, Random random) {
        Setup setup = Setup.of(start).withMaxSteps(100_000);
        Engine busy = setup.newEngine(program);
        Engine plain = setup.newEngine(program);
        Colour first = Position.colour(random.nextInt(2));
        assertThat(plain.start(first, Observer.NONE)).isEqualTo(busy.start(first, null));
        while (plain.isWaiting() && plain.turn() < TURNS) {
            Map<Move, String> legal = new LinkedHashMap<>();
            tryEverything(plain, List.of(), legal);
            checkListing(busy, legal);
            if (legal.isEmpty()) {
                assertThat(busy.waitingAt().offer().onStuck()).isNull();
                for (Draw draw : Draw.values()) {
                    assertThat(busy.randomMoves(draw).play(new SplitMix(1, 0))).isFalse();
                }
                break;
            } else if (legal.size() <= 12) {
                for (Draw draw : Draw.values()) {
                    checkDraws(busy, legal, draw, new SplitMix(random.nextLong(), 0));
                }
            }
            Move move = List.copyOf(legal.keySet()).get(random.nextInt(legal.size()));
            assertThat(plain.play(move, Observer.NONE)).isEqualTo(Verdict.ACCEPTED);
            assertThat(busy.play(busy.code(move))).isEqualTo(Verdict.ACCEPTED);
            assertThat(state(busy)).isEqualTo(state(plain)).isEqualTo(legal.get(move));
            note(move.parts().size() + " parts");
            note(move.parts().stream().anyMatch(Word.class::isInstance) ? "word" : "no word");
        }
        note(plain.output(0).contains("stuck") ? "stuck" : "never stuck");
        return plain.turn();
    }

    /** Gives {@code play} every point and word after these parts, and keeps the state that each accepted move leaves. */
    private void tryEverything(Engine engine, List<Part> before, Map<Move, String> legal) {
        List<Part> alphabet = new ArrayList<>(engine.geometry().shape().points());
        alphabet.addAll(List.of(new Word("more"), new Word("stop"), new Word("unknown"), Word.PASS));
        String untouched = state(engine);
        for (Part part : alphabet) {
            List<Part> parts = new ArrayList<>(before);
            parts.add(part);
            Verdict verdict = engine.play(Move.of(parts), Observer.NONE);
            note(verdict.name());
            if (verdict == Verdict.ACCEPTED) {
                legal.put(Move.of(parts), state(engine));
                engine.undo();
                parts.add(part);
                assertThat(engine.play(Move.of(parts), Observer.NONE)).isEqualTo(Verdict.TOO_LONG);
            } else if (verdict == Verdict.INCOMPLETE) {
                tryEverything(engine, parts, legal);
            }
            assertThat(state(engine)).isEqualTo(untouched);
        }
    }

    private static void checkListing(Engine engine, Map<Move, String> legal) {
        assertThat(engine.moves().toList()).containsExactlyElementsOf(legal.keySet());
        assertThat(engine.moves().count()).isEqualTo(legal.size());
        Map<Move, String> played = new HashMap<>();
        for (MoveCursor moves = engine.moves(); moves.playNext(); ) {
            assertThat(engine.move(moves.code())).isEqualTo(moves.move());
            played.put(moves.move(), state(engine));
        }
        assertThat(played).isEqualTo(legal);
        MoveCursor abandoned = engine.moves();
        abandoned.playNext();
        abandoned.close();
    }

    private void checkDraws(Engine engine, Map<Move, String> legal, Draw draw, SplitMix random) {
        Map<Move, Integer> drawn = new HashMap<>();
        RandomMoves draws = engine.randomMoves(draw);
        for (int i = 0; i < DRAWS_FOR_EACH_MOVE * legal.size(); i++) {
            assertThat(draws.play(random)).isTrue();
            draws.settle();
            Move move = engine.move(draws.code());
            if (drawn.merge(move, 1, Integer::sum) == 1) {
                assertThat(state(engine)).isEqualTo(legal.get(move));
            }
            engine.undo();
        }
        assertThat(legal.keySet()).containsAll(drawn.keySet());
        for (Move move : legal.keySet()) {
            double chance = draw == Draw.EVEN ? 1.0 / legal.size() : chanceByParts(move, legal.keySet());
            double expected = chance * DRAWS_FOR_EACH_MOVE * legal.size();
            chiSquare.merge(draw, Math.pow(drawn.getOrDefault(move, 0) - expected, 2) / expected, Double::sum);
        }
        freedom.merge(draw, legal.size() - 1, Integer::sum);
    }

    /** Each part is one of those that follow the same beginning in some legal move. */
    private static double chanceByParts(Move move, Set<Move> legal) {
        double chance = 1;
        for (int i = 0; i < move.parts().size(); i++) {
            int place = i;
            List<Part> beginning = move.parts().subList(0, place);
            chance /= legal.stream()
                    .map(Move::parts)
                    .filter(parts ->
                            parts.size() > place && parts.subList(0, place).equals(beginning))
                    .map(parts -> parts.get(place))
                    .distinct()
                    .count();
        }
        return chance;
    }

    /** The programs display their variables and registers in every turn. */
    private static String state(Engine engine) {
        return String.join(
                "\n",
                engine.turn() + " " + engine.side() + " " + engine.ending(),
                engine.isWaiting() ? engine.waitingAt().span().toString() : "over",
                engine.position().toString(),
                Diagram.lines(engine.position(), Coords.GTP).toString(),
                String.join("\n", engine.output(0)));
    }
}
