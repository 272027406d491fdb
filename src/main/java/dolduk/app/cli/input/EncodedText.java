package dolduk.app.cli.input;

import static dolduk.diagnostic.text.Messages.tr;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dolduk.diagnostic.Encodings;
import dolduk.diagnostic.UserError;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A file's text with its encoding, so that it can be written back byte for byte.
 *
 * @param text the text, including the file's byte-order mark if it has one */
public record EncodedText(String name, String text, Charset charset) {
    /**
     * Decodes a file, and fails if writing the text back would not give the same bytes.
     *
     * @param given the value of {@code --encoding}, or null to detect the encoding
     */
    public static EncodedText of(String name, byte[] bytes, @Nullable Charset given) {
        Charset charset = given != null ? given : Charset.forName(Encodings.detect(bytes));
        charset = charset.equals(US_ASCII) ? UTF_8 : charset;
        String text = Encodings.exactly(name, bytes, charset.name());
        // Java's UTF-32 decoder drops the byte-order mark.
        for (String saved : List.of(text, "\uFEFF" + text)) {
            if (Arrays.equals(saved.getBytes(charset), bytes)) {
                return new EncodedText(name, saved, charset);
            }
        }
        throw new UserError(
                name, tr("some of its bytes are not {0}, and would be lost", charset), tr("save it as UTF-8"));
    }

    /** Encodes another text as this file is encoded, and fails if the encoding lacks one of its characters. */
    public byte[] encode(String other) {
        CharsetEncoder encoder = charset.newEncoder();
        for (int character : other.codePoints().distinct().toArray()) {
            if (!encoder.canEncode(Character.toString(character))) {
                throw new UserError(
                        name,
                        tr("its encoding, {0}, has no {1}", charset, Character.toString(character)),
                        tr("save it as UTF-8"));
            }
        }
        return other.getBytes(charset);
    }
}
