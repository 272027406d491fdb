package dolduk.app.lsp;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.lsp.project.Project;
import dolduk.app.lsp.project.ShippedCopies;
import dolduk.app.protocol.Failures;
import dolduk.app.protocol.MessageReader;
import dolduk.diagnostic.text.Language;
import dolduk.runtime.engine.DeepThread;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.jsonrpc.MessageConsumer;
import org.eclipse.lsp4j.jsonrpc.MessageIssueException;
import org.eclipse.lsp4j.jsonrpc.RemoteEndpoint;
import org.eclipse.lsp4j.jsonrpc.json.JsonRpcMethod;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;
import org.eclipse.lsp4j.jsonrpc.json.StreamMessageConsumer;
import org.eclipse.lsp4j.jsonrpc.messages.Message;
import org.eclipse.lsp4j.jsonrpc.messages.MessageIssue;
import org.eclipse.lsp4j.jsonrpc.messages.NotificationMessage;
import org.eclipse.lsp4j.jsonrpc.messages.RequestMessage;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseMessage;
import org.eclipse.lsp4j.jsonrpc.services.ServiceEndpoints;
import org.eclipse.lsp4j.jsonrpc.validation.ReflectiveMessageValidator;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.jspecify.annotations.Nullable;

/** Serves one client. One thread reads messages, and another handles them in order. */
public final class LspServer {
    /** Limits how long the pending answers may take after the client has left. */
    private static final int LAST_SECONDS = 10;

    private final ExecutorService worker = new ThreadPoolExecutor(
            1,
            1,
            0,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            DeepThread::new,
            new ThreadPoolExecutor.DiscardPolicy());
    private final CompletableFuture<Boolean> left = new CompletableFuture<>();
    private final ShippedCopies shipped = new ShippedCopies();
    private final MessageConsumer out;
    private final Lifecycle lifecycle;
    private final RemoteEndpoint endpoint;
    private final MessageReader reader;
    private final Runnable onSkip;

    /**
     * Creates a server, which tells {@code complaints} of each message that it cannot answer. The version is null
     * outside a jar.
     */
    public LspServer(InputStream in, OutputStream out, @Nullable String version, Consumer<String> complaints) {
        this.onSkip = () -> complaints.accept(tr("skipped a message that is not of the Language Server Protocol"));
        this.lifecycle = new Lifecycle(new Project(shipped), version, worker, () -> left.complete(true));
        Map<String, JsonRpcMethod> methods = new HashMap<>(ServiceEndpoints.getSupportedMethods(LanguageClient.class));
        methods.putAll(ServiceEndpoints.getSupportedMethods(LanguageServer.class));
        MessageJsonHandler json = new MessageJsonHandler(methods);
        this.out = new StreamMessageConsumer(out, json);
        this.endpoint = new RemoteEndpoint(this.out, ServiceEndpoints.toEndpoint(lifecycle), Failures::of);
        json.setMethodProvider(endpoint);
        lifecycle.connect(ServiceEndpoints.toServiceObject(endpoint, LanguageClient.class));
        this.reader = new MessageReader(in, json, this::unreadable, onSkip);
    }

    /**
     * Serves until the client sends {@code exit}, its stream ends, or its process ends.
     *
     * @param followsLocale whether to use the language that the client names in {@code initialize}
     * @return whether the client asked for a shutdown first
     */
    public boolean serve(boolean followsLocale) {
        new DeepThread(() -> {
                    try {
                        reader.listen(message -> {
                            if (followsLocale) {
                                followLocale(message);
                            }
                            worker.execute(() -> handle(message));
                        });
                    } finally {
                        left.complete(true);
                    }
                })
                .start();
        left.join();
        worker.shutdown();
        try (shipped) {
            return worker.awaitTermination(LAST_SECONDS, TimeUnit.SECONDS) && lifecycle.isShutDown();
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    /** Adopts the client's language. The language is set per thread, so both the reader and the worker must switch. */
    private void followLocale(Message message) {
        if (message instanceof RequestMessage request
                && request.getParams() instanceof InitializeParams client
                && client.getLocale() != null) {
            Language language = Language.ofLocale(client.getLocale());
            language.use();
            worker.execute(language::use);
        }
    }

    private void handle(Message message) {
        if (message instanceof RequestMessage request) {
            ResponseError untimely = lifecycle.errorIfOutOfOrder(String.valueOf(request.getMethod()));
            if (untimely != null) {
                ResponseMessage response = new ResponseMessage();
                response.setRawId(request.getRawId());
                response.setError(untimely);
                out.consume(response);
                return;
            }
        } else if (message instanceof NotificationMessage note
                && !"exit".equals(note.getMethod())
                && lifecycle.errorIfOutOfOrder(String.valueOf(note.getMethod())) != null) {
            return;
        }
        try {
            // Editors leave out various required capabilities, few of which matter here, so initialize is not
            // validated.
            boolean lenient = message instanceof RequestMessage request && "initialize".equals(request.getMethod());
            (lenient ? endpoint : new ReflectiveMessageValidator(endpoint)).consume(message);
        } catch (MessageIssueException incomplete) {
            endpoint.handle(message, incomplete.getIssues());
        }
    }

    private void unreadable(@Nullable Message message, List<MessageIssue> issues) {
        worker.execute(message instanceof RequestMessage ? () -> endpoint.handle(message, issues) : onSkip);
    }
}
