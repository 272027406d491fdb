package dolduk.lang.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dolduk.game.Program;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SuggestionsTest {
    private static List<String> offered(String marked, Suggestions.Kind kind) {
        MarkedText text = MarkedText.of(marked);
        return Suggestions.at(text.index(), text.offset(), Program.shipped()).all().stream()
                .filter(suggestion -> suggestion.kind() == kind)
                .map(Suggestions.Suggestion::text)
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"=", "≠", "!="})
    void anOptionIsComparedWithItsChoices(String sign) {
        assertThat(offered("option KO = simple | positional\nif < KO " + sign + " ‸", Suggestions.Kind.NAME))
                .containsExactly("simple", "positional");
    }

    @Test
    void aParameterThatHidesAnOptionIsComparedWithValues() {
        assertThat(offered("use go\nF(KO, N)\n  return KO = ‸N", Suggestions.Kind.NAME))
                .contains("N")
                .doesNotContain("simple");
    }

    @Test
    void onlyANameOfItsOwnKindHidesABuiltIn() {
        assertThat(offered("move 1 to LINES\ndisplay ‸", Suggestions.Kind.BUILT_IN))
                .contains("LINES", "black");
        assertThat(offered("LINES(p/q)\ndisplay ‸", Suggestions.Kind.BUILT_IN)).doesNotContain("LINES");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "L: ", "suppose { ", "if < true > { ", "if < true > { end else "})
    void aStatementIsOfferedWhereOneStarts(String before) {
        assertThat(offered(before + "‸", Suggestions.Kind.KEYWORD)).contains("display");
    }
}
