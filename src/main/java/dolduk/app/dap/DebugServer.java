package dolduk.app.dap;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.protocol.Failures;
import dolduk.app.protocol.MessageReader;
import dolduk.diagnostic.text.Language;
import dolduk.runtime.engine.DeepThread;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import org.eclipse.lsp4j.debug.InitializeRequestArguments;
import org.eclipse.lsp4j.jsonrpc.debug.DebugRemoteEndpoint;
import org.eclipse.lsp4j.jsonrpc.debug.json.DebugMessageJsonHandler;
import org.eclipse.lsp4j.jsonrpc.json.JsonRpcMethod;
import org.eclipse.lsp4j.jsonrpc.json.StreamMessageConsumer;
import org.eclipse.lsp4j.jsonrpc.messages.Message;
import org.eclipse.lsp4j.jsonrpc.messages.MessageIssue;
import org.eclipse.lsp4j.jsonrpc.messages.RequestMessage;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.jsonrpc.services.ServiceEndpoints;
import org.jspecify.annotations.Nullable;

/** Serves one client. The calling thread reads the requests and one worker thread handles them in order, so a response always comes before the events that follow from it. */
public final class DebugServer {
    /** These requests interrupt whatever is running. */
    private static final Set<String> URGENT = Set.of("pause", "terminate", "disconnect");

    private static final int INTERRUPT_EVERY_MILLISECONDS = 20;
    /** After the client has left, a running program is given this many seconds to stop. */
    private static final int LAST_SECONDS = 2;

    private final ExecutorService worker = Executors.newSingleThreadExecutor(DeepThread::new);
    private final DebugAdapter adapter;
    private final DebugRemoteEndpoint endpoint;
    private final MessageReader reader;

    private boolean disconnected;

    /** Creates a server. Each message that cannot be answered is reported to {@code complaints}. */
    public DebugServer(InputStream in, OutputStream out, ShellOpener opener, Consumer<String> complaints) {
        this.adapter = new DebugAdapter(opener);
        Map<String, JsonRpcMethod> methods =
                new LinkedHashMap<>(ServiceEndpoints.getSupportedMethods(DebugClient.class));
        // The board request and the board event share a name. The requests are added last, so that
        // an incoming message is parsed as the request.
        methods.putAll(ServiceEndpoints.getSupportedMethods(DebugAdapter.class));
        DebugMessageJsonHandler json = new DebugMessageJsonHandler(methods);
        this.endpoint = new DebugRemoteEndpoint(
                new StreamMessageConsumer(out, json), ServiceEndpoints.toEndpoint(adapter), DebugServer::failure);
        json.setMethodProvider(endpoint);
        adapter.connect(ServiceEndpoints.toServiceObject(endpoint, DebugClient.class));
        this.reader = new MessageReader(
                in,
                json,
                this::unreadable,
                () -> complaints.accept(tr("skipped a message that is not of the Debug Adapter Protocol")));
    }

    /**
     * Returns when the client disconnects, or its stream ends.
     *
     * @param followsLocale whether to speak the language that the client names in {@code initialize}
     */
    public void serve(boolean followsLocale) {
        reader.listen(message -> {
            if (followsLocale) {
                followLocale(message);
            }
            receive(message);
        });
        if (!disconnected) {
            interruptUntilDone(worker.submit(() -> {}), TimeUnit.SECONDS.toMillis(LAST_SECONDS));
        }
        worker.shutdown();
    }

    /** Adopts the client's language on both the reading thread and the worker, since the language is set for each thread. */
    private void followLocale(Message message) {
        if (message instanceof RequestMessage request
                && request.getParams() instanceof InitializeRequestArguments client
                && client.getLocale() != null) {
            Language language = Language.ofLocale(client.getLocale());
            language.use();
            worker.execute(language::use);
        }
    }

    private void receive(Message message) {
        if (!(message instanceof RequestMessage request)) {
            return;
        }
        String command = Objects.requireNonNullElse(request.getMethod(), "");
        if (command.equals("threads")) {
            // This is answered even during a run, because an editor asks for the threads before it
            // offers to pause.
            endpoint.consume(request);
            return;
        }
        Future<?> obeyed = worker.submit(() -> {
            endpoint.consume(request);
            adapter.followUp();
        });
        if (URGENT.contains(command)) {
            interruptUntilDone(obeyed, Long.MAX_VALUE);
        }
        if (command.equals("disconnect")) {
            disconnected = true;
            reader.close();
        }
    }

    private void unreadable(@Nullable Message message, List<MessageIssue> issues) {
        if (message != null) {
            worker.execute(() -> endpoint.handle(message, issues));
        }
    }

    /** Interrupts repeatedly until the work is done. One interrupt is not enough, because a queued run clears the flag when it starts. */
    private void interruptUntilDone(Future<?> work, long mostMilliseconds) {
        for (long waited = 0; waited < mostMilliseconds; waited += INTERRUPT_EVERY_MILLISECONDS) {
            try {
                work.get(INTERRUPT_EVERY_MILLISECONDS, TimeUnit.MILLISECONDS);
                return;
            } catch (TimeoutException running) {
                adapter.interrupt();
            } catch (ExecutionException clientHasGone) {
                return;
            } catch (InterruptedException stopped) {
                Thread.currentThread().interrupt();
                return;
            }
        }
    }

    private static ResponseError failure(Throwable thrown) {
        return new ResponseError(ResponseErrorCode.RequestFailed, Failures.describe(thrown), null);
    }
}
