package dolduk.app.protocol;

import java.io.InputStream;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.lsp4j.jsonrpc.MessageIssueHandler;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;
import org.eclipse.lsp4j.jsonrpc.json.StreamMessageProducer;

/** Reads framed messages, and goes on past one that is malformed. It also silences the library's log. */
public final class MessageReader extends StreamMessageProducer {
    /** No request has 10 MB, so a greater length is not believed. */
    private static final Pattern LENGTH = Pattern.compile("(?i)Content-Length: *(\\d{1,7})\\s*$");

    /** Held, since a logger that nothing refers to forgets its level. */
    private final Logger libraryLog = Logger.getLogger("org.eclipse.lsp4j");

    private final Runnable onSkip;

    /**
     * A reader that starts when it is told to listen.
     *
     * @param unreadable given each message whose body is at fault
     * @param onSkip run for each that is not even framed as one
     */
    public MessageReader(InputStream in, MessageJsonHandler json, MessageIssueHandler unreadable, Runnable onSkip) {
        super(in, json, unreadable);
        this.onSkip = onSkip;
        libraryLog.setLevel(Level.OFF);
    }

    /** The body after a bad header is read as the start of the next line, so the length is looked for at a line's end. */
    @Override
    protected void parseHeader(String line, Headers headers) {
        Matcher length = LENGTH.matcher(line);
        if (length.find()) {
            super.parseHeader("Content-Length: " + length.group(1), headers);
        }
    }

    @Override
    protected void fireError(Throwable error) {
        onSkip.run();
    }
}
