package dolduk.app.shell;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.report.debug.TriggerText;
import dolduk.debug.step.Debugger;
import dolduk.debug.step.Note;
import dolduk.debug.step.Pause;
import dolduk.debug.step.StepMode;
import dolduk.debug.step.View;
import dolduk.debug.trace.Jump;
import dolduk.debug.trigger.TriggerSpec;
import dolduk.diagnostic.Source;
import dolduk.diagnostic.Span;
import dolduk.diagnostic.Spelling;
import dolduk.diagnostic.UserError;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Implements the shell commands that step through a run and show where it stands. */
final class StepCommands {
    private static final int LINES_LISTED = 12;
    private static final Pattern LINES =
            Pattern.compile("(?:line +|(?<file>.+):)?(?<from>\\d{1,9})(?: *(?:-|,|\\.\\.| ) *(?<to>\\d{1,9}))?");

    private final Workspace workspace;
    private final Screen screen;
    /** A repeated {@code list} continues in this source. It is null unless the last command was {@code list}. */
    private @Nullable Source listed;

    private int nextLine;

    StepCommands(Workspace workspace, Screen screen) {
        this.workspace = workspace;
        this.screen = screen;
    }

    private Debugger debugger() {
        return workspace.debugger();
    }

    static boolean isCount(String argument) {
        return argument.matches("(-?\\d+)?");
    }

    static long count(String argument) {
        if (!argument.isEmpty() && !argument.matches("0*[1-9]\\d{0,17}")) {
            throw new UserError(tr("{0} is not a number of steps", argument), tr("write a number from 1, or nothing"));
        }
        return argument.isEmpty() ? 1 : Long.parseLong(argument);
    }

    void run(StepMode mode, String argument) {
        screen.pause(debugger().run(mode, count(argument)));
    }

    void back(String argument) {
        screen.pause(debugger().back(count(argument)));
    }

    /**
     * Continues through the queued moves. If no breakpoint pauses this run, it lists the breakpoints that have never
     * been hit.
     */
    void resume() {
        Pause pause = debugger().run(StepMode.CONTINUE);
        screen.pause(pause);
        if (ranOut(pause)) {
            debugger().triggers().forEach(trigger -> TriggerText.missed(trigger).ifPresent(screen::note));
        }
    }

    /** Tells whether a run had moves to play, and ended without a breakpoint, a watch or an interrupt pausing it. */
    private static boolean ranOut(Pause pause) {
        return pause.notes().stream()
                .noneMatch(note -> note instanceof Note.Triggered
                        || note == Note.Plain.INTERRUPTED
                        || note == Note.Plain.NOTHING_QUEUED);
    }

    void until(String place) {
        Pause pause =
                place.isEmpty() ? debugger().run(StepMode.UNTIL) : debugger().runTo(TriggerSpec.Break.parse(place));
        screen.pause(pause);
        if (!place.isEmpty() && ranOut(pause)) {
            screen.note(tr("{0} was not reached", place));
        }
    }

    /** Selects a frame further out if the direction is 1, or further in if it is -1. */
    void up(int direction, String argument) {
        debugger().up(direction * (int) Math.min(count(argument), Integer.MAX_VALUE / 2));
        screen.place(workspace.view().place());
    }

    /** Selects the frame with the number that {@code where} gives it, or just shows the selected one. */
    void frame(String argument) {
        if (!argument.isEmpty()) {
            if (!argument.matches("\\d{1,9}")
                    || Integer.parseInt(argument) >= workspace.view().frames().size()) {
                throw new UserError(tr("there is no frame {0}", argument), tr("where lists them"));
            }
            debugger().lookAt(Integer.parseInt(argument));
        }
        screen.place(workspace.view().place());
    }

    void trace(String argument) {
        switch (argument) {
            case "on" -> {
                debugger().trace(jump -> screen.hint(screen.traceText().jump(jump)), screen::say);
                screen.say(tr("the trace is on"));
            }
            case "off" -> {
                debugger().trace(null);
                screen.say(tr("the trace is off"));
            }
            case "goto" -> {
                Consumer<Jump> show = jump -> {
                    if (jump.isGoto()) {
                        screen.say(screen.traceText().briefGoto(jump));
                    }
                };
                debugger().jumps().forEach(show);
                debugger().trace(show, screen::say);
                screen.hint(tr("each goto is now shown as it is taken, until trace off"));
            }
            case "" -> {
                List<Jump> jumps = debugger().jumps();
                screen.say(
                        jumps.isEmpty()
                                ? List.of(tr("no jumps so far"))
                                : jumps.stream().map(screen.traceText()::jump).toList());
            }
            default -> throw new UserError(tr("trace takes on, goto, off or nothing, not {0}", argument), "");
        }
    }

    void list(String place) {
        String argument = place.replaceFirst("^line (\\d+) of (.+)", "$2:$1");
        View view = workspace.view();
        Span here = view.place().span();
        Span landmark = view.landmarks().get(argument);
        Matcher lines = LINES.matcher(argument);
        if (argument.isEmpty() && listed != null) {
            list(listed, nextLine, 0);
        } else if (argument.isEmpty()) {
            list(here == null ? view.source() : here.source(), here == null ? 1 : round(here.line()), 0);
        } else if (landmark != null) {
            list(landmark.source(), landmark.line(), 0);
        } else if (lines.matches()) {
            Source source = view.source(Objects.requireNonNullElse(lines.group("file"), ""));
            int from = Integer.parseInt(lines.group("from"));
            String to = lines.group("to");
            list(source, to == null ? round(from) : from, to == null ? 0 : Integer.parseInt(to));
        } else if (argument.contains(".")) {
            list(view.source(argument), 1, 0);
        } else {
            throw new UserError(
                    tr("no label or procedure is named {0}", argument),
                    Spelling.suggest(
                            argument,
                            view.landmarks().keySet(),
                            tr("write list, list LINE, list 10-20 or list LABEL")));
        }
    }

    private static int round(int line) {
        return line - LINES_LISTED / 2 + 1;
    }

    /** Lists the lines in a range. If {@code to} is 0, it lists the default number of lines. */
    private void list(Source source, int from, int to) {
        if (from > source.lastLine()) {
            throw new UserError(tr("{0} has no more lines", source.name()), tr("list 1 starts from the top"));
        }
        int last = to > 0 ? to : Math.max(1, from) + LINES_LISTED - 1;
        screen.list(source, from, last);
        listed = source;
        nextLine = last + 1;
    }

    void forgetListing() {
        listed = null;
    }
}
