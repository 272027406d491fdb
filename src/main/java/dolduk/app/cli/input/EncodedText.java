package dolduk.app.cli.input;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.TextDecoder;
import dolduk.diagnostic.UserError;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.Arrays;
import java.util.List;

/**
 * A file's text, which can be written back as it was saved.
 *
 * @param text with its byte-order mark, if it has one
 */
public record EncodedText(String name, String text, Charset charset) {
    private static final String MARK = "\uFEFF";

    /** Fails if writing the text back would not give these bytes. */
    public static EncodedText of(String name, byte[] bytes) {
        Charset charset = TextDecoder.detect(bytes);
        String bare = TextDecoder.decode(bytes, charset);
        for (String text : List.of(bare, MARK + bare)) {
            if (Arrays.equals(text.getBytes(charset), bytes)) {
                return new EncodedText(name, text, charset);
            }
        }
        throw new UserError(
                name, tr("some of its bytes are not {0}, and would be lost", charset), tr("save it as UTF-8"));
    }

    /** Another text, in this one's encoding. Fails if that lacks one of its characters. */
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
