package dolduk.app.lsp;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** An LSP client written without LSP4J. It fails on any byte from the server that is not part of a message. */
public final class LspClient {
    private static final Gson GSON = new Gson();

    private final InputStream in;
    private final OutputStream out;
    private final Map<String, JsonArray> diagnostics = new HashMap<>();
    private int lastId;

    public LspClient(InputStream fromServer, OutputStream toServer) {
        this.in = new BufferedInputStream(fromServer);
        this.out = toServer;
    }

    public void open(String uri, String text) throws IOException {
        tell(
                "textDocument/didOpen",
                Map.of("textDocument", Map.of("uri", uri, "languageId", "dolduk", "version", 0, "text", text)));
    }

    /** Replaces the text, and waits for its diagnostics. */
    public JsonArray change(String uri, String text) throws IOException {
        int version = ++lastId;
        tell(
                "textDocument/didChange",
                Map.of(
                        "textDocument",
                        Map.of("uri", uri, "version", version),
                        "contentChanges",
                        List.of(Map.of("text", text))));
        while (true) {
            JsonObject params = receive().getAsJsonObject("params");
            if (params != null && params.has("version") && params.get("version").getAsInt() == version) {
                return params.getAsJsonArray("diagnostics");
            }
        }
    }

    /** Returns the diagnostics that are current once the server has handled everything sent so far. */
    JsonArray diagnostics(String uri) throws IOException {
        ask("dolduk/nothing", Map.of());
        ask("dolduk/nothing", Map.of());
        return Objects.requireNonNull(diagnostics.get(uri));
    }

    /**
     * Sends a request about a position, and returns the response. The parameters include the extra fields of every such
     * method.
     */
    public JsonObject at(String method, String uri, int line, int character, String newName) throws IOException {
        Map<String, Integer> place = Map.of("line", line, "character", character);
        return ask(
                "textDocument/" + method,
                Map.of(
                        "textDocument", Map.of("uri", uri),
                        "position", place,
                        "range", Map.of("start", place, "end", place),
                        "context", Map.of("includeDeclaration", true, "diagnostics", List.of(), "triggerKind", 1),
                        "options", Map.of("tabSize", 8, "insertSpaces", false),
                        "newName", newName));
    }

    public JsonObject ask(String method, Object params) throws IOException {
        int id = ++lastId;
        send(GSON.toJson(Map.of("jsonrpc", "2.0", "id", id, "method", method, "params", params)));
        while (true) {
            JsonObject message = receive();
            if (!message.has("method") && String.valueOf(message.get("id")).equals(String.valueOf(id))) {
                return message;
            }
        }
    }

    public void tell(String method, Object params) throws IOException {
        send(GSON.toJson(Map.of("jsonrpc", "2.0", "method", method, "params", params)));
    }

    void send(String body) throws IOException {
        sendUnframed("Content-Length: " + body.getBytes(UTF_8).length + "\r\n\r\n" + body);
    }

    void sendUnframed(String text) throws IOException {
        out.write(text.getBytes(UTF_8));
        out.flush();
    }

    private JsonObject receive() throws IOException {
        StringBuilder header = new StringBuilder();
        while (!header.toString().endsWith("\r\n\r\n")) {
            int next = in.read();
            if (next < 0) {
                throw new EOFException("the server has gone");
            }
            header.append((char) next);
        }
        int length = Integer.parseInt(header.toString()
                .replaceFirst("^Content-Length: (\\d+)\r\n\r\n$", "$1")
                .strip());
        JsonObject message =
                JsonParser.parseString(new String(in.readNBytes(length), UTF_8)).getAsJsonObject();
        JsonElement method = message.get("method");
        if (method != null && method.getAsString().equals("textDocument/publishDiagnostics")) {
            JsonObject params = message.getAsJsonObject("params");
            diagnostics.put(params.get("uri").getAsString(), params.getAsJsonArray("diagnostics"));
        }
        return message;
    }
}
