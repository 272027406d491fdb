package dolduk.diagnostic;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextDecoderTest {
    private static final String PROGRAM = "# 돌둑의 규칙\r\nif < s-X ⊆ Y And n-X ≠ 0 > { move 1 to 똠방 }\r\n";

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void dropsAByteOrderMark(String charset) {
        assertThat(resaved("\uFEFF" + PROGRAM, charset)).isEqualTo(PROGRAM);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "x-windows-949"})
    void needsNoMark(String charset) {
        assertThat(resaved(PROGRAM, charset)).isEqualTo(PROGRAM);
    }

    @ParameterizedTest
    @CsvSource({
        "x-windows-949, X ⊆ Y",
        "x-windows-949, ● ○ ＋",
        "windows-31j, ● ○ ＋",
        "windows-31j, 囲碁のルール X ⊆ Y",
        "x-windows-950, 圍棋的規則 ● ○",
        "windows-1252, café au lait",
        "windows-1252, 0\u00A01\u00A02"
    })
    void tellsCodePagesApart(String charset, String text) {
        assertThat(resaved(text, charset)).isEqualTo(text);
    }

    @Test
    void oneDamagedByteLeavesTheRestUtf8() {
        byte[] bytes = PROGRAM.getBytes(UTF_8);
        bytes[1] = (byte) 0xFF;
        assertThat(TextDecoder.decode(bytes)).isEqualTo("#\uFFFD" + PROGRAM.substring(2));
    }

    @Test
    void readsTheShortestFiles() {
        assertThat(TextDecoder.decode(new byte[0])).isEmpty();
        assertThat(TextDecoder.decode(new byte[] {'0'})).isEqualTo("0");
    }

    private static String resaved(String text, String charset) {
        return TextDecoder.decode(text.getBytes(Charset.forName(charset)));
    }
}
