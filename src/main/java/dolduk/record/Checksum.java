package dolduk.record;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;

/**
 * The checksum near the top of a file that Dolduk writes. It shows whether anybody has changed the file since. Each
 * constant is a way of putting it where the readers of a format will skip it.
 */
public enum Checksum {
    SGF("CA\\[UTF-8\\]", "XC[", "]"),
    /** PDN and PGN have it after the seven tags that must come first. */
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

    /** Line endings do not count, because Git may convert them. */
    private static String of(String text) {
        CRC32 crc = new CRC32();
        crc.update(text.replace("\r", "").getBytes(UTF_8));
        return Long.toHexString(crc.getValue() | 1L << 32).substring(1);
    }
}
