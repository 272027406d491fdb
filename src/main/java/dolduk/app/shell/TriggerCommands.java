package dolduk.app.shell;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.report.debug.TriggerText;
import dolduk.debug.trigger.Location;
import dolduk.debug.trigger.NumberedTrigger;
import dolduk.debug.trigger.TriggerSpec;
import dolduk.diagnostic.UserError;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Implements the shell commands that set, list and clear breakpoints and watches. */
final class TriggerCommands {
    /** Matches a location and an optional condition, which may be in angle brackets. */
    private static final Pattern BREAK = Pattern.compile(
            "(?<place>move(?: +(?<move>\\d{1,9}))?|\\S+?|.+?:\\d+):?(?: +if\\b *(?:<(?<bracketed>.+)>|(?<bare>.+)))?");

    private static final Pattern LINE = Pattern.compile("(?:(.+):)?(\\d{1,9})");

    private final Workspace workspace;
    private final Screen screen;

    TriggerCommands(Workspace workspace, Screen screen) {
        this.workspace = workspace;
        this.screen = screen;
    }

    void breakAt(String argument) {
        TriggerSpec spec = breakpoint(argument);
        if (spec == null) {
            throw new UserError(
                    argument.endsWith(" if") ? tr("if needs a condition") : tr("break needs a place"),
                    tr("write break LABEL, break LINE or break move N, and then perhaps if CONDITION"));
        }
        add(spec);
    }

    /** Parses the argument of {@code break}, or returns null if it is not valid. */
    private static TriggerSpec.@Nullable Break breakpoint(String text) {
        Matcher form = BREAK.matcher(text);
        if (!form.matches()) {
            return null;
        }
        String place = form.group("place");
        String move = form.group("move");
        Location location;
        if (move != null || place.equals("move")) {
            location = new Location.MoveStart(move == null ? null : Integer.valueOf(move));
        } else {
            Matcher line = LINE.matcher(place);
            location = line.matches()
                    ? new Location.Line(Objects.requireNonNullElse(line.group(1), ""), Integer.parseInt(line.group(2)))
                    : new Location.Named(place);
        }
        String condition = form.group("bracketed") != null ? form.group("bracketed") : form.group("bare");
        if (condition != null && condition.isBlank()) {
            throw new UserError(tr("if needs a condition"), "");
        }
        return new TriggerSpec.Break(location, condition == null ? "" : condition.strip());
    }

    void watch(String expression) {
        add(watchOn(expression));
    }

    private static TriggerSpec watchOn(String expression) {
        return expression.equals("board") ? new TriggerSpec.OnBoardChange() : new TriggerSpec.OnChange(expression);
    }

    private void add(TriggerSpec spec) {
        screen.say(TriggerText.listed(workspace.debugger().addTrigger(spec)));
    }

    void list() {
        List<NumberedTrigger> all = workspace.debugger().triggers();
        screen.say(
                all.isEmpty()
                        ? List.of(tr("no breakpoints or watches"))
                        : all.stream().map(TriggerText::listed).toList());
    }

    void clear(String argument) {
        List<NumberedTrigger> all = workspace.debugger().triggers();
        List<NumberedTrigger> chosen = argument.isEmpty() || argument.equals("all") ? all : named(argument, all);
        if (chosen.isEmpty()) {
            screen.say(tr("no breakpoints or watches"));
        }
        for (NumberedTrigger trigger : chosen) {
            workspace.debugger().removeTrigger(trigger.number());
            screen.say(tr("cleared {0}", TriggerText.listed(trigger)));
        }
    }

    /**
     * Returns the breakpoints and watches that the argument names. It may be a number, a breakpoint's location or a
     * watched expression.
     */
    private static List<NumberedTrigger> named(String argument, List<NumberedTrigger> all) {
        List<NumberedTrigger> named = all.stream()
                .filter(trigger -> argument.equals(String.valueOf(trigger.number())))
                .toList();
        if (named.isEmpty()) {
            named = all.stream()
                    .filter(trigger -> describes(argument, trigger.spec()))
                    .toList();
        }
        if (named.isEmpty()) {
            throw new UserError(tr("there is no breakpoint or watch {0}", argument), tr("breaks lists them"));
        }
        return named;
    }

    private static boolean describes(String argument, TriggerSpec spec) {
        if (!(spec instanceof TriggerSpec.Break set)) {
            return spec.equals(watchOn(argument));
        }
        TriggerSpec.Break asked = breakpoint(argument);
        return asked != null
                && (asked.condition().isEmpty() ? asked.location().equals(set.location()) : asked.equals(set));
    }
}
