package dolduk.app.dap;

import dolduk.app.report.debug.ExplanationRenderer;
import dolduk.app.shell.EmbeddedShell;
import dolduk.debug.explain.Explanation;
import dolduk.debug.step.Note;
import dolduk.debug.step.Pause;
import dolduk.debug.step.Place;
import dolduk.debug.step.StepMode;
import dolduk.debug.trace.StopKind;
import dolduk.debug.trigger.Hit;
import dolduk.debug.trigger.Location;
import dolduk.debug.trigger.TriggerSpec;
import java.util.List;
import org.eclipse.lsp4j.debug.ContinuedEventArguments;
import org.eclipse.lsp4j.debug.ExceptionBreakMode;
import org.eclipse.lsp4j.debug.ExceptionDetails;
import org.eclipse.lsp4j.debug.ExceptionInfoResponse;
import org.eclipse.lsp4j.debug.ExitedEventArguments;
import org.eclipse.lsp4j.debug.OutputEventArgumentsCategory;
import org.eclipse.lsp4j.debug.StoppedEventArguments;
import org.eclipse.lsp4j.debug.StoppedEventArgumentsReason;
import org.eclipse.lsp4j.debug.TerminatedEventArguments;
import org.jspecify.annotations.Nullable;

/** Runs the game forwards and backwards, and tells the client why it has stopped. */
final class RunControl {
    static final int THREAD = 1;
    static final String REFUSAL = "refusal";
    static final String ERROR = "error";

    private final EmbeddedShell shell;
    private final DebugClient client;
    private final ClientOutput output;
    private final Launch launch;

    /** These are the client's exception filters, which say whether refusals and errors stop a run. */
    private List<String> filters;

    RunControl(EmbeddedShell shell, DebugClient client, ClientOutput output, Launch launch) {
        this.shell = shell;
        this.client = client;
        this.output = output;
        this.launch = launch;
        this.filters = launch.noDebug() ? List.of() : List.of(REFUSAL, ERROR);
        if (launch.trace()) {
            shell.debugger().trace(output::jumped);
        }
    }

    void stopAt(List<String> verdicts) {
        filters = launch.noDebug() ? List.of() : verdicts;
    }

    private Place place() {
        return shell.debugger().view().place();
    }

    /** Returns {@link #REFUSAL} or {@link #ERROR} if the game has stopped at one, and otherwise null. */
    @Nullable
    String verdict() {
        StopKind kind = place().kind();
        return kind == StopKind.REFUSED ? REFUSAL : kind == StopKind.FAILED ? ERROR : null;
    }

    void start() {
        if (launch.stopOnEntry()) {
            stop(tell(shell.debugger().run(StepMode.STEP)), StoppedEventArgumentsReason.ENTRY);
        } else {
            forward(StepMode.CONTINUE);
        }
    }

    /** Runs forwards. A step that ends the game stops there, so that the user can step back. Running on from the end closes the session. */
    void forward(StepMode mode) {
        boolean wasOver = place().kind() == StopKind.OVER;
        boolean rollsBack = verdict() != null;
        boolean toEnd = mode == StepMode.CONTINUE;
        Pause pause = shell.debugger().run(mode);
        tell(verdict() == null || filters.contains(verdict()) ? pause : withoutError(pause));
        if (toEnd && verdict() != null && !filters.contains(verdict())) {
            pause = tell(shell.debugger().run(mode));
        }
        if (toEnd && !shell.debugger().view().isInTurn()) {
            output.send(OutputEventArgumentsCategory.CONSOLE, shell.heading());
        }
        String verdict = verdict() != null || rollsBack
                ? verdict()
                : pause.refusal() != null ? REFUSAL : pause.error() != null ? ERROR : null;
        if (launch.noDebug()
                || (place().kind() == StopKind.OVER
                        && (toEnd || wasOver)
                        && hits(pause).isEmpty())) {
            end(pause.error() != null ? 3 : pause.refusal() != null ? 1 : 0);
        } else if (verdict != null && filters.contains(verdict)) {
            stop(pause, StoppedEventArgumentsReason.EXCEPTION);
        } else {
            stop(pause, toEnd ? StoppedEventArgumentsReason.PAUSE : StoppedEventArgumentsReason.STEP);
        }
    }

    /**
     * Removes the error from a pause, for use when the client's exception filters say not to stop there. The error is
     * reported later, when the turn is rolled back.
     */
    private static Pause withoutError(Pause pause) {
        return new Pause(pause.output(), pause.notes(), pause.changes(), pause.decision(), pause.refusal(), null);
    }

    void stepBack() {
        stop(tell(shell.debugger().back(1)), StoppedEventArgumentsReason.STEP);
    }

    void rewind() {
        stop(tell(shell.debugger().rewind()), StoppedEventArgumentsReason.ENTRY);
    }

    private Pause tell(Pause pause) {
        output.sendJumps(shell.debugger().view());
        output.send(OutputEventArgumentsCategory.STDOUT, String.join("\n", pause.output()));
        shell.tell(pause.withoutOutput());
        output.send(
                pause.error() == null ? OutputEventArgumentsCategory.CONSOLE : OutputEventArgumentsCategory.STDERR,
                output.takePrinted());
        return pause;
    }

    private static List<Hit> hits(Pause pause) {
        return pause.notes().stream()
                .filter(Note.Triggered.class::isInstance)
                .map(note -> ((Note.Triggered) note).hit())
                .toList();
    }

    /** Sends the stopped event. Its reason is {@code usual} unless a breakpoint or an interrupt caused the stop. */
    private void stop(Pause pause, String usual) {
        List<Hit> hits = hits(pause);
        StoppedEventArguments event = stopped(usual);
        if (!hits.isEmpty() && !usual.equals(StoppedEventArgumentsReason.EXCEPTION)) {
            event.setReason(reason(hits.get(0).spec()));
            event.setHitBreakpointIds(hits.stream().map(Hit::number).toArray(Integer[]::new));
        } else if (pause.notes().contains(Note.Plain.INTERRUPTED)) {
            event.setReason(StoppedEventArgumentsReason.PAUSE);
        }
        showBoard();
        client.stopped(event);
    }

    private static String reason(TriggerSpec spec) {
        if (!(spec instanceof TriggerSpec.Break at)) {
            return StoppedEventArgumentsReason.DATA_BREAKPOINT;
        }
        return at.location() instanceof Location.Named
                ? StoppedEventArgumentsReason.FUNCTION_BREAKPOINT
                : StoppedEventArgumentsReason.BREAKPOINT;
    }

    /** Plays the move that has just been queued. */
    void playNext() {
        resumed();
        forward(StepMode.TURN);
    }

    /**
     * Tells the client about a run that it did not request. Otherwise the client would keep showing the description of
     * the last stop.
     */
    private void resumed() {
        ContinuedEventArguments event = new ContinuedEventArguments();
        event.setThreadId(THREAD);
        event.setAllThreadsContinued(true);
        client.continued(event);
    }

    /** Makes the client refresh its view, after a console entry or an assignment may have changed the game. */
    void announce() {
        resumed();
        StoppedEventArguments event =
                stopped(verdict() == null ? StoppedEventArgumentsReason.STEP : StoppedEventArgumentsReason.EXCEPTION);
        showBoard();
        client.stopped(event);
    }

    private StoppedEventArguments stopped(String reason) {
        StoppedEventArguments event = new StoppedEventArguments();
        event.setReason(reason);
        event.setThreadId(THREAD);
        event.setAllThreadsStopped(true);
        event.setDescription(shell.heading());
        if (reason.equals(StoppedEventArgumentsReason.EXCEPTION)) {
            event.setText(shell.heading());
        }
        return event;
    }

    void showBoard() {
        client.board(BoardState.of(shell, List.of(), 0));
    }

    /** Describes the current refusal or error in a sentence, with the explanation from {@code why} as its details. */
    ExceptionInfoResponse explain() {
        Explanation why = shell.debugger().why();
        ExceptionInfoResponse info = new ExceptionInfoResponse();
        info.setExceptionId(why.error() == null ? REFUSAL : ERROR);
        info.setBreakMode(ExceptionBreakMode.ALWAYS);
        info.setDescription(ExplanationRenderer.verdict(why));
        ExceptionDetails details = new ExceptionDetails();
        details.setStackTrace(
                String.join("\n", ExplanationRenderer.SCREEN.grounds(why).lines()));
        info.setDetails(details);
        return info;
    }

    /** Ends the session, with the exit code that {@code dolduk run} would give for the same game. */
    void end(int exitCode) {
        showBoard();
        ExitedEventArguments exited = new ExitedEventArguments();
        exited.setExitCode(exitCode);
        client.exited(exited);
        client.terminated(new TerminatedEventArguments());
    }
}
