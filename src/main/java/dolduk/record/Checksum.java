package dolduk.record;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;

/**
 * Dolduk puts a checksum near the top of each file that it writes, to detect later whether anybody has changed the
 * file. Each constant embeds the checksum in one format, in a place that the format's readers skip.
 */
public enum Checksum {
    SGF("CA\\[UTF-8\\]", "XC[", "]"),
    /** In PDN and PGN the checksum is a tag, which follows the seven tags that must come first. */
    TAG("\n\\[Result .*\n", "[Generator \"", "\"]\n"),
    MOVE_LIST("", "# ", "\n"),
    HTML("\n", "<!-- ", " -->\n");

    @SuppressWarnings("Untranslated") // The label is part of the file formats.
    private static final String LABEL = "Dolduk checksum ";

    private static final Pattern VALUE = Pattern.compile(LABEL + "([0-9a-f]{8})");

    /** The checksum goes after the first match of this regular expression. */
    private final String anchor;

    private final String open;
    private final String close;

    Checksum(String anchor, String open, String close) {
        this.anchor = anchor;
        this.open = open;
        this.close = close;
    }

    /** Returns the text with its checksum in it. */
    public String addTo(String text) {
        Matcher place = Pattern.compile(anchor).matcher(text);
        int at = place.find() ? place.end() : 0;
        String head = text.substring(0, at) + open + LABEL;
        String tail = close + text.substring(at);
        return head + of(head + tail) + tail;
    }

    /** Tells whether the text has a checksum that still matches it. */
    static boolean holdsFor(String text) {
        Matcher value = VALUE.matcher(text);
        return value.find()
                && value.group(1).equals(of(text.substring(0, value.start(1)) + text.substring(value.end())));
    }

    /** Computes the checksum. Carriage returns are ignored, because Git may convert line endings. */
    private static String of(String text) {
        CRC32 crc = new CRC32();
        crc.update(text.replace("\r", "").getBytes(UTF_8));
        return Long.toHexString(crc.getValue() | 1L << 32).substring(1);
    }
}
