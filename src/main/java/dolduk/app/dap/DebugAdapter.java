package dolduk.app.dap;

import static dolduk.app.protocol.Failures.required;
import static dolduk.diagnostic.text.Messages.tr;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dolduk.debug.step.Debugger;
import dolduk.debug.step.StepMode;
import dolduk.diagnostic.UserError;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.eclipse.lsp4j.debug.Capabilities;
import org.eclipse.lsp4j.debug.CompletionsArguments;
import org.eclipse.lsp4j.debug.CompletionsResponse;
import org.eclipse.lsp4j.debug.ConfigurationDoneArguments;
import org.eclipse.lsp4j.debug.ContinueArguments;
import org.eclipse.lsp4j.debug.ContinueResponse;
import org.eclipse.lsp4j.debug.DataBreakpointInfoArguments;
import org.eclipse.lsp4j.debug.DataBreakpointInfoResponse;
import org.eclipse.lsp4j.debug.DisconnectArguments;
import org.eclipse.lsp4j.debug.EvaluateArguments;
import org.eclipse.lsp4j.debug.EvaluateArgumentsContext;
import org.eclipse.lsp4j.debug.EvaluateResponse;
import org.eclipse.lsp4j.debug.ExceptionBreakpointsFilter;
import org.eclipse.lsp4j.debug.ExceptionInfoArguments;
import org.eclipse.lsp4j.debug.ExceptionInfoResponse;
import org.eclipse.lsp4j.debug.InitializeRequestArguments;
import org.eclipse.lsp4j.debug.NextArguments;
import org.eclipse.lsp4j.debug.PauseArguments;
import org.eclipse.lsp4j.debug.ReverseContinueArguments;
import org.eclipse.lsp4j.debug.ScopesArguments;
import org.eclipse.lsp4j.debug.ScopesResponse;
import org.eclipse.lsp4j.debug.SetBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetBreakpointsResponse;
import org.eclipse.lsp4j.debug.SetDataBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetDataBreakpointsResponse;
import org.eclipse.lsp4j.debug.SetExceptionBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetExceptionBreakpointsResponse;
import org.eclipse.lsp4j.debug.SetFunctionBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetFunctionBreakpointsResponse;
import org.eclipse.lsp4j.debug.SetVariableArguments;
import org.eclipse.lsp4j.debug.SetVariableResponse;
import org.eclipse.lsp4j.debug.SourceArguments;
import org.eclipse.lsp4j.debug.SourceResponse;
import org.eclipse.lsp4j.debug.StackTraceArguments;
import org.eclipse.lsp4j.debug.StackTraceResponse;
import org.eclipse.lsp4j.debug.StepBackArguments;
import org.eclipse.lsp4j.debug.StepInArguments;
import org.eclipse.lsp4j.debug.StepOutArguments;
import org.eclipse.lsp4j.debug.TerminateArguments;
import org.eclipse.lsp4j.debug.TerminatedEventArguments;
import org.eclipse.lsp4j.debug.ThreadsResponse;
import org.eclipse.lsp4j.debug.VariablesArguments;
import org.eclipse.lsp4j.debug.VariablesResponse;
import org.eclipse.lsp4j.debug.services.IDebugProtocolServer;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.jspecify.annotations.Nullable;

/** Handles the protocol's requests. Each is answered at once, and any run that it asks for happens afterwards in {@link #followUp}. */
public final class DebugAdapter implements IDebugProtocolServer {
    /** This media type tells an editor the language of a source text that has no file on disk. */
    private static final String MEDIA_TYPE = "text/x-dolduk";

    private final ShellOpener opener;
    private final Deque<Runnable> afterwards = new ArrayDeque<>();
    private ClientPlaces places = new ClientPlaces(new InitializeRequestArguments());
    private @Nullable DebugClient client;
    private volatile @Nullable DebugSession session;

    DebugAdapter(ShellOpener opener) {
        this.opener = opener;
    }

    void connect(DebugClient connected) {
        client = connected;
    }

    /** Performs the work that the last request deferred until its response had been sent. */
    void followUp() {
        while (!afterwards.isEmpty()) {
            afterwards.remove().run();
        }
    }

    /** Interrupts the current run. Any thread may call this. */
    void interrupt() {
        DebugSession running = session;
        if (running != null) {
            running.shell.debugger().interrupt();
        }
    }

    private DebugClient client() {
        return Objects.requireNonNull(client);
    }

    private DebugSession session() {
        DebugSession launched = session;
        if (launched == null) {
            throw new UserError(tr("no program has been launched"), "");
        }
        return launched;
    }

    @SuppressWarnings("NullAway") // A future of Void can only hold null.
    private static CompletableFuture<Void> done() {
        return completedFuture(null);
    }

    private CompletableFuture<Void> thenRun(Consumer<RunControl> run) {
        DebugSession launched = session();
        afterwards.add(() -> launched.run(run));
        return done();
    }

    private static <T> CompletableFuture<T> answer(T response, Consumer<T> fill) {
        fill.accept(response);
        return completedFuture(response);
    }

    @Override
    public CompletableFuture<Capabilities> initialize(InitializeRequestArguments request) {
        places = new ClientPlaces(required(request, "arguments"));
        Capabilities can = new Capabilities();
        can.setSupportsConfigurationDoneRequest(true);
        can.setSupportsConditionalBreakpoints(true);
        can.setSupportsFunctionBreakpoints(true);
        can.setSupportsDataBreakpoints(true);
        can.setSupportsStepBack(true);
        can.setSupportsEvaluateForHovers(true);
        can.setSupportsSetVariable(true);
        can.setSupportsCompletionsRequest(true);
        can.setSupportsExceptionInfoRequest(true);
        can.setSupportsDelayedStackTraceLoading(true);
        can.setSupportsTerminateRequest(true);
        can.setExceptionBreakpointFilters(new ExceptionBreakpointsFilter[] {
            filter(RunControl.REFUSAL, tr("Refused moves")), filter(RunControl.ERROR, tr("Run-time errors"))
        });
        return completedFuture(can);
    }

    private static ExceptionBreakpointsFilter filter(String id, String label) {
        ExceptionBreakpointsFilter filter = new ExceptionBreakpointsFilter();
        filter.setFilter(id);
        filter.setLabel(label);
        filter.setDefault_(true);
        return filter;
    }

    /** Loads the program, and only then sends {@code initialized}, so that the client's breakpoints can be checked against it. */
    @Override
    public CompletableFuture<Void> launch(Map<String, Object> request) {
        session = new DebugSession(Launch.of(required(request, "arguments")), opener, client(), places);
        afterwards.add(client()::initialized);
        return done();
    }

    @Override
    public CompletableFuture<Void> configurationDone(ConfigurationDoneArguments request) {
        return thenRun(RunControl::start);
    }

    @Override
    public CompletableFuture<Void> terminate(TerminateArguments request) {
        afterwards.add(() -> client().terminated(new TerminatedEventArguments()));
        return done();
    }

    @Override
    public CompletableFuture<Void> disconnect(DisconnectArguments request) {
        return done();
    }

    @Override
    public CompletableFuture<SetBreakpointsResponse> setBreakpoints(SetBreakpointsArguments request) {
        return answer(
                new SetBreakpointsResponse(),
                it -> it.setBreakpoints(session().breakpoints.setOnLines(required(request, "arguments"))));
    }

    @Override
    public CompletableFuture<SetFunctionBreakpointsResponse> setFunctionBreakpoints(
            SetFunctionBreakpointsArguments request) {
        return answer(
                new SetFunctionBreakpointsResponse(),
                it -> it.setBreakpoints(session()
                        .breakpoints
                        .setOnNames(required(request, "arguments").getBreakpoints())));
    }

    @Override
    public CompletableFuture<DataBreakpointInfoResponse> dataBreakpointInfo(DataBreakpointInfoArguments request) {
        String name = required(required(request, "arguments").getName(), "name");
        Integer within = request.getVariablesReference();
        String expression = within == null ? name : session().tree().expressionOf(within, name);
        DataBreakpointInfoResponse info = new DataBreakpointInfoResponse();
        info.setDataId(expression);
        info.setDescription(expression == null ? tr("this cannot be watched") : expression);
        return completedFuture(info);
    }

    @Override
    public CompletableFuture<SetDataBreakpointsResponse> setDataBreakpoints(SetDataBreakpointsArguments request) {
        return answer(
                new SetDataBreakpointsResponse(),
                it -> it.setBreakpoints(session()
                        .breakpoints
                        .setWatches(required(request, "arguments").getBreakpoints())));
    }

    @Override
    public CompletableFuture<SetExceptionBreakpointsResponse> setExceptionBreakpoints(
            SetExceptionBreakpointsArguments request) {
        session()
                .control
                .stopAt(Arrays.asList(required(required(request, "arguments").getFilters(), "filters")));
        return completedFuture(new SetExceptionBreakpointsResponse());
    }

    @Override
    public CompletableFuture<ContinueResponse> continue_(ContinueArguments request) {
        return thenRun(control -> control.forward(StepMode.CONTINUE)).thenApply(queued -> new ContinueResponse());
    }

    @Override
    public CompletableFuture<Void> next(NextArguments request) {
        return thenRun(control -> control.forward(StepMode.NEXT));
    }

    @Override
    public CompletableFuture<Void> stepIn(StepInArguments request) {
        return thenRun(control -> control.forward(StepMode.STEP));
    }

    @Override
    public CompletableFuture<Void> stepOut(StepOutArguments request) {
        return thenRun(control -> control.forward(StepMode.OUT));
    }

    @Override
    public CompletableFuture<Void> stepBack(StepBackArguments request) {
        return thenRun(RunControl::stepBack);
    }

    @Override
    public CompletableFuture<Void> reverseContinue(ReverseContinueArguments request) {
        return thenRun(RunControl::rewind);
    }

    /** Does nothing, because {@link DebugServer} has already interrupted the run, which sends its own stopped event. */
    @Override
    public CompletableFuture<Void> pause(PauseArguments request) {
        return done();
    }

    /** Returns the one thread that the client sees. It may be called while the game is running on the worker thread. */
    @Override
    public CompletableFuture<ThreadsResponse> threads() {
        org.eclipse.lsp4j.debug.Thread game = new org.eclipse.lsp4j.debug.Thread();
        game.setId(RunControl.THREAD);
        game.setName(tr("game"));
        return answer(new ThreadsResponse(), it -> it.setThreads(new org.eclipse.lsp4j.debug.Thread[] {game}));
    }

    @Override
    public CompletableFuture<StackTraceResponse> stackTrace(StackTraceArguments request) {
        return completedFuture(session()
                .tree()
                .stackTrace(required(request, "arguments"), session().shell.heading()));
    }

    @Override
    public CompletableFuture<ScopesResponse> scopes(ScopesArguments request) {
        return answer(
                new ScopesResponse(),
                it -> it.setScopes(
                        session().tree().scopes(required(request, "arguments").getFrameId())));
    }

    @Override
    public CompletableFuture<VariablesResponse> variables(VariablesArguments request) {
        return answer(
                new VariablesResponse(),
                it -> it.setVariables(session().tree().variables(required(request, "arguments"))));
    }

    @Override
    public CompletableFuture<SetVariableResponse> setVariable(SetVariableArguments request) {
        String name = required(required(request, "arguments").getName(), "name");
        String value = session().assign(request.getVariablesReference(), name, required(request.getValue(), "value"));
        afterwards.add(() -> session().run(RunControl::announce));
        return answer(new SetVariableResponse(), it -> it.setValue(value));
    }

    /** Runs any shell entry that is typed in the console. A hover or a watch may only evaluate an expression. */
    @Override
    public CompletableFuture<EvaluateResponse> evaluate(EvaluateArguments request) {
        String text = required(required(request, "arguments").getExpression(), "expression");
        String result = EvaluateArgumentsContext.REPL.equals(request.getContext())
                ? session().enter(text, request.getFrameId(), afterwards::add)
                : session().evaluate(text, request.getFrameId());
        return answer(new EvaluateResponse(), it -> it.setResult(result));
    }

    @Override
    public CompletableFuture<CompletionsResponse> completions(CompletionsArguments request) {
        String text = required(required(request, "arguments").getText(), "text");
        return answer(
                new CompletionsResponse(),
                it -> it.setTargets(
                        session().complete(text, request.getLine(), request.getColumn(), request.getFrameId())));
    }

    @Override
    public CompletableFuture<ExceptionInfoResponse> exceptionInfo(ExceptionInfoArguments request) {
        return completedFuture(session().control.explain());
    }

    @Override
    public CompletableFuture<SourceResponse> source(SourceArguments request) {
        return answer(new SourceResponse(), it -> {
            it.setContent(places.content(required(request, "arguments").getSourceReference()));
            it.setMimeType(MEDIA_TYPE);
        });
    }

    @JsonRequest(BoardState.METHOD)
    public CompletableFuture<BoardState> board(BoardState.@Nullable Request request) {
        return completedFuture(
                request == null
                        ? session().board(null, null)
                        : session().board(request.expression(), request.frameId()));
    }

    /** Lists the legal moves. The parameter exists because a client may send an empty object. */
    @JsonRequest(LegalParts.METHOD)
    public CompletableFuture<LegalParts> legal(@Nullable Object ignored) {
        return completedFuture(LegalParts.of(session().shell.debugger()));
    }

    /** Plays a move that was picked on the board. Unlike the console's {@code play}, it pauses at the statement that refuses the move. */
    @JsonRequest(PickedParts.PLAY)
    public CompletableFuture<Void> play(PickedParts request) {
        Debugger debugger = session().shell.debugger();
        debugger.queue(List.of(
                required(request, "arguments").move(debugger.view().position().size())));
        return thenRun(RunControl::playNext);
    }
}
