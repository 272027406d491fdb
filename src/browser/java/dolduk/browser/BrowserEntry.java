package dolduk.browser;

import dolduk.app.web.playground.PlaygroundService;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSExport;

/** The playground's web worker calls the interpreter through these methods. */
public final class BrowserEntry {
    private static final List<PlaygroundService> SERVICE = new ArrayList<>();

    private BrowserEntry() {}

    @JSExport
    public static void start(String library) {
        SERVICE.add(new PlaygroundService(library, known -> report(known)));
    }

    @JSExport
    public static String answer(String request) {
        return SERVICE.get(0).answer(request);
    }

    @JSBody(params = "known", script = "postMessage({ progress: known });")
    private static native void report(String known);
}
