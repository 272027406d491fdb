package dolduk.app.shell;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.report.debug.TriggerText;
import dolduk.debug.trigger.NumberedTrigger;
import dolduk.debug.trigger.TriggerSpec;
import dolduk.diagnostic.UserError;
import java.util.List;
import java.util.stream.Stream;

/** Implements the shell commands that set, list, disable and clear breakpoints and watches. */
final class TriggerCommands {
    private final Workspace workspace;
    private final Screen screen;

    TriggerCommands(Workspace workspace, Screen screen) {
        this.workspace = workspace;
        this.screen = screen;
    }

    void breakAt(String argument, boolean temporary) {
        add(TriggerSpec.Break.parse(argument), temporary);
    }

    void watch(String expression) {
        add(watchOn(expression), false);
    }

    private static TriggerSpec watchOn(String expression) {
        return expression.equals("board") ? new TriggerSpec.OnBoardChange() : new TriggerSpec.OnChange(expression);
    }

    private void add(TriggerSpec spec, boolean temporary) {
        screen.say(TriggerText.listed(workspace.debugger().addTrigger(spec, temporary)));
    }

    void list() {
        List<NumberedTrigger> all = workspace.debugger().triggers();
        screen.say(
                all.isEmpty()
                        ? List.of(tr("no breakpoints or watches"))
                        : all.stream().map(TriggerText::listed).toList());
    }

    void clear(String argument) {
        for (NumberedTrigger trigger : chosen(argument)) {
            workspace.debugger().removeTrigger(trigger.number());
            screen.say(tr("cleared {0}", TriggerText.listed(trigger)));
        }
    }

    void enable(String argument, boolean enabled) {
        for (NumberedTrigger trigger : chosen(argument.replaceFirst("^breakpoints\\b *", ""))) {
            workspace.debugger().enableTrigger(trigger.number(), enabled);
            named(String.valueOf(trigger.number()), workspace.debugger().triggers())
                    .forEach(changed -> screen.say(TriggerText.listed(changed)));
        }
    }

    /**
     * Returns the breakpoints and watches that a command applies to, which are all of them if it has no argument. If
     * there are none, it tells the user.
     */
    private List<NumberedTrigger> chosen(String argument) {
        List<NumberedTrigger> all = workspace.debugger().triggers();
        if (argument.matches("\\d[\\d ]*")) {
            return Stream.of(argument.split(" +"))
                    .flatMap(number -> named(number, all).stream())
                    .distinct()
                    .toList();
        } else if (!argument.isEmpty() && !argument.equals("all")) {
            return named(argument, all);
        } else if (all.isEmpty()) {
            screen.say(tr("no breakpoints or watches"));
        }
        return all;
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
        TriggerSpec.Break asked = TriggerSpec.Break.parseOrNull(argument);
        return asked != null
                && (asked.condition().isEmpty() ? asked.location().equals(set.location()) : asked.equals(set));
    }
}
