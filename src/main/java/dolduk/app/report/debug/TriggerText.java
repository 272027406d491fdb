package dolduk.app.report.debug;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.debug.trigger.Hit;
import dolduk.debug.trigger.Location;
import dolduk.debug.trigger.NumberedTrigger;
import dolduk.debug.trigger.TriggerSpec;
import dolduk.debug.trigger.Triggers;
import dolduk.diagnostic.Source;
import dolduk.diagnostic.Span;
import dolduk.runtime.engine.RunError;
import java.util.Optional;
import java.util.stream.Collectors;

/** Writes breakpoints and watches as the commands that would set them. */
public final class TriggerText {
    private TriggerText() {}

    /** Returns a trigger's line in a listing, such as {@code 2: break KO if N > 3}. */
    public static String listed(NumberedTrigger trigger) {
        return trigger.number() + ": " + (trigger.temporary() ? "t" : "") + command(trigger.spec())
                + (trigger.enabled() ? "" : " " + tr("(disabled)"))
                + (trigger.problem() == null ? "" : " " + tr("(not in this program)"));
    }

    /** Says that an enabled breakpoint has never paused a run, and why. The result is empty for any other trigger. */
    public static Optional<String> missed(NumberedTrigger trigger) {
        if (!trigger.enabled() || !(trigger.spec() instanceof TriggerSpec.Break breakpoint)) {
            return Optional.empty();
        }
        String where = breakpoint.location() instanceof Location.Line line
                        && line.file().isEmpty()
                ? tr("line {0}", line.number())
                : location(breakpoint.location());
        return switch (trigger.reach()) {
            case NEVER -> Optional.of(tr("breakpoint {0} ({1}) was never reached", trigger.number(), where));
            case LOCATION_ONLY ->
                Optional.of(
                        tr("breakpoint {0} ({1}) was reached, but its condition never held", trigger.number(), where));
            case HIT -> Optional.empty();
        };
    }

    @SuppressWarnings("Untranslated") // It is what the user types.
    static String command(TriggerSpec spec) {
        if (spec instanceof TriggerSpec.OnChange watch) {
            return "watch " + watch.expression();
        }
        return spec instanceof TriggerSpec.Break breakpoint ? "break " + place(breakpoint) : "watch board";
    }

    @SuppressWarnings("Untranslated") // It is what the user types.
    private static String place(TriggerSpec.Break breakpoint) {
        return location(breakpoint.location())
                + (breakpoint.condition().isEmpty() ? "" : " if " + breakpoint.condition());
    }

    private static String location(Location location) {
        if (location instanceof Location.MoveStart move) {
            return move.number() == null ? "move" : "move " + move.number();
        }
        return location instanceof Location.Line line
                ? (line.file().isEmpty() ? "" : line.file() + ":") + line.number()
                : ((Location.Named) location).name();
    }

    static String hit(Hit hit, ValueText values, Source own) {
        if (hit.spec() instanceof TriggerSpec.Break breakpoint) {
            RunError failure = hit.failure();
            if (hit.number() == Triggers.DESTINATION) {
                return failure == null
                        ? tr("reached {0}", place(breakpoint))
                        : failure.diagnostic().message();
            }
            return failure == null
                    ? tr("breakpoint {0}: {1}", hit.number(), place(breakpoint))
                    : tr(
                            "breakpoint {0}: {1}; the condition failed: {2}",
                            hit.number(),
                            place(breakpoint),
                            failure.diagnostic().message());
        }
        Span changedBy = hit.changedBy();
        String changes = hit.changes().stream().map(values::change).collect(Collectors.joining("; "));
        return changedBy == null
                ? tr("watch {0}: {1}", hit.number(), changes)
                : tr("watch {0}: {1}, on {2}", hit.number(), changes, changedBy.lineSeenFrom(own));
    }
}
