package dolduk.debug;

import static org.assertj.core.api.Assertions.assertThat;

import dolduk.app.report.debug.ExplanationRenderer;
import dolduk.app.report.debug.TraceText;
import dolduk.board.Coords;
import dolduk.board.Move;
import dolduk.board.Size;
import dolduk.debug.explain.Explainer;
import dolduk.debug.explain.Explanation;
import dolduk.debug.trace.ProcedureCall;
import dolduk.debug.trace.Tracer;
import dolduk.game.Game;
import dolduk.game.Program;
import dolduk.game.Setup;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ExplainerTest {
    private static final Size NINE = Size.square(9);
    private static final String KO = "D5 F6 E6 F4 E4 G5 F5 E5";

    private static Move move(String text) {
        return text.equals("pass")
                ? Move.PASS
                : Move.at(Coords.GTP.parse(text, NINE).orElseThrow());
    }

    private static Game after(Program program, String moves) {
        Game game = program.start(Setup.of(NINE));
        for (String text : moves.split(" ", -1)) {
            assertThat(game.play(move(text))).isEmpty();
        }
        return game;
    }

    private static List<String> lines(Explanation why) {
        return ExplanationRenderer.SCREEN.of(why).lines();
    }

    private static List<String> trace(Game game, String move) {
        List<String> lines = new ArrayList<>();
        Tracer.trace(game, move(move), jump -> lines.add(words(game).jump(jump)));
        return lines;
    }

    private static TraceText words(Game game) {
        return new TraceText(game.setup(), game.engine().rules().checked().source());
    }

    @Test
    void aTurnWithinItsStepsIsExplainedHoweverManyThatTakes() {
        Game game = Program.parse("few.rule", "M:\nget r(a, b)\nif < q(m, n) > { goto M }\nrefuse \"alone\"")
                .start(Setup.of(NINE).withMaxSteps(20));
        assertThat(ExplanationRenderer.verdict(Explainer.explain(game, move("F5"))))
                .isEqualTo("Move 1, black F5, is refused: alone");
    }

    @Test
    void anInterruptedTurnIsNotSaidToFail() {
        Game game = Program.parse("spin.rule", "get r(a, b)\nL:\nadd 1 to K\ngoto L")
                .start(Setup.of(NINE));
        game.engine().interrupt(true);
        assertThat(ExplanationRenderer.verdict(Explainer.explain(game, move("F5"))))
                .startsWith("Move 1, black F5, was interrupted on line");
    }

    @Test
    void aKoIsExplainedByItsConditionAndItsPoints() throws IOException {
        Game game = after(Program.load("go"), KO);
        Explanation why = Explainer.explain(game, move("F5"));
        assertThat(String.join("\n", lines(why)))
                .contains("Move 9, black F5, is refused: ko", "TAKEN = TAKER  → refuse", "TAKER = {E5}", "X[. X]O")
                .doesNotContain("suicide", "positional");
        assertThat(why.refusal()).isEqualTo(game.play(move("F5")).orElseThrow());
    }

    @Test
    void superkoNamesTheEarlierBoard() throws IOException {
        Game game = after(Program.load("go").with("KO", "positional"), KO);
        assertThat(lines(Explainer.explain(game, move("F5")))).anyMatch(line -> line.contains("member 8 of 9"));
    }

    @Test
    void anAcceptedMoveIsNotPlayed() throws IOException {
        Game game = after(Program.load("yeoul"), KO);
        Explanation why = Explainer.explain(game, move("A1"));
        assertThat(ExplanationRenderer.verdict(why)).isEqualTo("Move 9, black A1, is accepted.");
        assertThat(game.moves()).isEqualTo(8);
        assertThat(lines(Explainer.explain(game, move("F5")))).hasSizeLessThanOrEqualTo(30);
    }

    @Test
    void aCallIsFoldedAndOpens() throws IOException {
        Game game = after(Program.load("gomoku").with("RULE", "renju"), "C5 A1 D5 A3 E4 A7 E3 A9");
        ExplanationRenderer.Text text = ExplanationRenderer.SCREEN.of(Explainer.explain(game, move("E5")));
        ProcedureCall foul = text.calls().get(text.calls().size() - 1);
        assertThat(words(game).withResult(foul)).isEqualTo("FOUL(5, 5) = 3");
        assertThat(ExplanationRenderer.SCREEN.of(foul, words(game)).lines())
                .anyMatch(line -> line.contains("THREES = 2"));
    }

    @Test
    void aRefusalInsideACallIsOpenedAlready() {
        Program program = Program.parse("t", """
                get r(a, b)
                if < GUARD(a) > { move p to r(a, b) }
                GUARD(ROW)
                  if < ROW > 5 > { refuse "too low" }
                  return true
                """);
        assertThat(lines(Explainer.explain(program.start(Setup.of(NINE)), move("A1"))))
                .containsSubsequence("GUARD(9):", "    4  yes  ROW > 5  → refuse    ROW = 9");
    }

    @Test
    void anEndlessTurnStillFitsTheScreen() {
        Program program = Program.parse("t", "get r(a, b)\nL:\nadd 1 to N\nif < N > 0 > { goto L }");
        Explanation why = Explainer.explain(program.start(Setup.of(NINE).withMaxSteps(5000)), move("A1"));
        assertThat(ExplanationRenderer.verdict(why)).contains("fails", "more than 5,000 steps");
        assertThat(lines(why)).hasSizeLessThanOrEqualTo(30);
    }

    @Test
    void theTraceHasEveryKindOfJump() {
        Program program = Program.parse("t", """
                TOP:
                get r(a, b) else goto SKIP
                if < TWICE(a) = 4 > { goto SKIP }
                PLACE:
                move p to r(a, b)
                SKIP:
                goto TOP
                TWICE(N)
                  return N * 2
                """);
        Game game = program.start(Setup.of(NINE));
        assertThat(trace(game, "A8"))
                .containsExactly(
                        "turn 1, line 3: call TWICE(2)",
                        "turn 1, line 9: return from TWICE(2) = 4",
                        "turn 1, line 3: goto SKIP, as < TWICE(a) = 4 > is true: TWICE(2) = 4",
                        "turn 1, line 7: goto TOP");
        assertThat(trace(game, "A9"))
                .contains("turn 1, line 4: fall into PLACE, as line 3 < TWICE(a) = 4 > is false: TWICE(1) = 2");
        assertThat(trace(game, "pass")).startsWith("turn 1, line 2: pass, so goto SKIP");
        assertThat(game.moves()).isZero();
    }
}
