package dolduk.app.dap;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.protocol.Failures;
import dolduk.app.report.debug.StateText;
import dolduk.app.shell.EmbeddedShell;
import dolduk.debug.prompt.Reply;
import dolduk.debug.step.View;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.UserError;
import dolduk.game.ProgramException;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.lsp4j.debug.CompletionItem;
import org.eclipse.lsp4j.debug.OutputEventArgumentsCategory;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.jspecify.annotations.Nullable;

/** Holds a launched game, and answers the client's questions while the game is stopped. */
final class DebugSession {
    final EmbeddedShell shell;
    final RunControl control;
    final ClientBreakpoints breakpoints;

    private final ClientPlaces places;
    private final ClientOutput output;
    /**
     * This holds the frames and variables that the client sees. It is built on first use each time the debugger stops,
     * and is null until then.
     */
    private @Nullable StopTree tree;

    DebugSession(Launch launch, ShellOpener opener, DebugClient client, ClientPlaces places) {
        this.places = places;
        this.output = new ClientOutput(client, places);
        try {
            this.shell = opener.open(launch.arguments(), output);
        } catch (ProgramException faulty) {
            faulty.diagnostics()
                    .forEach(each -> output.send(
                            OutputEventArgumentsCategory.STDERR,
                            Problem.of(each).toString()));
            throw faulty;
        } finally {
            output.send(OutputEventArgumentsCategory.STDERR, output.takePrinted());
        }
        this.control = new RunControl(shell, client, output, launch);
        this.breakpoints = new ClientBreakpoints(shell, places);
    }

    StopTree tree() {
        if (tree == null) {
            tree = new StopTree(shell.debugger().view(), places);
        }
        return tree;
    }

    /** Performs a run, which invalidates the client's frame and variable references. If the run throws, the client is shown the error and told where the game has stopped. */
    void run(Consumer<RunControl> run) {
        tree = null;
        try {
            run.accept(control);
        } catch (RuntimeException failure) {
            output.send(OutputEventArgumentsCategory.STDERR, Failures.describe(failure));
            control.announce();
        }
    }

    private <T> T inFrame(@Nullable Integer frameId, Supplier<T> work) {
        shell.debugger().lookAt(tree().framesUp(frameId));
        try {
            return work.get();
        } finally {
            shell.debugger().lookAt(0);
        }
    }

    private Reply reply(String expression, @Nullable Integer frameId) {
        return inFrame(frameId, () -> shell.debugger().evaluate(expression));
    }

    /** Evaluates an expression in a frame without changing the game. */
    String evaluate(String expression, @Nullable Integer frameId) {
        return String.join("\n", new StateText(shell.debugger().view().setup()).answer(reply(expression, frameId)));
    }

    BoardState board(@Nullable String expression, @Nullable Integer frameId) {
        return BoardState.of(
                shell,
                expression == null || expression.isBlank()
                        ? List.of()
                        : reply(expression, frameId).points(),
                tree().framesUp(frameId));
    }

    /** Runs a console entry and returns what the shell printed. If the game changed, an event for the client is passed to {@code afterwards}. */
    String enter(String entry, @Nullable Integer frameId, Consumer<Runnable> afterwards) {
        View.Moment before = shell.debugger().view().moment();
        EmbeddedShell.Outcome outcome = inFrame(frameId, () -> shell.enter(entry));
        if (outcome == EmbeddedShell.Outcome.QUIT) {
            afterwards.accept(() -> control.end(0));
        } else if (!shell.debugger().view().moment().equals(before)) {
            afterwards.accept(() -> run(RunControl::announce));
        }
        output.sendJumps(shell.debugger().view());
        String printed = output.takePrinted();
        if (outcome == EmbeddedShell.Outcome.FAILED) {
            throw new ResponseErrorException(new ResponseError(ResponseErrorCode.RequestFailed, printed, null));
        }
        return printed;
    }

    /** Assigns to a variable, and returns its new value as text. */
    String assign(int reference, String name, String value) {
        String variable = tree().expressionOf(reference, name);
        if (variable == null || !variable.equals(name)) {
            throw new UserError(
                    tr("{0} is not a variable", name), tr("set stones in the console, as in move black to D4"));
        }
        int frameId = tree().frameOf(reference);
        @SuppressWarnings("Untranslated") // This is program text.
        String assignment = "move " + value + " to " + variable;
        inFrame(frameId, () -> shell.debugger().enter(assignment));
        return evaluate(variable, frameId);
    }

    CompletionItem[] complete(String text, @Nullable Integer line, int column, @Nullable Integer frameId) {
        String[] lines = text.split("\n", -1);
        String typed = lines[line == null ? 0 : Math.max(0, Math.min(lines.length, places.ourLine(line)) - 1)];
        String before = typed.substring(0, Math.max(0, Math.min(typed.length(), places.offsetInLine(column))));
        return inFrame(frameId, () -> shell.complete(before)).stream()
                .map(word -> {
                    CompletionItem item = new CompletionItem();
                    item.setLabel(word);
                    item.setLength(before.length() - EmbeddedShell.wordStart(before));
                    return item;
                })
                .toArray(CompletionItem[]::new);
    }
}
