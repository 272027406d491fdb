package dolduk.app.web.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dolduk.Installed;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/**
 * Drives one tab of a headless Chromium through its DevTools protocol, over a pipe, with real key and pointer events.
 */
final class Browser implements Tab {
    private static final Gson GSON = new Gson();
    private static final Map<String, Integer> KEY_CODES = Map.of(
            "Tab",
            9,
            "Enter",
            13,
            "Escape",
            27,
            "PageUp",
            33,
            "End",
            35,
            "Home",
            36,
            "ArrowLeft",
            37,
            "ArrowUp",
            38,
            "ArrowRight",
            39,
            "ArrowDown",
            40);

    private final Process process;
    private final List<JsonObject> events = new ArrayList<>();
    private String session;
    private int lastId;

    static Optional<Path> installed() {
        return Installed.find("chromium").or(() -> Installed.find("chromium-browser"));
    }

    Browser(Path chromium, Path profile) throws IOException {
        // The protocol runs on descriptors 3 and 4, which only a shell can give to a child of Java.
        List<String> command = new ArrayList<>(List.of("sh", "-c", "exec \"$0\" \"$@\" 3<&0 4>&1 </dev/null >&2"));
        command.addAll(List.of(
                chromium.toString(),
                "--headless",
                "--remote-debugging-pipe",
                "--user-data-dir=" + profile,
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "about:blank"));
        if (System.getProperty("user.name").equals("root")) {
            command.add("--no-sandbox");
        }
        process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        String tab = send("Target.createTarget", Map.of("url", "about:blank"))
                .get("targetId")
                .getAsString();
        session = send("Target.attachToTarget", Map.of("targetId", tab, "flatten", true))
                .get("sessionId")
                .getAsString();
        for (String domain : List.of("Page", "Runtime", "Log", "Network")) {
            send(domain + ".enable", Map.of());
        }
        send("Emulation.setFocusEmulationEnabled", Map.of("enabled", true));
    }

    void resize(int width, int height) throws IOException {
        send(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    }

    void speak(String language) throws IOException {
        send("Emulation.setUserAgentOverride", Map.of("userAgent", "Chromium", "acceptLanguage", language));
    }

    void prefer(String scheme) throws IOException {
        send(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
    }

    @Override
    public void open(String address) throws IOException {
        moveTo(0, 0);
        events.clear();
        send("Page.navigate", Map.of("url", address));
        while (eventsNamed("Page.loadEventFired").isEmpty()) {
            events.add(receive());
        }
    }

    /** Returns the addresses that the open page has asked for, its own included. */
    List<String> requests() {
        return eventsNamed("Network.requestWillBeSent").stream()
                .map(event -> event.getAsJsonObject("request").get("url").getAsString())
                .toList();
    }

    /** Returns the exceptions that the open page has thrown, and the errors that the browser has logged about it. */
    List<JsonObject> complaints() {
        List<JsonObject> complaints = new ArrayList<>(eventsNamed("Runtime.exceptionThrown"));
        complaints.addAll(eventsNamed("Log.entryAdded"));
        return complaints;
    }

    private List<JsonObject> eventsNamed(String name) {
        return events.stream()
                .filter(event -> event.get("method").getAsString().equals(name))
                .map(event -> event.getAsJsonObject("params"))
                .toList();
    }

    @Override
    public JsonElement evaluate(String script) throws IOException {
        JsonObject reply =
                send("Runtime.evaluate", Map.of("expression", script, "returnByValue", true, "awaitPromise", true));
        if (reply.has("exceptionDetails")) {
            throw new AssertionError(script + " threw " + reply.get("exceptionDetails"));
        }
        return reply.getAsJsonObject("result").get("value");
    }

    /**
     * Evaluates the expression for each visible element {@code e} that the selector matches, and returns the values as
     * text.
     */
    List<String> each(String selector, String expression) throws IOException {
        String script = "[...document.querySelectorAll(%s)].filter(e => !e.closest('[hidden]')).map(e => String(%s))";
        return evaluate(script.formatted(GSON.toJson(selector), expression)).getAsJsonArray().asList().stream()
                .map(JsonElement::getAsString)
                .toList();
    }

    /** Returns the text of every visible element that the selector matches, one on each line. */
    String text(String selector) throws IOException {
        return String.join("\n", each(selector, "e.textContent"));
    }

    void press(String key) throws IOException {
        String text = key.equals("Enter") ? "\r" : "";
        for (String type : List.of("keyDown", "keyUp")) {
            send(
                    "Input.dispatchKeyEvent",
                    Map.of("type", type, "key", key, "text", text, "windowsVirtualKeyCode", KEY_CODES.get(key)));
        }
    }

    void pressWithControl(String letter) throws IOException {
        for (String type : List.of("rawKeyDown", "keyUp")) {
            send("Input.dispatchKeyEvent", Map.of("type", type, "key", letter, "modifiers", 2));
        }
    }

    /** Inserts text into the focused element, as typing or pasting would. */
    void type(String text) throws IOException {
        send("Input.insertText", Map.of("text", text));
    }

    /** Chooses these files in the file input that the selector matches. */
    void choose(String selector, List<Path> files) throws IOException {
        String input = send(
                        "Runtime.evaluate",
                        Map.of("expression", "document.querySelector(" + GSON.toJson(selector) + ")"))
                .getAsJsonObject("result")
                .get("objectId")
                .getAsString();
        send(
                "DOM.setFileInputFiles",
                Map.of(
                        "objectId",
                        input,
                        "files",
                        files.stream().map(Path::toString).toList()));
    }

    /**
     * Runs a script in every page that is opened from now on, before the page's own. It returns the id with which
     * {@link #forget} removes the script.
     */
    String prepare(String script) throws IOException {
        return send("Page.addScriptToEvaluateOnNewDocument", Map.of("source", script))
                .get("identifier")
                .getAsString();
    }

    void forget(String prepared) throws IOException {
        send("Page.removeScriptToEvaluateOnNewDocument", Map.of("identifier", prepared));
    }

    /**
     * Moves the pointer to the middle of the first element that the selector matches, and returns those coordinates.
     */
    double[] pointAt(String selector) throws IOException {
        double[] place = middleOf(selector);
        moveTo(place[0], place[1]);
        return place;
    }

    @Override
    public void click(String selector) throws IOException {
        double[] place = pointAt(selector);
        for (String type : List.of("mousePressed", "mouseReleased")) {
            send(
                    "Input.dispatchMouseEvent",
                    Map.of("type", type, "x", place[0], "y", place[1], "button", "left", "clickCount", 1));
        }
    }

    /** Drags a finger from the middle of one element to the middle of another. */
    void swipe(String from, String to) throws IOException {
        double[] end = middleOf(to);
        touch("touchStart", middleOf(from));
        touch("touchMove", end);
        send("Input.dispatchTouchEvent", Map.of("type", "touchEnd", "touchPoints", List.of()));
    }

    private void touch(String type, double[] place) throws IOException {
        send(
                "Input.dispatchTouchEvent",
                Map.of("type", type, "touchPoints", List.of(Map.of("x", place[0], "y", place[1]))));
    }

    private void moveTo(double x, double y) throws IOException {
        send("Input.dispatchMouseEvent", Map.of("type", "mouseMoved", "x", x, "y", y));
    }

    private JsonObject send(String method, Map<String, Object> parameters) throws IOException {
        JsonObject message = new JsonObject();
        message.addProperty("id", ++lastId);
        message.addProperty("method", method);
        message.addProperty("sessionId", session);
        message.add("params", GSON.toJsonTree(parameters));
        process.getOutputStream().write((GSON.toJson(message) + "\0").getBytes(UTF_8));
        process.getOutputStream().flush();
        JsonObject reply = receive();
        for (; !reply.has("id"); reply = receive()) {
            events.add(reply);
        }
        if (reply.has("error")) {
            throw new AssertionError(method + " failed: " + reply.get("error"));
        }
        return reply.getAsJsonObject("result");
    }

    private JsonObject receive() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (int next; (next = process.getInputStream().read()) != 0; ) {
            if (next < 0) {
                throw new IOException("Chromium has quit");
            }
            bytes.write(next);
        }
        return JsonParser.parseString(bytes.toString(UTF_8)).getAsJsonObject();
    }

    /**
     * Chromium quits when its pipe closes. Its child processes must have ended too before its profile can be deleted.
     */
    void quit() throws IOException, InterruptedException {
        List<ProcessHandle> helpers = process.descendants().toList();
        process.getOutputStream().close();
        if (!process.waitFor(20, TimeUnit.SECONDS)) {
            process.destroyForcibly();
        }
        helpers.forEach(ProcessHandle::destroyForcibly);
    }
}
