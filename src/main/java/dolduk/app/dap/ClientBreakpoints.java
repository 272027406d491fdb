package dolduk.app.dap;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.protocol.Failures;
import dolduk.app.shell.EmbeddedShell;
import dolduk.debug.step.View;
import dolduk.debug.trigger.Location;
import dolduk.debug.trigger.NumberedTrigger;
import dolduk.debug.trigger.TriggerSpec;
import dolduk.diagnostic.Span;
import dolduk.diagnostic.UserError;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.eclipse.lsp4j.debug.Breakpoint;
import org.eclipse.lsp4j.debug.DataBreakpoint;
import org.eclipse.lsp4j.debug.FunctionBreakpoint;
import org.eclipse.lsp4j.debug.SetBreakpointsArguments;
import org.jspecify.annotations.Nullable;

/**
 * Tracks the breakpoints that the client has set. Each request replaces one group of them (such as one file's), and
 * leaves alone the breakpoints that were set in the console.
 */
final class ClientBreakpoints {
    private final EmbeddedShell shell;
    private final ClientPlaces places;
    /**
     * This maps each file to the debugger's numbers for the breakpoints in it, which also serve as the protocol's
     * breakpoint ids.
     */
    private final Map<String, List<Integer>> onLines = new HashMap<>();

    private final List<Integer> onNames = new ArrayList<>();
    private final List<Integer> watches = new ArrayList<>();

    ClientBreakpoints(EmbeddedShell shell, ClientPlaces places) {
        this.shell = shell;
        this.places = places;
    }

    Breakpoint[] setOnLines(SetBreakpointsArguments request) {
        View view = shell.debugger().view();
        String file = places.nameOf(Failures.required(request.getSource(), "source"), view.sources());
        List<Integer> group =
                file == null ? new ArrayList<>() : onLines.computeIfAbsent(file, any -> new ArrayList<>());
        return replace(group, request.getBreakpoints(), wanted -> {
            if (file == null) {
                throw new UserError(
                        tr("{0} does not use this file", view.program().name()), "");
            }
            return new TriggerSpec.Break(
                    new Location.Line(file, places.ourLine(wanted.getLine())), condition(wanted.getCondition()));
        });
    }

    /** Replaces the breakpoints on labels and procedures. */
    Breakpoint[] setOnNames(FunctionBreakpoint @Nullable [] all) {
        return replace(
                onNames,
                all,
                wanted -> new TriggerSpec.Break(
                        new Location.Named(Failures.required(wanted.getName(), "name")
                                .strip()
                                .replaceFirst(":$", "")),
                        condition(wanted.getCondition())));
    }

    /** Replaces the watches. The protocol's {@code dataId} is the expression to watch. */
    Breakpoint[] setWatches(DataBreakpoint @Nullable [] all) {
        return replace(
                watches, all, wanted -> new TriggerSpec.OnChange(Failures.required(wanted.getDataId(), "dataId")));
    }

    /** Returns a breakpoint's condition without any angle brackets around it. */
    private static String condition(@Nullable String text) {
        return text == null ? "" : text.strip().replaceFirst("^<(.+)>$", "$1").strip();
    }

    private <T> Breakpoint[] replace(List<Integer> group, T @Nullable [] all, Function<T, TriggerSpec> spec) {
        group.forEach(shell.debugger()::removeTrigger);
        group.clear();
        List<Breakpoint> answers = new ArrayList<>();
        for (T wanted : all == null ? List.<T>of() : Arrays.asList(all)) {
            Breakpoint answer = new Breakpoint();
            try {
                NumberedTrigger set = shell.debugger().addTrigger(spec.apply(Failures.required(wanted, "breakpoint")));
                group.add(set.number());
                answer.setId(set.number());
                answer.setVerified(true);
                if (set.spec() instanceof TriggerSpec.Break at) {
                    locate(answer, at.location());
                }
            } catch (UserError mistake) {
                answer.setMessage(Failures.describe(mistake));
            }
            answers.add(answer);
        }
        return answers.toArray(Breakpoint[]::new);
    }

    private void locate(Breakpoint answer, Location location) {
        View view = shell.debugger().view();
        if (location instanceof Location.Line line) {
            answer.setSource(places.source(view.source(line.file())));
            answer.setLine(places.line(line.number()));
        } else if (location instanceof Location.Named named) {
            Span span = Objects.requireNonNull(view.landmarks().get(named.name()));
            answer.setSource(places.source(span.source()));
            answer.setLine(places.line(span.line()));
        }
    }
}
