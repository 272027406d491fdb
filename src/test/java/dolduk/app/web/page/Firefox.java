package dolduk.app.web.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dolduk.Installed;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;

/** Drives one tab of a headless Firefox through WebDriver BiDi, one command at a time. */
final class Firefox implements Tab, WebSocket.Listener, AutoCloseable {
    private static final String LISTENING = "WebDriver BiDi listening on ";

    private final Process process;
    private final StringBuilder received = new StringBuilder();
    private volatile CompletableFuture<String> reply;
    private WebSocket socket;
    private String context;

    static Optional<Path> installed() {
        return Installed.find("firefox-esr").or(() -> Installed.find("firefox"));
    }

    Firefox(Path firefox, Path profile) throws IOException {
        // Without a name service, Firefox cannot call home during a test.
        Files.writeString(profile.resolve("user.js"), "user_pref(\"network.dns.disabled\", true);\n");
        process = new ProcessBuilder(
                        firefox.toString(),
                        "--headless",
                        "--no-remote",
                        "--profile",
                        profile.toString(),
                        "--remote-debugging-port",
                        "0")
                .redirectErrorStream(true)
                .start();
    }

    /** Waits until Firefox has started, and takes over its first tab. */
    void connect() {
        String line = process.inputReader(UTF_8)
                .lines()
                .filter(each -> each.startsWith(LISTENING))
                .findFirst()
                .orElseThrow();
        URI address = URI.create(line.substring(LISTENING.length()).strip() + "/session");
        socket = HttpClient.newHttpClient()
                .newWebSocketBuilder()
                .buildAsync(address, this)
                .join();
        send("session.new", Map.of("capabilities", Map.of()));
        context = send("browsingContext.create", Map.of("type", "tab"))
                .get("context")
                .getAsString();
    }

    @Override
    public void open(String address) {
        send("browsingContext.navigate", Map.of("context", context, "url", address, "wait", "complete"));
    }

    @Override
    public JsonElement evaluate(String script) {
        String asJson = "Promise.resolve(%s).then(JSON.stringify)".formatted(script);
        JsonObject done = send(
                "script.evaluate",
                Map.of("expression", asJson, "target", Map.of("context", context), "awaitPromise", true));
        if (done.has("exceptionDetails")) {
            throw new AssertionError(script + " threw " + done.get("exceptionDetails"));
        }
        return JsonParser.parseString(
                done.getAsJsonObject("result").get("value").getAsString());
    }

    @Override
    public void click(String selector) throws IOException {
        double[] place = middleOf(selector);
        List<Object> steps = List.of(
                Map.of("type", "pointerMove", "x", (int) place[0], "y", (int) place[1]),
                Map.of("type", "pointerDown", "button", 0),
                Map.of("type", "pointerUp", "button", 0));
        send(
                "input.performActions",
                Map.of(
                        "context",
                        context,
                        "actions",
                        List.of(Map.of("type", "pointer", "id", "mouse", "actions", steps))));
    }

    private JsonObject send(String method, Map<String, Object> parameters) {
        reply = new CompletableFuture<>();
        socket.sendText(new Gson().toJson(Map.of("id", 1, "method", method, "params", parameters)), true)
                .join();
        JsonObject answer = JsonParser.parseString(
                        reply.orTimeout(90, TimeUnit.SECONDS).join())
                .getAsJsonObject();
        if (answer.has("error")) {
            throw new AssertionError(method + " failed: " + answer);
        }
        return answer.getAsJsonObject("result");
    }

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
        received.append(part);
        if (last) {
            reply.complete(received.toString());
            received.setLength(0);
        }
        from.request(1);
        return null;
    }

    /** Firefox and its child processes must have ended before its profile can be deleted. */
    @Override
    public void close() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().onExit().join();
    }
}
