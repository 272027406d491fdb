package dolduk.diagnostic;

import static dolduk.diagnostic.text.Messages.tr;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.UniversalDetector;

/** Turns a file's bytes into text. Encodings are passed by name, because the browser build lacks most of Java's charsets. */
public final class Encodings {
    private static final byte ESCAPE = 0x1B;

    private Encodings() {}

    /** Asks juniversalchardet for the encoding of these bytes, and returns the name of the charset that reads them. */
    public static String detect(byte[] bytes) {
        UniversalDetector detector = new UniversalDetector();
        detector.handleData(withoutEscapes(bytes));
        detector.dataEnd();
        String name = Objects.requireNonNullElse(detector.getDetectedCharset(), "");
        return switch (name) {
            case "US-ASCII", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE", "GB18030", "BIG5" -> name;
            case "SHIFT_JIS" -> "windows-31j";
            // The library misreports short Korean texts as WINDOWS-1252, and never reports CP949, the superset of
            // EUC-KR that Korean Windows writes.
            case "EUC-KR", "WINDOWS-1252", "" -> "x-windows-949";
            // The library mistakes some short UTF-8 texts for Cyrillic, Greek or Thai code pages.
            default -> "UTF-8";
        };
    }

    /**
     * Replaces each escape character by a space, because the detection library assumes that UTF-8 text never contains
     * one.
     */
    private static byte[] withoutEscapes(byte[] bytes) {
        byte[] plain = bytes;
        for (int i = 0; i < bytes.length; i++) {
            if (bytes[i] == ESCAPE) {
                plain = plain == bytes ? bytes.clone() : plain;
                plain[i] = ' ';
            }
        }
        return plain;
    }

    /** Decodes in the detected encoding, and drops a byte-order mark. A byte that does not decode becomes U+FFFD. */
    public static String text(byte[] bytes) {
        String text = decode(bytes, detect(bytes));
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    /**
     * Decodes a program or a file of its test cases. A byte that does not decode is an error.
     *
     * @param given the value of {@code --encoding}, or null. It is ignored for a file in ASCII or Unicode, since one
     *     flag serves both a program and the records that it reads.
     */
    public static Source source(String name, byte[] bytes, @Nullable Charset given) {
        String detected = detect(bytes);
        boolean isUnicode = (detected.startsWith("UTF") || detected.equals("US-ASCII")) && fits(bytes, detected);
        return given == null || isUnicode
                ? new Source(name, exactly(name, bytes, detected), detected)
                : new Source(name, exactly(name, bytes, given.name()));
    }

    /** Decodes in that encoding, and keeps a byte-order mark. A byte that does not decode is an error at its place. */
    public static String exactly(String name, byte[] bytes, String encoding) {
        String text = decode(bytes, encoding);
        if (fits(bytes, encoding)) {
            return text;
        }
        Source source = new Source(name, text);
        int fault = source.text().indexOf('\uFFFD');
        throw new UserError(
                source.span(fault, fault + 1),
                tr("the file cannot be read as {0}", encoding),
                tr("name its encoding with --encoding, or save it as UTF-8"));
    }

    /** Decodes in that encoding. A byte that does not decode becomes U+FFFD. */
    public static String decode(byte[] bytes, String encoding) {
        return new String(bytes, Charset.forName(encoding));
    }

    /** Whether every byte decodes in that encoding. It is false for a name that Java does not know. */
    public static boolean fits(byte[] bytes, String encoding) {
        try {
            Charset.forName(encoding).newDecoder().decode(ByteBuffer.wrap(bytes));
            return true;
        } catch (CharacterCodingException | IllegalArgumentException wrongOrUnknown) {
            return false;
        }
    }
}
