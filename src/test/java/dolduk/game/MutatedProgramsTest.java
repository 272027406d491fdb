package dolduk.game;

import static org.assertj.core.api.Assertions.assertThat;

import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.board.Size;
import dolduk.diagnostic.Diagnostic;
import dolduk.runtime.engine.RunError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Damages real programs at random. The only outcomes are a result or a diagnostic. {@code -Dmutants=N} tries more. */
class MutatedProgramsTest {
    private static final int MUTANTS = Integer.getInteger("mutants", 3000);
    private static final Pattern PIECE = Pattern.compile("(?s)[A-Z]?\\w+|.");
    private static final List<String> EXTRAS = List.of(
            "A(m) ",
            "E(s) ",
            "A≠(ij) ",
            "p/q",
            "{}",
            "BOARD",
            "..",
            "9223372036854775807",
            "\"",
            "\u200B",
            "😀",
            "\n",
            "mn",
            " in 1..2",
            "of",
            "++",
            "COUNT",
            "RE",
            "PARTS",
            "ALL",
            "ACT",
            "at",
            "r",
            ":",
            "-",
            "Non ",
            "then ",
            " stuck goto MOVE",
            " Or \"swap\" goto MOVE",
            " torus",
            "LINES",
            "\nuse go\n");

    @Test
    void everyMutantGivesAResultOrADiagnostic() throws IOException {
        List<List<String>> originals = new ArrayList<>();
        try (Stream<Path> shipped = Files.list(Path.of("programs"));
                Stream<Path> tiny = Files.walk(Path.of("src/test/resources/language"))) {
            for (Path file : Stream.concat(shipped, tiny)
                    .filter(f -> f.toString().endsWith(".rule"))
                    .sorted()
                    .toList()) {
                String text = Files.readString(file).replaceAll("#.*", "").replaceAll("[ ]+", " ");
                originals.add(
                        PIECE.matcher(text).results().map(MatchResult::group).toList());
            }
        }
        int ran = 0;
        for (int seed = 0; seed < MUTANTS; seed++) {
            Random random = new Random(seed * 7919L);
            String text = mutate(originals.get(random.nextInt(originals.size())), random);
            try {
                ran += runs(text, random) ? 1 : 0;
            } catch (RuntimeException | AssertionError crash) {
                throw new AssertionError("seed " + seed + ":\n" + text, crash);
            }
        }
        assertThat(ran).as("mutants that got past the checker").isGreaterThan(MUTANTS / 20);
    }

    private static String mutate(List<String> original, Random random) {
        List<String> pieces = new ArrayList<>(original);
        for (int edits = 1 + random.nextInt(2); edits > 0 && pieces.size() > 1; edits--) {
            int at = random.nextInt(pieces.size());
            int from = random.nextInt(pieces.size());
            List<String> segment =
                    List.copyOf(pieces.subList(from, Math.min(pieces.size(), from + 1 + random.nextInt(8))));
            switch (random.nextInt(6)) {
                case 0 -> pieces.subList(from, from + segment.size()).clear();
                case 1 -> pieces.addAll(at, segment);
                case 2 -> pieces.add(at, EXTRAS.get(random.nextInt(EXTRAS.size())));
                case 3 -> pieces.set(at, EXTRAS.get(random.nextInt(EXTRAS.size())));
                default -> replaceWord(pieces, random);
            }
        }
        return String.join("", pieces);
    }

    /** Replaces one name or short word with another, after which the program usually still parses. */
    private static void replaceWord(List<String> pieces, Random random) {
        List<Integer> words = new ArrayList<>();
        for (int i = 0; i < pieces.size(); i++) {
            if (pieces.get(i).matches("[A-Z]\\w*|\\w")) {
                words.add(i);
            }
        }
        if (!words.isEmpty()) {
            pieces.set(words.get(random.nextInt(words.size())), pieces.get(words.get(random.nextInt(words.size()))));
        }
    }

    private static boolean runs(String text, Random random) {
        Program program;
        try {
            program = Program.parse("mutant", text);
        } catch (ProgramException errors) {
            errors.diagnostics().forEach(MutatedProgramsTest::isWellFormed);
            return false;
        }
        program.warnings().forEach(MutatedProgramsTest::isWellFormed);
        try {
            Game game = program.start(Setup.of(program.shape().isFull() ? new Size(3, 4) : program.size())
                    .withMaxSteps(3000));
            for (int i = 0; i < 12; i++) {
                game.play(i % 7 == 6 ? Move.PASS : Move.at(new Point(1 + random.nextInt(3), 1 + random.nextInt(4))));
            }
            game.engine().moves().playNext();
        } catch (RunError failure) {
            isWellFormed(failure.diagnostic());
        } catch (RunException failure) {
            isWellFormed(failure.diagnostic());
        }
        return true;
    }

    private static void isWellFormed(Diagnostic diagnostic) {
        assertThat(diagnostic.toString())
                .matches("(?s)(mutant|[a-z-]+\\.rule):\\d+:\\d+: (error|warning|note): .+\\^.*")
                .doesNotContain("null", "<EOF>", "Exception");
    }
}
