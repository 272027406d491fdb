package dolduk.app.protocol;

import java.io.InputStream;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.lsp4j.jsonrpc.MessageIssueHandler;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;
import org.eclipse.lsp4j.jsonrpc.json.StreamMessageProducer;

/** Reads framed messages, and continues after a malformed one. It also turns off LSP4J's logging. */
public final class MessageReader extends StreamMessageProducer {
    /**
     * Matches a length of at most seven digits. No real request has 10 MB, so a greater length is treated as corrupt.
     */
    private static final Pattern LENGTH = Pattern.compile("(?i)Content-Length: *(\\d{1,7})\\s*$");

    /** The logger is kept in a field because it would lose its level if it were garbage-collected. */
    private final Logger libraryLog = Logger.getLogger("org.eclipse.lsp4j");

    private final Runnable onSkip;

    /**
     * Creates a reader, which does nothing until {@link #listen} is called.
     *
     * @param unreadable receives each message whose body is invalid
     * @param onSkip runs for each piece of input that is not even framed as a message
     */
    public MessageReader(InputStream in, MessageJsonHandler json, MessageIssueHandler unreadable, Runnable onSkip) {
        super(in, json, unreadable);
        this.onSkip = onSkip;
        libraryLog.setLevel(Level.OFF);
    }

    /**
     * Looks for the length at the end of the line, because after a bad header the skipped body is read as the start of
     * the next line.
     */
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
