package dolduk.app.web.page;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.util.List;

/** Starts one more worker in an open playground, so that a test can send requests straight to the interpreter. */
final class BareWorker {
    private static final String START = """
            (async () => {
              const data = JSON.parse(document.getElementById('data').textContent);
              const zipped = new Blob([Uint8Array.from(atob(data.interpreter), c => c.charCodeAt(0))]);
              const wasm = await new Response(zipped.stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
              const worker = new Worker(URL.createObjectURL(new Blob([data.worker])));
              worker.postMessage({wasm, library: JSON.stringify(data.library), resources: data.resources});
              window.ask = request => new Promise(done => {
                worker.onmessage = ({data}) => data.progress || done(data.reply ?? JSON.stringify(data));
                worker.postMessage(request);
              });
            })()""";

    private final Browser browser;

    BareWorker(Browser browser) throws IOException {
        this.browser = browser;
        browser.evaluate(START);
    }

    List<JsonObject> ask(List<String> requests) throws IOException {
        String script =
                "(async () => { const all = []; for (const each of %s) all.push(await ask(each)); return all; })()";
        return browser.evaluate(script.formatted(new Gson().toJson(requests))).getAsJsonArray().asList().stream()
                .map(reply -> JsonParser.parseString(reply.getAsString()).getAsJsonObject())
                .toList();
    }
}
