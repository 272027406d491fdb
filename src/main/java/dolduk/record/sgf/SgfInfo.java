package dolduk.record.sgf;

import dolduk.diagnostic.Encodings;
import dolduk.record.GameInfo;
import dolduk.record.sgf.SgfScanner.Value;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Supplies the players, event, result and comments of one SGF game. They are decoded only on demand, since a replay
 * does not need them.
 */
final class SgfInfo implements Supplier<GameInfo> {
    /** This byte separates the values while they are decoded together. No supported encoding uses it inside a character. */
    private static final char SEPARATOR = 0x1E;

    private final SgfText text;
    private final List<Value> remarks;
    private final List<Value> entries;

    /**
     * Creates the information of one game.
     *
     * @param remarks the game's text values, such as names and comments
     * @param entries the first value of each move or setup, which is used to find the move that a comment belongs to
     */
    SgfInfo(SgfText text, List<Value> remarks, List<Value> entries) {
        this.text = text;
        this.remarks = remarks;
        this.entries = entries;
    }

    /** Returns the decoded text of one of the values in {@link #remarks}. */
    String valueOf(Value remark) {
        return unescaped(decodeAll().split(String.valueOf(SEPARATOR), -1)[remarks.indexOf(remark)]);
    }

    @Override
    public GameInfo get() {
        String[] decoded = decodeAll().split(String.valueOf(SEPARATOR), -1);
        Map<SgfProperty, String> facts = new EnumMap<>(SgfProperty.class);
        Map<Integer, StringBuilder> gathered = new HashMap<>();
        int before = 0;
        for (int i = 0; i < remarks.size(); i++) {
            Value remark = remarks.get(i);
            String words = unescaped(decoded[i]).strip();
            while (before < entries.size() && entries.get(before).node() <= remark.node()) {
                before++;
            }
            if (words.isEmpty()) {
                continue;
            }
            if (remark.property() == SgfProperty.C || remark.property() == SgfProperty.GC) {
                StringBuilder comment = gathered.computeIfAbsent(before, unused -> new StringBuilder());
                comment.append(comment.isEmpty() ? "" : "\n").append(words);
            } else {
                facts.putIfAbsent(remark.property(), words.replaceAll("\\s+", " "));
            }
        }
        Map<Integer, String> comments = new HashMap<>();
        gathered.forEach((place, comment) -> comments.put(place, comment.toString()));
        return new GameInfo(
                (facts.getOrDefault(SgfProperty.PB, "") + " " + facts.getOrDefault(SgfProperty.BR, "")).strip(),
                (facts.getOrDefault(SgfProperty.PW, "") + " " + facts.getOrDefault(SgfProperty.WR, "")).strip(),
                facts.getOrDefault(SgfProperty.EV, facts.getOrDefault(SgfProperty.GN, "")),
                facts.getOrDefault(SgfProperty.DT, ""),
                facts.getOrDefault(SgfProperty.RE, ""),
                comments);
    }

    /**
     * Decodes all the values together, since one name is too short to detect an encoding from. Valid UTF-8 is read as
     * UTF-8 whatever the {@code CA} (charset) property says.
     */
    private String decodeAll() {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        String declared = "";
        for (Value remark : remarks) {
            for (int i = remark.start(); i < remark.end(); i++) {
                all.write(text.at(i) == SEPARATOR || text.at(i) == 0 ? ' ' : text.at(i));
            }
            all.write(SEPARATOR);
            declared = remark.property() == SgfProperty.CA ? text.ascii(remark.start(), remark.end()) : declared;
        }
        byte[] bytes = all.toByteArray();
        String encoding = Encodings.fits(bytes, "UTF-8")
                ? "UTF-8"
                : Encodings.fits(bytes, declared) ? declared : Encodings.detect(bytes);
        String decoded = Encodings.decode(bytes, encoding);
        // If the decoding went wrong, SGF's default of ISO-8859-1 is used. A wrong CA (charset) such as UTF-16 may
        // decode without error, but loses the separators.
        return Encodings.fits(bytes, encoding) && keepsSeparators(decoded)
                ? decoded
                : new String(bytes, StandardCharsets.ISO_8859_1);
    }

    private boolean keepsSeparators(String decoded) {
        return decoded.chars().filter(letter -> letter == SEPARATOR).count() == remarks.size();
    }

    /** Removes SGF's escapes. A backslash protects the next character, and one before a line ending joins the two lines. */
    private static String unescaped(String written) {
        return written.replaceAll("\r\n|\n\r|\r", "\n").replaceAll("(?s)\\\\(?:\n|(.))", "$1");
    }
}
