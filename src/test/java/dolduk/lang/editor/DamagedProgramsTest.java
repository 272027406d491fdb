package dolduk.lang.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dolduk.app.report.HelpPages;
import dolduk.app.report.editor.HoverText;
import dolduk.diagnostic.Span;
import dolduk.game.Program;
import dolduk.lang.optimise.RandomPrograms;
import dolduk.lang.syntax.SyntaxToken;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Checks that hover, completion and the like work at every offset of programs from which random pieces were cut. */
class DamagedProgramsTest {
    @Test
    void everyPlaceHasAnswersThatLieInTheText() throws IOException {
        HoverText words = new HoverText(HelpPages.carried());
        for (int seed = 0; seed < Integer.getInteger("mutants", 20); seed++) {
            Random random = new Random(seed);
            StringBuilder text = new StringBuilder(
                    seed % 2 == 0
                            ? new RandomPrograms(seed).programWithParts()
                            : Files.readString(Path.of(
                                    "programs",
                                    Program.shipped()
                                                    .get(seed
                                                            / 2
                                                            % Program.shipped().size()) + ".rule")));
            for (int cuts = random.nextInt(40); cuts > 0; cuts--) {
                int start = random.nextInt(text.length());
                text.delete(start, start + random.nextInt(5));
            }
            SourceIndex index = MarkedText.of(text.toString()).index();
            for (SyntaxToken token : index.tokens()) {
                int offset = token.span().start();
                Hover hover = Hover.at(index, offset);
                if (hover != null) {
                    assertThat(offset)
                            .isBetween(hover.span().start(), hover.span().end());
                    assertThat(words.markdown(hover)).doesNotContain("%s");
                }
                Span replaced = Suggestions.at(index, offset, Program.shipped()).replaced();
                assertThat(replaced.text()).doesNotContain("\n");
            }
            int done = 0;
            for (Highlight each : Highlight.allIn(index)) {
                assertThat(each.span().start())
                        .as("seed %s", seed)
                        .isBetween(done, each.span().end() - 1);
                done = each.span().end();
            }
            for (OutlineEntry entry : OutlineEntry.allIn(index)) {
                assertThat(entry.extent().text())
                        .as("seed %s", seed)
                        .startsWith(entry.name().span().text());
            }
        }
    }
}
