package dolduk.search;

import static org.assertj.core.api.Assertions.assertThat;

import dolduk.lang.optimise.Liveness.AtGet;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** These tests check what is left out of a state. {@link AbstractionTest} checks that nothing important is left out. */
class LivenessTest {
    private static String kept(StartingPoint start, int get) {
        AtGet live = start.liveness().gets().get(get);
        List<String> parts = new ArrayList<>();
        live.globals().forEach(global -> parts.add(global.name()));
        live.registers()
                .forEach(kept -> parts.add(kept.register().name()
                        + (kept.own() ? "(p):" : "(q):")
                        + kept.detail().name().toLowerCase(Locale.ROOT)));
        parts.addAll(live.otherLatest() ? List.of("latest") : List.of());
        parts.addAll(live.turn() ? List.of("TURN") : List.of());
        return parts.isEmpty()
                ? "nothing"
                : String.join(" ", parts.stream().sorted().toList());
    }

    @Test
    void goKeepsOnlyWhatItsOptionsNeed() {
        assertThat(kept(Starts.of("go", 9, 9), 0)).isEqualTo("PASSED TAKER");
        assertThat(kept(Starts.of("go", 9, 9, "KO=positional"), 0))
                .isEqualTo("PASSED SEEN(p):membership SEEN(q):membership");
        assertThat(kept(Starts.of("gomoku", 9, 9, "RULE=renju"), 0)).isEqualTo("PASSED");
        assertThat(kept(Starts.of("othello", 8, 8), 0)).isEqualTo("nothing");
        assertThat(Starts.of("yeoul", 9, 9).liveness().rowsAreTurns()).isFalse();
    }

    @Test
    void eachGetHasItsOwn() {
        StartingPoint start = Starts.written("L:\nget r(a, b)\nget r(x, y)\nmove p to r(a, y)\ngoto L\n");
        assertThat(List.of(kept(start, 0), kept(start, 1))).containsExactly("nothing", "a");
    }

    @Test
    void whatStuckReadsIsKeptUnlessEveryMoveSetsIt() {
        String text = "L:\nget r(a, b) %s stuck goto S\nmove p to r(a, b)\nmove a to N\ngoto L\nS:\nscore N, 0\n";
        assertThat(kept(Starts.written(text.formatted("")), 0)).isEqualTo("nothing");
        assertThat(kept(Starts.written(text.formatted("Or \"wait\" goto L")), 0))
                .isEqualTo("N");
    }

    /** In these programs, each {@code ;} stands for a line break. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        add 1 to N; display N, TURN                                    |                                     | nothing
        add 1 to N; if < a = 1 > { refuse "move", N }                  |                                     | nothing
        add 1 to N; move N to K; if < K > 3 > { display K }            |                                     | nothing
        add 1 to N; display 9 / (5 - N)                                |                                     | N
        add 1 to N; if < a = 1 > { score N, 0 }                        |                                     | N
        if < K > 3 > { draw }; move N to K; add 1 to N                 |                                     | K N
        move a to N; if < N > 1 > { draw }                             |                                     | nothing
        if < b = 1 > { move a to N }; if < N > 1 > { draw }            |                                     | N
        add 1 to N; call F(N)                                          | F(X); display X                     | nothing
        add 1 to N; call F(N, a)                                       | F(X, Y); display X; score Y, 0      | nothing
        add 1 to N; call F(a, N)                                       | F(X, Y); display X; score Y, 0      | N
        call F(); if < N > 1 > { draw }                                | F(); move a to N                    | nothing
        add 1 to N; display F()                                        | F(); if < N > 3 > { draw }; return 1 | N
        if < n-ACT(p) > 1 > { draw }                                   |                                     | nothing
        if < n-ACT(q) > 1 > { draw }                                   |                                     | latest
        change (q, p); if < n-ACT(q) > 1 > { draw }                    |                                     | nothing
        call F(); if < n-ACT(p) > 1 > { draw }                         | F(); change (q, p)                  | latest
        delete R(p); add ACT(p) to R(p)+; if < n-R(p) > 1 > { draw }   |                                     | nothing
        add ACT(p) to R(p)+; if < ACT(p) ⊆ R(q)n > { draw }            |                                     | R(p):membership R(q):membership
        add ACT(p) to R(p)+; call F(R(p)m)                             | F(Q(p)m); score COUNT(Q(p)), 0      | R(p):membership R(q):membership
        add ACT(p) to R(p)+; if < R(p)i > { delete R(p)i }; score n-R(p), 0 |                                | R(p):order
        add ACT(p) to R(p)+; if < R(p)i > { score i, 0 }               |                                     | R(p):numbers R(q):numbers
        add ACT(p) to T(p)++; if < n-T(p)uv > 1 > { display u; draw }  |                                     | T(p):order T(q):order
        add ACT(p) to T(p)++; if < n-T(p)uv > 1 > { score u, 0 }       |                                     | T(p):order T(q):order TURN
        add ACT(p) to T(p)++; if < T(p)uv = T(q)wx And u < w > { draw } |                                    | T(p):membership T(q):membership
        add ACT(p) to T(p)++; if < T(p)uv = T(q)wx And u + 1 < w > { draw } |                                | T(p):order T(q):order TURN
        """)
    void aStateKeepsWhatCanMatter(String statements, String procedure, String expected) {
        String text = "R(p/q); T(p/q)mn; L:; get r(a, b); move p to r(a, b); " + statements
                + "; change (q, p); goto L; " + (procedure == null ? "" : procedure);
        assertThat(kept(Starts.written(text.replace(";", "\n")), 0)).isEqualTo(expected);
    }
}
