package dolduk.app.cli.output;

import static org.assertj.core.api.Assertions.assertThat;

import dolduk.diagnostic.Renderer;
import dolduk.diagnostic.Source;
import dolduk.diagnostic.TextStyle;
import java.util.List;
import org.junit.jupiter.api.Test;

class WordWrapTest {
    @Test
    void breaksBetweenWordsAndCountsHangulTwice() {
        assertThat(WordWrap.of("one two three four five\nshort", 13)).isEqualTo("one two three\n  four five\nshort");
        assertThat(WordWrap.of("  두울 한울 빈울", 12)).isEqualTo("  두울 한울\n    빈울");
        assertThat(WordWrap.of("a-word-longer-than-the-line b", 10)).isEqualTo("a-word-longer-than-the-line\n  b");
    }

    @Test
    void caretsStayUnderTheirWordWithOrWithoutColour() {
        Source source = new Source("", "move ALPHA to BETA add GAMMA to DELTA add 1 to EPSILON");
        for (TextStyle style : List.of(TextStyle.PLAIN, TextStyle.ANSI)) {
            assertThat(WordWrap.of(Renderer.underline(source.span(32, 37), style), 30)
                            .replaceAll("\\e\\[[0-9;]*m", ""))
                    .isEqualTo("""
                               1 | move ALPHA to BETA add
                                 |     GAMMA to DELTA add
                                 |              ^^^^^
                                 |     1 to EPSILON\
                            """);
        }
    }
}
