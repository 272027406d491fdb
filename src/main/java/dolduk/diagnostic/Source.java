package dolduk.diagnostic;

import dolduk.Internal;
import java.util.Arrays;

/** A named text. Every line ending reads as {@code \n}, and a byte-order mark is dropped. */
public final class Source {
    private final String name;
    private final String text;
    private final String detectedEncoding;
    private final int[] lineStarts;

    @Internal
    public Source(String name, String text) {
        this(name, text, "");
    }

    /**
     * Makes the source of a file.
     *
     * @param detectedEncoding the file's detected encoding, which error hints mention; empty if none was detected
     */
    @Internal
    public Source(String name, String text, String detectedEncoding) {
        this.name = name;
        this.detectedEncoding = detectedEncoding;
        this.text = (text.startsWith("\uFEFF") ? text.substring(1) : text)
                .replace("\r\n", "\n")
                .replace('\r', '\n');
        this.lineStarts = lineStarts(this.text);
    }

    private static int[] lineStarts(String text) {
        int[] starts = new int[16];
        int count = 1;
        for (int end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) {
            if (count == starts.length) {
                starts = Arrays.copyOf(starts, count * 2);
            }
            starts[count++] = end + 1;
        }
        return Arrays.copyOf(starts, count);
    }

    /**
     * Returns the line ending of a text's first line, or {@code \n} if it has none. Code that rewrites a file uses this
     * to keep its style.
     */
    @Internal
    public static String lineEnding(String text) {
        int feed = text.indexOf('\n');
        int carriage = text.indexOf('\r');
        return carriage < 0 || (feed >= 0 && feed < carriage) ? "\n" : feed == carriage + 1 ? "\r\n" : "\r";
    }

    public String name() {
        return name;
    }

    public String text() {
        return text;
    }

    /** Returns the encoding that was detected for the file, or an empty text if none was. */
    @Internal
    public String detectedEncoding() {
        return detectedEncoding;
    }

    public int lineCount() {
        return lineStarts.length;
    }

    /** Returns the number of the last line, not counting the empty one after a final line ending. */
    @Internal
    public int lastLine() {
        return lineCount() - (text.endsWith("\n") ? 1 : 0);
    }

    /** Returns the number, counted from 1, of the line that holds this offset. */
    @Internal
    public int lineAt(int offset) {
        int found = Arrays.binarySearch(lineStarts, offset);
        return found >= 0 ? found + 1 : -found - 1;
    }

    @Internal
    public int lineStart(int line) {
        return lineStarts[line - 1];
    }

    /** Returns a line's text without its ending. Lines are counted from 1. */
    public String line(int line) {
        return text.substring(lineStart(line), line < lineStarts.length ? lineStarts[line] - 1 : text.length());
    }

    @Internal
    public Span span(int start, int end) {
        return new Span(this, start, end);
    }
}
