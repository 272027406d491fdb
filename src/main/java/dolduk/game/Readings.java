package dolduk.game;

import dolduk.Internal;
import dolduk.board.Colour;
import dolduk.board.Point;
import dolduk.diagnostic.text.Wording;
import dolduk.lang.ir.Look;
import dolduk.lang.ir.PromptEntry;
import dolduk.runtime.engine.DeepThread;
import dolduk.runtime.engine.Ending;
import dolduk.runtime.engine.Engine;
import dolduk.runtime.engine.RunError;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Holds what a program's look shows about a game as it stands.
 *
 * @param check the points that are in danger
 * @param result the points that decided the game, which are none until a side has won
 * @param prompt what the player is asked to do next, or null
 */
@Internal
public record Readings(
        List<Tally> tallies,
        List<Point> check,
        List<Point> result,
        @Nullable Wording prompt) {
    public static final Readings NONE = new Readings(List.of(), List.of(), List.of(), null);

    /** A number to show beside the board. It has one value, or Black's and then White's. */
    public record Tally(Wording label, List<Long> values) {}

    /** Works out the readings of an engine that is between turns, and leaves the engine as it was. */
    public static Readings of(Engine engine, Supplier<Captures> captures) {
        Look look = engine.rules().checked().look();
        Ending ending = engine.ending();
        boolean isWon = ending != null && ending.black() != ending.white();
        List<Tally> tallies = new ArrayList<>();
        Set<Point> check = new TreeSet<>();
        Set<Point> result = new TreeSet<>();
        for (Look.Readout readout : look.readouts()) {
            Wording label = readout.label();
            if (label != null) {
                List<Long> values = readout.entry() == null ? values(captures.get()) : numbers(readout, engine);
                if (!values.isEmpty()) {
                    tallies.add(new Tally(label, values));
                }
            } else if (readout.kind() == Look.Readout.Kind.CHECK || isWon) {
                Set<Point> points = readout.kind() == Look.Readout.Kind.CHECK ? check : result;
                evaluate(
                        readout,
                        engine,
                        (pass, set) -> points.addAll(engine.geometry().points((long[]) set)));
            }
        }
        Wording prompt = engine.isWaiting() ? engine.waitingAt().offer().prompt() : null;
        return new Readings(tallies, List.copyOf(check), List.copyOf(result), prompt);
    }

    /** Tells whether the look shows any point in check. The engine must be between turns. */
    static boolean showsCheck(Engine engine) {
        List<Point> check = new ArrayList<>();
        for (Look.Readout readout : engine.rules().checked().look().readouts()) {
            if (readout.kind() == Look.Readout.Kind.CHECK) {
                evaluate(
                        readout,
                        engine,
                        (pass, set) -> check.addAll(engine.geometry().points((long[]) set)));
            }
        }
        return !check.isEmpty();
    }

    private static List<Long> values(Captures captures) {
        return List.of((long) captures.black(), (long) captures.white());
    }

    /** Returns the sum of a count's values, for each side if it mentions {@code p/q}. It is empty if there is no value. */
    private static List<Long> numbers(Look.Readout count, Engine engine) {
        List<Long> sums = new ArrayList<>();
        evaluate(count, engine, (pass, value) -> {
            while (sums.size() < (pass == 0 ? 1 : 2)) {
                sums.add(0L);
            }
            // The first pass is that of the side to move.
            int place = pass == 0 || (pass == 1) == (engine.side() == Colour.BLACK) ? 0 : 1;
            sums.set(place, sums.get(place) + (Long) value);
        });
        return sums;
    }

    /** Passes on each value of an expression with its pass. An expression that fails gives no further values. */
    private static void evaluate(Look.Readout readout, Engine engine, BiConsumer<Integer, Object> values) {
        PromptEntry entry = readout.entry();
        if (entry == null) {
            return;
        }
        DeepThread.call(() -> {
            try {
                engine.inspector().compile(entry, readout.span()).run(0, false, () -> false, (query, value) -> {
                    if (value != null) {
                        values.accept(query.pass(), value);
                    }
                });
            } catch (RunError failure) {
                return false;
            }
            engine.undo();
            return true;
        });
    }
}
