package dolduk.debug.trigger;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.debug.prompt.Probe;
import dolduk.debug.prompt.PromptCompiler;
import dolduk.debug.trace.CallFrame;
import dolduk.debug.trace.StopPoint;
import dolduk.debug.trigger.NumberedTrigger.Reach;
import dolduk.diagnostic.Source;
import dolduk.diagnostic.Span;
import dolduk.diagnostic.Spelling;
import dolduk.diagnostic.UserError;
import dolduk.lang.ir.CheckedProgram;
import dolduk.lang.ir.Procedure;
import dolduk.lang.ir.PromptEntry;
import dolduk.lang.ir.Scope;
import dolduk.lang.ir.Step;
import dolduk.lang.ir.Symbol;
import dolduk.runtime.engine.Engine;
import dolduk.runtime.engine.RunError;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Pauses at a label, a procedure, a line or the start of a move, perhaps only if a condition holds there. */
final class Breakpoint implements Trigger {

    private final CheckedProgram program;
    private final @Nullable Probe condition;
    private final Predicate<StopPoint> reached;
    private Location location;
    private Reach reach = Reach.NEVER;

    /** Holds the statements before which this breakpoint can pause. It may also hold some at which it never does. */
    private List<Step> steps = List.of();

    Breakpoint(TriggerSpec.Break spec, Engine engine, PromptCompiler compiler) {

        this.program = engine.rules().checked();
        this.location = spec.location();
        this.condition = spec.condition().isEmpty() ? null : Probe.ofCondition(spec.condition(), engine, compiler);
        if (location instanceof Location.Line line) {
            this.reached = atLine(Location.source(program, line.file()), line.number());
        } else if (location instanceof Location.Named named) {
            this.reached = atName(named.name());
        } else {
            this.reached = atMove(((Location.MoveStart) location).number());
        }
    }

    private Predicate<StopPoint> atMove(@Nullable Integer number) {
        fit(List.of(Scope.of(program.main())));
        steps = program.main().body();
        return stop -> stop.index() == 0 && (number == null ? stop.turn() > 0 : stop.turn() == number);
    }

    /**
     * Matches a statement on the wanted line, or on the next line that has any. If the line has several, it takes the
     * first in whose scope the breakpoint's condition is valid.
     */
    private Predicate<StopPoint> atLine(Source source, int wanted) {
        List<Step> later = program.steps().stream()
                .filter(step ->
                        step.span().source().equals(source) && step.span().line() >= wanted)
                .sorted(Comparator.comparingInt(step -> step.span().start()))
                .toList();
        if (later.isEmpty() || wanted < 1) {
            throw new UserError(
                    tr("{0} has no statement on line {1} or after it", source.name(), wanted),
                    tr("list shows the lines"));
        }
        int line = later.get(0).span().line();
        List<Step> onLine =
                later.stream().filter(step -> step.span().line() == line).toList();
        Span span = onLine.get(fit(onLine.stream().map(CallFrame::scopeBefore).toList()))
                .span();
        steps = onLine.stream().filter(step -> step.span().equals(span)).toList();
        location = new Location.Line(source.equals(program.source()) ? "" : source.name(), line);
        return stop -> isAt(stop, span);
    }

    private Predicate<StopPoint> atName(String name) {
        Map<String, Symbol> landmarks = program.landmarks();
        if (landmarks.get(name) instanceof Procedure procedure) {
            fit(List.of(Scope.of(procedure)));
            steps = procedure.body().stream().limit(1).toList();
            return stop -> stop.entering()
                    && Objects.requireNonNull(stop.frame().call()).procedure().equals(procedure);
        } else if (landmarks.containsKey(name)) {
            List<Step> named = program.steps(Step.Action.LABEL).stream()
                    .filter(label -> label.label().name().equals(name))
                    .toList();
            fit(named.stream().map(Step::scope).toList());
            steps = named;
            return stop -> named.stream().anyMatch(label -> isAt(stop, label.span()));
        }
        Set<String> known = landmarks.keySet();
        String all = known.isEmpty()
                ? tr("write break LABEL, break LINE or break move N, and then perhaps if CONDITION")
                : tr("there are {0}", String.join(", ", known.stream().limit(20).toList()));
        throw new UserError(tr("no label or procedure is named {0}", name), Spelling.suggest(name, known, all));
    }

    private static boolean isAt(StopPoint stop, Span span) {
        Step step = stop.step();
        return step != null && stop.isBeforeStep() && step.span().equals(span);
    }

    /**
     * Returns the index of the first scope in which the condition is valid, and throws {@link UserError} if there is
     * none.
     */
    private int fit(List<Scope> scopes) {
        return condition == null ? 0 : condition.firstFit(scopes).getKey();
    }

    @Override
    public TriggerSpec spec() {
        return specAt(location);
    }

    @Override
    public Reach reach() {
        return reach;
    }

    /**
     * Returns each statement before which this breakpoint can pause, with the checked form of its condition in that
     * statement's scope.
     */
    Map<Span, List<PromptEntry.Query>> queries() {
        Map<Span, List<PromptEntry.Query>> queries = new HashMap<>();
        for (Step step : steps) {
            queries.computeIfAbsent(step.span(), span -> new ArrayList<>())
                    .addAll(condition == null ? List.of() : condition.queries(CallFrame.scopeBefore(step)));
        }
        return queries;
    }

    private TriggerSpec specAt(Location place) {
        return new TriggerSpec.Break(place, condition == null ? "" : condition.text());
    }

    /**
     * Returns this breakpoint adjusted for an edited version of the program. A line breakpoint moves to the line with
     * the same text. If there are several, it takes the one whose neighbours match best, and then the nearest.
     */
    TriggerSpec specIn(CheckedProgram other) {
        if (!(location instanceof Location.Line at)) {
            return spec();
        }
        Source source = Location.source(program, at.file());
        Source edited = Location.source(other, at.file());
        int old = at.number();
        String text = source.line(old).strip();
        int best = old;
        int bestScore = Integer.MIN_VALUE;
        for (int line = 1; line <= edited.lineCount(); line++) {
            if (edited.line(line).strip().equals(text)) {
                int score = (alike(source, old - 1, edited, line - 1) + alike(source, old + 1, edited, line + 1))
                                * edited.lineCount()
                        - Math.abs(line - old);
                best = score > bestScore ? line : best;
                bestScore = Math.max(score, bestScore);
            }
        }
        return specAt(new Location.Line(at.file(), best));
    }

    /** Returns 1 if line {@code old} of the source equals line {@code line} of the edited text, and otherwise 0. */
    private static int alike(Source source, int old, Source edited, int line) {
        boolean both = Math.min(old, line) >= 1 && old <= source.lineCount() && line <= edited.lineCount();
        return both && source.line(old).equals(edited.line(line)) ? 1 : 0;
    }

    @Override
    public void prime(StopPoint stop) {
        if (condition != null) {
            condition.forget();
        }
    }

    @Override
    public @Nullable Hit test(int number, StopPoint stop, BooleanSupplier interrupted) {
        if (!reached.test(stop)) {
            return null;
        }
        Hit hit = testCondition(number, stop, interrupted);
        reach = hit != null || reach == Reach.HIT ? Reach.HIT : Reach.LOCATION_ONLY;
        return hit;
    }

    private @Nullable Hit testCondition(int number, StopPoint stop, BooleanSupplier interrupted) {
        try {
            List<@Nullable Object> values =
                    condition == null ? List.of(true) : condition.values(stop.frame(), interrupted);
            return values != null && values.contains(true) ? new Hit(number, spec(), List.of(), null, null) : null;
        } catch (RunError error) {
            return new Hit(number, spec(), List.of(), null, error);
        }
    }
}
