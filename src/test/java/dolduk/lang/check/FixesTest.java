package dolduk.lang.check;

import static org.assertj.core.api.Assertions.assertThat;

import dolduk.diagnostic.Edit;
import dolduk.diagnostic.Source;
import java.util.Collection;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FixesTest {
    /** In these texts a semicolon between spaces is a line break. */
    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '~', textBlock = """
            display COUTN(ALL(p))                          => display COUNT(ALL(p))
            move 1 to TOTAL ; display TOTLA                => move 1 to TOTAL ; display TOTAL
            goto DONW ; DONE:                              => goto DONE ; DONE:
            goto done ; DONE: ; goto DONE                  => goto DONE ; DONE: ; goto DONE
            option K = one | two ; display K = tow         => option K = one | two ; display K = two
            coords tpo ; end                               => coords top ; end
            show KNIG as "K" ; move {} to KING             => show KING as "K" ; move {} to KING
            display ALL(ㅔ)                                => display ALL(p)
            dispaly 1                                      => display 1
            print 1                                        => display 1
            AGAIN ; goto AGAIN                             => AGAIN: ; goto AGAIN
            X = 1 + 2 # sum ; display X                    => move 1 + 2 to X # sum ; display X
            display 1 == 2                                 => display 1 = 2
            display true&&false                            => display true And false
            display !true                                  => display Non true
            display {} ⊂ {}                                => display {} ⊆ {}
            end // done                                    => end # done
            display 1;                                     => display 1
            if < ROWS = 1 > { end } else { draw }          => if < ROWS = 1 > { end else draw }
            end }                                          => ~end ~
            L: ; get r(a, b) Or swap goto L ; goto L       => L: ; get r(a, b) Or "swap" goto L ; goto L
            F(1) ; end ; F(X) ; display X                  => call F(1) ; end ; F(X) ; display X
            R(p/q) ; display R                             => R(p/q) ; display R(p)
            T(p/q)mn ; add ALL(p) to T(p)+                 => T(p/q)mn ; add ALL(p) to T(p)++
            change (p, p)                                  => change (q, p)
            R(p/q) ; rif < ALL(p)i ⊆ R(p)n > { add ALL(p)i to R(p)+ }  => R(p/q) ; rif < ALL(p)i ⊄ R(p)n > { add ALL(p)i to R(p)+ }
            R(p/q) ; rif < ALL(p)i in R(p)n > { add ALL(p)i to R(p)+ } => R(p/q) ; rif < ALL(p)i !in R(p)n > { add ALL(p)i to R(p)+ }
            """)
    void aFixMendsItsMistake(String wrong, String right) {
        Source source = new Source("test.rule", wrong.replace(" ; ", "\n"));
        Collection<Edit> fixes = Analysis.of(source).fixes().values();
        assertThat(fixes).hasSize(1);
        String mended = Edit.apply(source, List.copyOf(fixes));
        assertThat(mended).isEqualTo(right.replace(" ; ", "\n"));
        Analysis after = Analysis.of(new Source("test.rule", mended));
        assertThat(after.hasErrors()).isFalse();
        assertThat(after.fixes()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"display NOTHING_LIKE_IT", "display 1; display 2", "goto NOWHERE", "display C3"})
    void aMendThatNeedsAChoiceHasNone(String text) {
        Analysis analysis = Analysis.of(new Source("test.rule", text));
        assertThat(analysis.diagnostics()).isNotEmpty();
        assertThat(analysis.fixes()).isEmpty();
    }
}
