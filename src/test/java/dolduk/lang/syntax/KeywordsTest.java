package dolduk.lang.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class KeywordsTest {
    @Test
    void theListHasExactlyTheWordsThatTheGrammarQuotes() throws IOException {
        String grammar = Files.readString(Path.of("grammar/Dolduk.g4"));
        assertThat(Pattern.compile("'([A-Za-z]+)'")
                        .matcher(grammar)
                        .results()
                        .map(word -> word.group(1))
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(Keywords.ALL);
    }
}
