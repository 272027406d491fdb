package dolduk.game;

import dolduk.Internal;
import dolduk.board.Colour;
import dolduk.board.Point;
import dolduk.diagnostic.Diagnostic;
import dolduk.diagnostic.text.Wording;
import dolduk.lang.ir.Look;
import dolduk.lang.ir.PromptEntry;
import dolduk.runtime.engine.DeepThread;
import dolduk.runtime.engine.Ending;
import dolduk.runtime.engine.Engine;
import dolduk.runtime.engine.RunError;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Holds what a front end should show about the current position, such as piece counts or a king in check. A rule
 * program asks for these with {@code look} declarations.
 *
 * @param check the points that are in danger, such as a king in check
 * @param result the points that decided the game, such as a winning line; the list is empty until a side has won
 * @param notes the sentences that explain this position, such as why the game is over
 * @param prompt what the player is asked to do next, or null
 * @param failures the run-time errors from evaluating those declarations
 */
@Internal
public record Readings(
        List<Tally> tallies,
        List<Point> check,
        List<Point> result,
        List<Wording> notes,
        @Nullable Wording prompt,
        List<Diagnostic> failures) {
    public static final Readings NONE = new Readings(List.of(), List.of(), List.of(), List.of(), null, List.of());

    /** A number to show beside the board. It has one value, or Black's and then White's. */
    public record Tally(Wording label, List<Long> values) {}

    /** Evaluates the program's {@code look} declarations. The engine must be between turns, and is left unchanged. */
    public static Readings of(Engine engine, Supplier<Captures> captures) {
        Look look = engine.rules().checked().look();
        Ending ending = engine.ending();
        boolean isWon = ending != null && ending.black() != ending.white();
        List<Tally> tallies = new ArrayList<>();
        List<Diagnostic> failures = new ArrayList<>();
        Set<Point> check = new TreeSet<>();
        Set<Point> result = new TreeSet<>();
        Set<Wording> notes = new LinkedHashSet<>();
        for (Look.Readout readout : look.readouts()) {
            Wording label = readout.label();
            if (label != null && readout.kind() == Look.Readout.Kind.NOTE) {
                evaluate(readout, engine, (pass, holds) -> {
                            if ((Boolean) holds) {
                                notes.add(label);
                            }
                        })
                        .ifPresent(failures::add);
            } else if (label != null) {
                List<Long> values =
                        readout.entry() == null ? values(captures.get()) : numbers(readout, engine, failures);
                if (!values.isEmpty()) {
                    tallies.add(new Tally(label, values));
                }
            } else if (readout.kind() == Look.Readout.Kind.CHECK || isWon) {
                Set<Point> points = readout.kind() == Look.Readout.Kind.CHECK ? check : result;
                evaluate(
                                readout,
                                engine,
                                (pass, set) -> points.addAll(engine.geometry().points((long[]) set)))
                        .ifPresent(failures::add);
            }
        }
        Wording prompt = engine.isWaiting() ? engine.waitingAt().offer().prompt() : null;
        return new Readings(tallies, List.copyOf(check), List.copyOf(result), List.copyOf(notes), prompt, failures);
    }

    /**
     * Tells whether the program's {@code look} declarations report any point as in check. The engine must be between
     * turns.
     */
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

    /**
     * Evaluates the expression of a number to show beside the board. If it yields several values, they are added up.
     * The list holds that one sum or, if the expression mentions {@code p/q} ("for each side"), Black's sum and then
     * White's. The list is empty if the expression has no value, or fails.
     */
    private static List<Long> numbers(Look.Readout count, Engine engine, List<Diagnostic> failures) {
        List<Long> sums = new ArrayList<>();
        evaluate(count, engine, (pass, value) -> {
                    while (sums.size() < (pass == 0 ? 1 : 2)) {
                        sums.add(0L);
                    }
                    // Pass 1 is for the side to move and pass 2 for the other side. Pass 0 is for an expression without
                    // p/q.
                    int place = pass == 0 || (pass == 1) == (engine.side() == Colour.BLACK) ? 0 : 1;
                    sums.set(place, sums.get(place) + (Long) value);
                })
                .ifPresent(failure -> {
                    failures.add(failure);
                    sums.clear();
                });
        return sums;
    }

    /**
     * Evaluates an expression, and gives the consumer each value with its pass number. An expression with {@code p/q}
     * is evaluated once for each side, in passes 1 and 2; any other has only pass 0. A run-time error ends the
     * evaluation, and is returned.
     */
    private static Optional<Diagnostic> evaluate(
            Look.Readout readout, Engine engine, BiConsumer<Integer, Object> values) {
        PromptEntry entry = readout.entry();
        if (entry == null) {
            return Optional.empty();
        }
        return DeepThread.call(() -> {
            try {
                engine.inspector().compile(entry, readout.span()).run(0, false, () -> false, (query, value) -> {
                    if (value != null) {
                        values.accept(query.pass(), value);
                    }
                });
            } catch (RunError failure) {
                return Optional.of(failure.diagnostic());
            }
            engine.undo();
            return Optional.empty();
        });
    }
}
