package dolduk.lang.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dolduk.app.report.HelpPages;
import dolduk.app.report.editor.HoverText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HoverTest {
    private static String hover(String marked) {
        MarkedText text = MarkedText.of(marked);
        Hover hover = Hover.at(text.index(), text.offset());
        return hover == null ? "" : new HoverText(HelpPages.carried()).plain(hover);
    }

    @ParameterizedTest
    @ValueSource(strings = {"‸z-reACT(q)i", "z-re‸ACT(q)i", "z-reACT(‸q)i", "z-reACT(q)‸i"})
    void anyPartOfATermTellsOfTheWhole(String term) {
        assertThat(hover("if < Non " + term + " > { win p }")).startsWith("""
                z-reACT(q)i is a set: the liberties of number i of q's chains next to the current point.

                i runs through q's chains next to the current point.""");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            ‸Non r(m, n)                   | is true if no point is empty.
            ‸Non reACT(q)n                 | is true if there are none of q's chains next to the current point.
            X ‸⊄ ALL(p)n                   | not everything in X lies in any one of p's chains.
            X ‸⊆ ALL(p)n                   | everything in X lies in one of p's chains.
            p(1, 2) ‸= X                   | p's stone in row 1 and column 2 lies in X.
            ‸n-z-ACT(p) = 1                | is a number: the number of points in the liberties of the chain at p's latest move.
            COUNT(‸ALL(r)) = 1             | ALL(r) is a family of sets: the empty areas.
            ‸z-{A(m) reACT(p)m}            | the liberties shared by all of p's chains next to the current point.
            ‸A(m) reACT(p)m ≠ 1            | the number of p's chains next to the current point differs from 1.
            ‸A(m) reACT(p)m in 2..4        | the number of p's chains next to the current point is among the numbers from 2 to 4.
            ‸A(mn) p(m, n)of X = 3         | the number of points in A(mn) p(m, n)of X equals 3.
            ‸A(i) ALL(q)i                  | is true if for every i,
            ‸A(m) SEEN(p)m                 | is a register of positions
            ‸A(z) z-X ⊆ R(p)               | for every point in the liberties of X, that point lies in the union of the members of R(p).
            p(‸i, j)                       | i runs through the rows of the board.
            E(ij) p(i, ‸j)                 | j runs through the columns of the board.
            p(‸k, 1) And k in 2..COLS      | k runs through the numbers from 2 to COLS.
            T(p)‸uv                        | u runs through the rows of T(p).
            T(p)u‸v                        | v runs through the members of T(p) in row u.
            p(i, 1) And A(i) ALL(q)‸i      | i runs through q's chains.
            BOARD ‸in SEEN(p)              | BOARD is among the members of SEEN(p).
            ‸X                             | X is a variable that holds a set, first set on line 2.
            ‸SEEN(p)                       | SEEN is a register of positions, declared on line 1.
            ‸TYPO                          | Nothing here declares or sets TYPO.
            """)
    void saysWhatItMeans(String condition, String words) {
        String before = "R(p/q) T(p/q)mn SEEN(p/q)\nmove at(1, 1) to X\nadd BOARD to SEEN(p)+\n";
        assertThat(hover(before + "if < " + condition + " > { end }")).contains(words);
    }

    @Test
    void aNamedLetterTakesAWholeFamilyWhereAValueStands() {
        assertThat(hover("T(p/q)\nadd ‸A(i) ALL(q)i to T(q)+")).contains("is a family of sets: q's chains.");
    }

    @Test
    void aWordOppositeAHiddenOptionIsNoChoice() {
        assertThat(hover("use go\nF(KO, simple)\n  return KO = ‸simple")).contains("simple is a parameter");
    }

    @Test
    void aLetterKeepsItsMeaningInTheBlock() {
        assertThat(hover("rif < ALL(q)i > {\n  display ‸i\n}")).isEqualTo("i runs through q's chains.");
    }

    @Test
    void aUsedProcedureShowsItsHeaderAndComment() {
        assertThat(hover("use grid\ndisplay ‸ROW(1)"))
                .contains("ROW is a procedure that returns a set, declared on line ", " of grid.rule.")
                .endsWith("# The points of row y, counted from the top.\nROW(y)");
    }

    @Test
    void aHalfTypedLineStillHasNamesAndHelp() {
        assertThat(hover("move 1 to 점수\nif < ‸점수 = ")).contains("점수 is a variable that holds a number");
        assertThat(hover("‸rif < ")).contains("Repeat if");
    }

    @Test
    void anExpressionOverSeveralLinesIsQuotedWithoutItsComments() {
        assertThat(hover("move \"\" to T\nif < T = \"\\\"#\" ‸Or  # the \"other\"\n\n  T = \"#\" > { end }"))
                .startsWith("T = \"\\\"#\" Or T = \"#\" is true");
    }

    @Test
    void aCommentHasNone() {
        assertThat(hover("end # ‸ALL(p)")).isEmpty();
    }
}
