package dolduk.lang.syntax.format;

import static org.assertj.core.api.Assertions.assertThat;

import dolduk.Shared;
import dolduk.diagnostic.Diagnostic;
import dolduk.diagnostic.Source;
import dolduk.game.ProgramFiles;
import dolduk.lang.check.Analysis;
import dolduk.lang.ir.CheckedProgram;
import dolduk.lang.ir.Procedure;
import dolduk.lang.ir.Step;
import dolduk.lang.ir.Term;
import dolduk.lang.ir.Variable;
import dolduk.lang.optimise.RandomPrograms;
import dolduk.lang.syntax.ConcreteSyntax;
import dolduk.lang.syntax.TokenKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProgramFormatterTest {
    private static String format(String text, SignStyle style) {
        ProgramFormatter.Formatted result = ProgramFormatter.format("test.rule", text, style);
        assertThat(result.errors()).as(text).isEmpty();
        return result.text();
    }

    private static String format(String text) {
        return format(text, SignStyle.AS_WRITTEN);
    }

    static List<Path> shipped() throws IOException {
        try (Stream<Path> programs = Files.list(Path.of("programs"));
                Stream<Path> examples = Files.list(Path.of("examples"))) {
            return Stream.concat(programs, examples)
                    .filter(file -> file.toString().endsWith(".rule"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("shipped")
    void aShippedProgramHasTheLayout(Path file) throws IOException {
        String text = Files.readString(file);
        assertThat(format(text)).as("run ./dolduk fmt %s", file).isEqualTo(text);
        holdsTheProperties(text);
        holdsTheProperties(text.replaceAll("(?m)^ +", "").replaceAll(" +#", " #"));
    }

    @Test
    void randomProgramsKeepTheirMeaning() {
        for (int seed = 0; seed < Integer.getInteger("programs", 40); seed++) {
            RandomPrograms programs = new RandomPrograms(seed);
            String text = seed % 2 == 0 ? programs.program() : programs.programWithParts();
            holdsTheProperties(text);
            holdsTheProperties(disturbed(text, new Random(seed)));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"baduk-listing.txt", "baduk-listing-mended.txt"})
    void theBlogsListingKeepsItsMeaning(String name) throws IOException {
        holdsTheProperties(Files.readString(Shared.path("sources/" + name)));
    }

    /** Adds random comments, blank lines and odd spaces, and moves some closing braces up to the previous line. */
    private static String disturbed(String text, Random random) {
        List<String> endings = List.of("\n", "\n", " # 옆\n", "\n\n\n", "\n\t# own\n", "\n\n# own\n\n", "\u00A0\n   ");
        StringBuilder result = new StringBuilder();
        for (String line : text.lines().toList()) {
            boolean drawnUp = line.strip().equals("}") && random.nextBoolean();
            result.append(drawnUp ? " " : endings.get(random.nextInt(endings.size())));
            result.append(line.replaceAll(" (And|Or) ", random.nextInt(4) == 0 ? " $1 # more\n\n# own\n" : " $1 "));
        }
        return result.toString();
    }

    private static void holdsTheProperties(String text) {
        String meaning = checked(text);
        for (SignStyle style : SignStyle.values()) {
            String once = format(text, style);
            assertThat(format(once, style)).isEqualTo(once);
            assertThat(checked(once)).as(once).isEqualTo(meaning);
            assertThat(comments(once)).isEqualTo(comments(text));
        }
    }

    private static List<String> comments(String text) {
        return ConcreteSyntax.of(new Source("test.rule", text)).tokens().stream()
                .filter(token -> token.kind() == TokenKind.COMMENT)
                .map(token -> token.spelling().strip())
                .toList();
    }

    /** Describes the checked program without positions or spellings, so that two layouts of it compare equal. */
    private static String checked(String text) {
        ProgramFiles files = new ProgramFiles();
        Analysis analysis = Analysis.of(files.text("test.rule", text), files);
        CheckedProgram program = analysis.program();
        StringBuilder dump = new StringBuilder();
        dump.append(analysis.diagnostics().stream().map(Diagnostic::severity).toList());
        dump.append(List.of(program.shape(), program.coords(), program.equipment(), program.words()));
        dump.append(program.symbols().registers());
        program.symbols().options().forEach(each -> dump.append(List.of(each, each.defaultValue(), each.choices())));
        for (Procedure routine : program.routines()) {
            dump.append(routine).append(routine.variables());
            dump(routine.body(), dump);
        }
        return dump.toString();
    }

    private static void dump(List<Step> block, StringBuilder dump) {
        for (Step step : block) {
            dump.append("\n").append(step.action()).append(step.symbol()).append(step.offered());
            for (Term term : step.everyTerm()) {
                Object subject = term.symbol() instanceof Variable variable ? variable.slot() : term.symbol();
                dump.append(Arrays.asList(term.op(), term.type(), subject, term.value(), term.text()));
            }
            dump(step.then(), dump.append('{'));
            dump(step.otherwise(), dump.append('|'));
            dump.append('}');
        }
    }

    @Test
    void indentsBreaksAndSpaces() {
        assertThat(format("""


                  option KO=a|b
                R(p/q)   T(p/q)mn
                    move -1 to X
                MOVE : get r( a,b )of{X&Y}else goto MOVE



                rif<k in 1 .. 4 And
                reACT(q : c-X)i>{add n - k to X
                NEXT:
                else change(q,p) }
                if<X>{add {  } to R(p) + else end}
                F(X,Q(p)m) return A(z)z-X⊆p(m,n)ofX Or
                false
                """)).isEqualTo("""
                option KO = a | b
                R(p/q) T(p/q)mn
                move -1 to X
                MOVE:
                  get r(a, b)of {X & Y} else goto MOVE

                  rif < k in 1..4 And
                        reACT(q:c-X)i > {
                    add n - k to X
                  NEXT:
                  else
                    change (q, p)
                  }
                  if < X > { add {} to R(p)+ else end }
                F(X, Q(p)m)
                  return A(z) z-X ⊆ p(m, n)of X Or
                         false
                """);
    }

    @Test
    void alignsCommentsByTheCellsThatHangulTakes() {
        assertThat(format("""
                move 1 to 점수 # four cells
                move 1 to ABCD # the same
                               # and more of it
                # not this
                display "a line that is longer than the column" # far
                end # its neighbour
                """)).isEqualTo("""
                move 1 to 점수                      # four cells
                move 1 to ABCD                      # the same
                                                    # and more of it
                # not this
                display "a line that is longer than the column"       # far
                end                                                   # its neighbour
                """);
    }

    @Test
    void aCommentIsIndentedWithTheCodeThatItTouches() {
        String text = "A1:\n  if < X > {\n    # inside\n  }\n  # after\n\n# before\nF()\n  end\n  # last\n";
        assertThat(format(text.replaceAll("(?m)^ *", " "))).isEqualTo(text);
    }

    @Test
    void respellsOperatorsAndNothingElse() {
        String ascii = "display X in Y, X !in Y, A!=(k in 1..2) k != 1, 1 <= 2, X union Y inter Z minus X, \"in ≤\"\n";
        String symbols = "display X ⊆ Y, X ⊄ Y, A≠(k in 1..2) k ≠ 1, 1 ≤ 2, X ∪ Y ∩ Z ∖ X, \"in ≤\"\n";
        String neither = "display BOARD in R(p), 1 in 1..2, X & Y\n";
        assertThat(format(ascii + neither, SignStyle.SYMBOLS)).isEqualTo(symbols + neither);
        assertThat(format(symbols + neither, SignStyle.ASCII)).isEqualTo(ascii + neither);
        assertThat(format("display X∈Y,X⊈Y,1≧2", SignStyle.ASCII)).isEqualTo("display X in Y, X !in Y, 1 >= 2\n");
    }

    @Test
    void keepsTheProseAfterTheProgram() {
        assertThat(format("{\ndisplay  1 }  and  so\n\n\n  on ")).isEqualTo("{\ndisplay 1\n}  and  so\n\n\n  on ");
    }

    @Test
    void anEmptyTextStaysEmpty() {
        assertThat(format("\n \n")).isEmpty();
    }
}
