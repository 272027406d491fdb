package dolduk.app.dap;

import static dolduk.diagnostic.text.Messages.tr;
import static java.nio.charset.StandardCharsets.UTF_8;

import dolduk.app.report.debug.TraceText;
import dolduk.debug.step.View;
import dolduk.debug.trace.Jump;
import dolduk.diagnostic.Plural;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import org.eclipse.lsp4j.debug.OutputEventArguments;
import org.eclipse.lsp4j.debug.OutputEventArgumentsCategory;

/**
 * Collects the shell's output, and the {@code goto} jumps that a run takes, for the client's console. It keeps a
 * limited amount of each.
 */
final class ClientOutput extends OutputStream {
    private static final int MOST_BYTES = 1 << 20;
    private static final int JUMPS_KEPT = 1000;

    private final DebugClient client;
    private final ClientPlaces places;
    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private final Deque<Jump> jumps = new ArrayDeque<>();
    private long jumpsDropped;

    ClientOutput(DebugClient client, ClientPlaces places) {
        this.client = client;
        this.places = places;
    }

    @Override
    public void write(int oneByte) {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int length) {
        printed.write(bytes, from, Math.min(length, MOST_BYTES - printed.size()));
    }

    /** Returns and clears what the shell has printed since the last call. */
    String takePrinted() {
        String text = printed.toString(UTF_8)
                + (printed.size() == MOST_BYTES ? "\n" + tr("… and more than 1 MB in all") : "");
        printed.reset();
        return text.stripTrailing();
    }

    void jumped(Jump jump) {
        jumps.add(jump);
        if (jumps.size() > JUMPS_KEPT) {
            jumps.remove();
            jumpsDropped++;
        }
    }

    /** Sends the latest jumps, each with a link to its line. */
    void sendJumps(View view) {
        if (jumpsDropped > 0) {
            send(OutputEventArgumentsCategory.CONSOLE, "… " + Plural.of(jumpsDropped, "earlier jump"));
        }
        TraceText words = new TraceText(view.setup(), view.source());
        for (Jump jump : jumps) {
            OutputEventArguments event = event(OutputEventArgumentsCategory.CONSOLE, words.jump(jump));
            event.setSource(places.source(jump.from().source()));
            event.setLine(places.line(jump.from().line()));
            client.output(event);
        }
        jumps.clear();
        jumpsDropped = 0;
    }

    /** Sends lines, unless the text is empty. */
    void send(String category, String text) {
        if (!text.isEmpty()) {
            client.output(event(category, text));
        }
    }

    private static OutputEventArguments event(String category, String text) {
        OutputEventArguments event = new OutputEventArguments();
        event.setCategory(category);
        event.setOutput(text + "\n");
        return event;
    }
}
