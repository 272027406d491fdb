package dolduk.lang;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dolduk.game.Program;
import dolduk.game.ProgramException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/**
 * Runs the {@code .rule} files under {@code src/test/resources/language}, and a few cases too large or awkward for such
 * a file.
 */
class LanguageTest {
    private static final Path ROOT = Path.of("src", "test", "resources", "language");

    @TestFactory
    List<DynamicTest> tinyPrograms() throws IOException {
        try (Stream<Path> files = Files.walk(ROOT)) {
            return files.filter(file -> file.toString().endsWith(".rule"))
                    .sorted()
                    .map(file -> dynamicTest(ROOT.relativize(file).toString(), () -> verify(file)))
                    .toList();
        }
    }

    private static void verify(Path file) throws IOException {
        try {
            new TinyProgram(file.toString(), Files.readString(file)).verify();
        } catch (AssertionError | RuntimeException failure) {
            // Surefire names a dynamic test only by its number.
            throw new AssertionError(ROOT.relativize(file) + ": " + failure.getMessage(), failure);
        }
    }

    @Test
    void aPositionIsDisplayedAsADiagram() {
        assertThat(output("board 2 by 3\nmove black to r(1, 1)\nmove white to r(2, 3)\ndisplay BOARD"))
                .containsExactly("  A B C", "2 X . .", "1 . . O");
    }

    @Test
    void blocksAndExpressionsNestToTheLimit() {
        assertThat(output(nestedBlocks(190))).containsExactly("1");
        assertThat(output(nestedBrackets(190))).containsExactly("1");
        assertRejected(nestedBlocks(201), "200");
        assertRejected(nestedBrackets(201), "200");
        assertRejected(nestedBrackets(100_000), "200");
    }

    @Test
    void aProgramMayBeOneMegabyte() {
        assertThat(output("display 1 #" + "x".repeat(999_000))).containsExactly("1");
        assertRejected("display 1 #" + "x".repeat(1 << 20), "1 MB");
    }

    private static String nestedBlocks(int depth) {
        return "if < r(1, 1) > {\n".repeat(depth) + "display 1\n" + "}\n".repeat(depth);
    }

    private static String nestedBrackets(int depth) {
        return "display " + "(".repeat(depth) + "1" + ")".repeat(depth);
    }

    private static List<String> output(String text) {
        return Program.parse("test.rule", text).start().output();
    }

    private static void assertRejected(String text, String fragment) {
        assertThatThrownBy(() -> Program.parse("test.rule", text))
                .isInstanceOfSatisfying(
                        ProgramException.class,
                        errors -> assertThat(errors.diagnostics().get(0).message())
                                .contains(fragment));
    }
}
