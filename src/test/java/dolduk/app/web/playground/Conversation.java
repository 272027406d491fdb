package dolduk.app.web.playground;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;

/** Asks a {@link PlaygroundService} on this JVM as the page does, and keeps what was said. */
public final class Conversation {
    public record Exchange(String request, JsonObject reply) {}

    private static final Gson GSON = new Gson();
    private static final Map<String, String> LIBRARY = PlaygroundPage.library();

    private final List<Exchange> exchanges = new ArrayList<>();
    private final PlaygroundService service = new PlaygroundService(GSON.toJson(LIBRARY), known -> {});

    public static Work shipped(String name, String board) {
        return new Work(name + ".rule", LIBRARY.get(name), Map.of(), board, Map.of(), null, "", 0, Map.of());
    }

    public static Work of(String source) {
        return new Work("mine.rule", source, Map.of(), "", Map.of(), null, "", 0, Map.of());
    }

    /** Builds a request. The further arguments alternate between a field's name and its value. */
    public static String request(String ask, Object... fields) {
        JsonObject request = new JsonObject();
        request.addProperty("ask", ask);
        for (int i = 0; i < fields.length; i += 2) {
            request.add((String) fields[i], GSON.toJsonTree(fields[i + 1]));
        }
        return request.toString();
    }

    public JsonObject ask(String ask, Object... fields) {
        String request = request(ask, fields);
        JsonObject reply = JsonParser.parseString(service.answer(request)).getAsJsonObject();
        exchanges.add(new Exchange(request, reply));
        return reply;
    }

    /** Reads a record, and opens it if that succeeds. */
    public JsonObject read(Work work, String name, byte[] bytes) {
        JsonObject read = ask(
                "read", "work", work, "name", name, "bytes", Base64.getEncoder().encodeToString(bytes));
        return read.has("work") ? ask("open", "work", read.get("work")) : read;
    }

    public List<Exchange> exchanges() {
        return exchanges;
    }
}
