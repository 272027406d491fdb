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

/** Serves one client. One thread reads, and another obeys the messages in order. */
public final class LspServer {
    /** How long the answers that are owed may take once the client has left. */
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

    /** Tells {@code complaints} of each message that cannot be answered. The version is null outside a jar. */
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
     * Returns when the client says {@code exit}, its stream ends, or its process does.
     *
     * @param followsLocale whether to speak the language that the client names in {@code initialize}
     * @return whether it had asked for a shutdown first
     */
    public boolean serve(boolean followsLocale) {
        new DeepThread(() -> {
                    try {
                        reader.listen(message -> {
                            if (followsLocale) {
                                followLocale(message);
                            }
                            worker.execute(() -> obey(message));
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

    /** Each of the two threads has its own language. */
    private void followLocale(Message message) {
        if (message instanceof RequestMessage request
                && request.getParams() instanceof InitializeParams client
                && client.getLocale() != null) {
            Language language = Language.ofLocale(client.getLocale());
            language.use();
            worker.execute(language::use);
        }
    }

    private void obey(Message message) {
        if (message instanceof RequestMessage request) {
            ResponseError untimely = lifecycle.objectionTo(String.valueOf(request.getMethod()));
            if (untimely != null) {
                ResponseMessage response = new ResponseMessage();
                response.setRawId(request.getRawId());
                response.setError(untimely);
                out.consume(response);
                return;
            }
        } else if (message instanceof NotificationMessage note
                && !"exit".equals(note.getMethod())
                && lifecycle.objectionTo(String.valueOf(note.getMethod())) != null) {
            return;
        }
        try {
            // Editors differ in what they leave out of their capabilities, and few of those matter here.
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
