package dolduk.record.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.regex.Pattern;

/**
 * Removes a terminal's colour codes, which remain in output that was saved to a file. Their {@code [} would be misread
 * as SGF.
 */
final class ColourCodes {
    private static final byte ESCAPE = 0x1B;

    /** Besides colours, this matches the {@code ESC[K} that grep writes and the {@code ESC(B} that tput writes. */
    private static final Pattern CODE = Pattern.compile("\u001B(?:\\[[0-9:;]*+[mK]|\\(B)");

    private ColourCodes() {}

    /** Returns the bytes without colour codes. A file with no escape character is not copied. */
    static byte[] strip(byte[] bytes) {
        for (byte b : bytes) {
            if (b == ESCAPE) {
                return CODE.matcher(new String(bytes, ISO_8859_1))
                        .replaceAll("")
                        .getBytes(ISO_8859_1);
            }
        }
        return bytes;
    }
}
