package dolduk.programs;

import static dolduk.app.cli.Cli.dolduk;
import static dolduk.app.cli.Cli.withInput;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import com.google.gson.JsonObject;
import dolduk.Shared;
import dolduk.app.cli.Cli;
import dolduk.app.gtp.GnuGo;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.game.Game;
import dolduk.game.Program;
import dolduk.game.Setup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests how games of Go are counted: under the record's rules, with the stones that were agreed to be dead. */
class GoEndingsTest {
    /** Black has columns A to C and White has D and E, with a dead white stone on A3. */
    private static final String MOVES = "C1 D1 C2 D2 C3 D3 C4 D4 C5 D5 pass A3 pass pass";

    private static final String NODES = ";B[ce];W[de];B[cd];W[dd];B[cc];W[dc];B[cb];W[db];B[ca];W[da];B[];W[ac]";
    private static final String PASSES = ";B[];W[]";
    private static final String MARKS = "TB[aa:be]TW[ea:ee]";

    @TempDir
    Path folder;

    private static Cli.Result run(String root, String end, Object... flags) {
        return withInput("(;SZ[5]" + root + NODES + end + ")")
                .run(Stream.concat(Stream.of("run", "go"), Stream.of(flags)).toArray());
    }

    private static String field(JsonObject game, String name) {
        return game.get(name).isJsonNull() ? null : game.get(name).getAsString();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            RU[Chinese]                            | B+5
            RU[chinese]HA[3]                       | B+2
            RU[Chinese]HA[1]                       | B+5
            RU[ Japanese ]                         | B+6
            RU[JP]HA[3]                            | B+6
            RU[한국식]                             | B+6
            RU[中国]                               | B+5
            RU[AGA (Area)]HA[3]                    | B+3
            RU[New Zealand]HA[3]                   | B+5
            RU[GOE]                                | B+5
            RU[Tromp-Taylor]                       | W+6
            RU[koSIMPLEscoreTERRITORYtaxSEKIsui0]  | B+6
            RU[koPOSITIONALscoreAREAtaxNONEsui1whbN-1]HA[3] | B+3
            RU[]                                   | B+6
            """)
    void aRecordIsCountedUnderItsOwnRules(String root, String result) {
        assertThat(field(run(root, PASSES + MARKS, "--json").json(), "result")).isEqualTo(result);
    }

    @Test
    void rulesThatTheProgramLacksAreAnErrorUnlessTheUserChooses() {
        Cli.Result unknown = run("RU[Tibetan]", PASSES);
        assertThat(unknown.exitCode()).isNotZero();
        assertThat(unknown.err()).contains("Tibetan", "chinese, japanese, korean, aga, nz, tromp_taylor");
        assertThat(run("RU[Tibetan]", PASSES + MARKS, "--set", "RULES=nz").out())
                .contains("B+5");
        assertThat(withInput("(;SZ[5]RU[Tibetan];B[aa])").run("run", "yeoul").exitCode())
                .isZero();
    }

    @Test
    void aScoreThatNeedsUnmarkedDeadStonesIsNotCounted() {
        JsonObject game = run("RU[Chinese]RE[B+5.0]", PASSES, "--json").json();
        assertThat(field(game, "status")).isEqualTo("over");
        assertThat(field(game, "result")).isNull();
        assertThat(field(game, "recorded")).isEqualTo("B+5");
        assertThat(run("RU[Chinese]RE[B+5]", PASSES).out()).contains("not counted", "the record says B+5", "--agree");
        assertThat(run("RU[Chinese]RE[B+5]", PASSES, "--agree", "a3").out()).contains("(B+5)", "dead: A3");
        assertThat(run("RU[Chinese]RE[W+6]", PASSES).out()).contains("(W+6)", "no stone was marked dead");
    }

    /** If A3 stands, Black has 5 stones and no territory, and White has 6 stones and 5 points. */
    @ParameterizedTest
    @CsvSource({"--set, RULES=japanese, W+5", "--komi, 0.5, W+6.5", "--handicap, 2, W+8"})
    void aScoreThatNeedsNoDeadStonesIsCountedUnderOtherSettings(String flag, String value, String result) {
        assertThat(run("RU[Chinese]RE[W+6]", PASSES, flag, value).out())
                .contains("(" + result + ")", "the record says W+6");
        assertThat(run("RU[Chinese]RE[B+4]", PASSES, flag, value).out()).contains("not counted");
    }

    @ParameterizedTest
    @CsvSource({
        "A1 B1 pass C1 A1, chinese japanese korean",
        "A1 C1 B1 C1 A1, chinese japanese korean aga nz",
        "A1 pass B1 pass C1, nz",
        "A1 C1 B1 C1 A1 B1 A1 void, japanese korean"
    })
    void theRuleSetsAllowDifferentMoves(String moves, String allowing) {
        String all = "RULES=chinese,japanese,korean,aga,nz,tromp_taylor";
        assertThat(dolduk("run", "go", "--size", "1x3", "--moves", moves, "--set", all, "--json")
                        .jsonLines())
                .filteredOn(game -> !field(game, "status").equals("refused"))
                .map(game -> field(game.getAsJsonObject("options"), "RULES"))
                .containsExactly(allowing.split(" "));
    }

    @Test
    void aVariantSetsOutStonesWithStartAndIsToldSo() throws IOException {
        Path bare = Files.writeString(folder.resolve("bare.rule"), "use go\nmove black to at(2, 2)\n");
        assertThat(dolduk("run", bare).err()).contains("take no move", "start black { … }");
        Path started =
                Files.writeString(folder.resolve("start.rule"), "use go\nstart black { move black to at(2, 2) }");
        assertThat(dolduk("run", started, "--size", 3, "--moves", "pass pass").out())
                .contains("(B+9)");
    }

    @ParameterizedTest
    @CsvSource({
        "cases/inputs/go-dead-stone.sgf, (B+6.5)",
        "cases/inputs/go-territory.sgf, (W+0.5)",
        "cases/inputs/go-handicap.sgf, (W+0.5)",
        "cases/inputs/go-ru-superko.sgf, move 6 (white B2) is refused",
        "cases/inputs/go-ru-suicide.sgf, black to move after 8 moves",
        "corpus/as-saved/nngs-text-before.sgf, the record says W+131.5"
    })
    void recordsThatAreEasyToMisjudge(String file, String verdict) {
        assertThat(dolduk("run", "go", Shared.path(file)).out()).contains(verdict);
    }

    @Test
    void theVerdictSaysWhatItAssumedAndWhereTheRecordDiffers() {
        assertThat(run("RE[W+Resign]", PASSES + MARKS).out())
                .contains("(B+6)", "RULES=japanese", "the record says W+R");
        assertThat(run("", PASSES).out()).contains("(W+6)").doesNotContain("record");
    }

    @Test
    void marksEndAGameWhosePassesWereLeftOutButNotOneThatWasResigned() {
        assertThat(run("RU[Chinese]", MARKS).out()).contains("over after 14 moves", "B+5");
        assertThat(run("RU[Chinese]RE[B+R]", MARKS).out()).contains("black to move");
        assertThat(run("RU[Chinese]", MARKS + ";B[aa]").out()).contains("white to move");
    }

    @Test
    void anEnclosedPointThatNobodyWasGivenIsNeutral() {
        assertThat(run("RU[Japanese]", PASSES + "TB[aa:be]TW[ea:ed]").out()).contains("B+7", "neutral: E1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"game.sgf", "game.moves"})
    void aSavedGameKeepsItsRulesHandicapAndDeadStones(String name) throws IOException {
        Path file = folder.resolve(name);
        withInput("save " + file)
                .run(
                        "repl",
                        "go",
                        "--size",
                        5,
                        "--moves",
                        MOVES,
                        "--agree",
                        "A3 E1",
                        "--handicap",
                        3,
                        "--set",
                        "RULES=aga",
                        "--set",
                        "KO=simple");
        assertThat(dolduk("run", "go", file).out()).contains("(B+4)", "dead: A3; neutral: E1");
        assertThat(Files.readString(file))
                .contains("KO=simple")
                .containsAnyOf("RU[AGA]", "RULES=aga")
                .containsAnyOf("RE[B+4]", "result=B+4");
    }

    @Test
    void anUncountedGameIsSavedWithItsOwnResult() throws IOException {
        Path file = folder.resolve("game.sgf");
        withInput("save " + file)
                .run(
                        "repl",
                        "go",
                        Files.writeString(
                                folder.resolve("in.sgf"), "(;SZ[5]RU[Chinese]RE[B+5]" + NODES + PASSES + ")"));
        assertThat(Files.readString(file)).contains("RE[B+5]").doesNotContain("TB[");
    }

    @ParameterizedTest
    @CsvSource({"3handicap.gib, B+4", "3handicap.ngf, B+34", "euc-kr.gib, B+T"})
    void aKoreanServersRecordIsSavedWithItsRulesAndResult(String name, String result) throws IOException {
        Path file = folder.resolve("game.sgf");
        withInput("save " + file).run("repl", "go", Shared.path("corpus/as-saved/" + name));
        assertThat(Files.readString(file)).contains("RU[Korean]");
        assertThat(field(dolduk("run", "go", file, "--json").json(), "recorded"))
                .isEqualTo(result);
    }

    @Test
    void aVoidGameIsSavedAsSgfAndReadsBackVoid() throws IOException {
        Path file = folder.resolve("game.sgf");
        withInput("save " + file)
                .run("repl", "go", "--size", "1x3", "--set", "RULES=korean", "--moves", "A1 C1 B1 C1 A1 B1 A1 void");
        assertThat(Files.readString(file)).startsWith("(;").contains("RE[Void]");
        assertThat(dolduk("run", "go", file).out()).contains("over after 8 moves: void");
        assertThat(dolduk("run", "go", file, "--set", "RULES=chinese").out()).contains("white to move after 7");
        assertThat(run("RU[Japanese]RE[Void]", "").out()).contains("black to move");
    }

    @Test
    void pointsMayBeGivenAsARectangle() {
        assertThat(run("RU[Chinese]", PASSES, "--agree", "{a3, E1..E2}").out()).contains("dead: A3; neutral: E2 E1");
    }

    @Test
    void badPointsAreErrors() {
        assertThat(run("", PASSES, "--agree", "Z9").err()).contains("Z9", "not a point of the board");
        assertThat(dolduk("run", "nogo", "--moves", "A1", "--agree", "A1").err())
                .contains("no agree statement");
    }

    @ParameterizedTest
    @ValueSource(strings = {"RULES=tromp_taylor", "DEAD_STONES=captured", "PASSES=9"})
    void agreedPointsThatTheGameCannotUseAreAnError(String option) {
        Cli.Result result = run("", PASSES, "--set", option, "--agree", "A3");
        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).contains("does not reach the agree statement", "if < DEAD_STONES = agreed >");
    }

    @Test
    void aProgramWithNoAgreeTakesNoAgreedPoints() {
        Cli.Result result = dolduk("run", "finite-go", "--size", 5, "--moves", MOVES, "--agree", "A3");
        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).contains("finite-go.rule has no agree statement");
    }

    @Test
    void aRefusedMoveIsReportedRatherThanTheAgreedPoints() {
        Cli.Result result = run("", ";B[ac]", "--agree", "A3");
        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(result.out()).contains("move 13 (black A3) is refused");
    }

    @Test
    void aPersonMarksStonesAndSeesTheCountChange() {
        Cli.Result played = withInput(MOVES + "\nA3\nA3\nundo\npass\nA3\n\n")
                .onTerminal(Map.of("NO_COLOR", "1"))
                .run("run", "go", "--size", 5);
        assertThat(played.err()).containsSubsequence("(W+6)", "(B+5); dead: A3", "(W+6)", "white 14>", "(B+5)");
        assertThat(played.out()).contains("(B+5)", "dead: A3");
    }

    @Test
    void theShellKeepsTheAgreedStonesUnderOtherRules() {
        Cli.Result shell = withInput("agree A3\nplay " + MOVES + "\nagree A3\nwhy\nset RULES=japanese\nagree\n")
                .run("repl", "go", "--size", 5);
        assertThat(shell.out() + shell.err())
                .contains("nothing to agree on")
                .containsSubsequence("W+6", "B+5; dead: A3", "B+6; dead: A3", "W+5; no stone");
    }

    @Test
    void gtpReportsTheAgreedStones() throws IOException {
        Path file = Files.writeString(folder.resolve("game.sgf"), "(;SZ[5]RU[Japanese]" + NODES + PASSES + MARKS + ")");
        String commands = "loadsgf " + file + "\nfinal_status_list dead\nfinal_score\ndolduk-agree\nfinal_score\n"
                + "boardsize 9\nfixed_handicap 2\nfinal_score\n";
        assertThat(withInput(commands).run("gtp", "go").out())
                .containsSubsequence("= A3\n", "= B+6", "= W+5", "= B+79");
    }

    @Test
    void theJavaApiCountsAgain() throws IOException {
        Game game = Program.load("go")
                .start(Setup.of(Plays.position(List.of("O.XO.", "O.XO."))).withHandicap(2));
        assertThatIllegalStateException().isThrownBy(() -> game.agree(List.of()));
        game.play(Move.PASS);
        game.play(Move.PASS);
        game.agree(List.of(new Point(1, 1)));
        assertThat(game.agreed()).containsExactly(new Point(1, 1), new Point(2, 1));
        assertThat(game.result().orElseThrow()).hasToString("0");
        assertThatIllegalArgumentException().isThrownBy(() -> game.agree(List.of(new Point(9, 9))));
    }

    @Test
    void aVariantThatReplacesTheCountIgnoresTheRecordsRules() throws IOException {
        Path variant = Files.writeString(folder.resolve("stones.rule"), "use go\nAREA(STONES)\n  return n-STONES\n");
        assertThat(withInput("(;SZ[5]RU[Japanese]" + NODES + PASSES + ")")
                        .run("run", variant)
                        .out())
                .contains("(W+1)");
    }

    @Test
    void agaRulesGiveTheSameResultByAreaAndByTerritory() {
        assertThat(dolduk("diff", "go", "go", "--size", "1x3", "--set", "RULES=aga", "--set-b", "SCORING=territory")
                        .exitCode())
                .isZero();
        assertThat(dolduk(
                                "diff",
                                "go",
                                "go",
                                "--size",
                                "2x3",
                                "--set",
                                "RULES=aga",
                                "--set",
                                "KO=simple",
                                "--set-b",
                                "SCORING=territory")
                        .exitCode())
                .isZero();
        assertThat(dolduk("diff", "go", "go", "--size", "1x3", "--set-b", "SCORING=territory")
                        .exitCode())
                .isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"stone-scoring", "button-go", "sunjang", "group-tax"})
    void eachVariantPassesItsCases(String name) {
        Cli.Result tested = dolduk("test", "examples/" + name + ".rule", "--strict");
        assertThat(tested.exitCode()).as(tested.out() + tested.err()).isZero();
    }

    @Test
    void realGamesGetTheirOwnResults() {
        List<JsonObject> games =
                dolduk("run", "go", Shared.path("corpus/go-counted"), "--json").jsonLines();
        assertThat(games)
                .hasSize(65)
                .allSatisfy(game -> assertThat(field(game, "result"))
                        .startsWith(field(game, "recorded").substring(0, 2)));
        assertThat(games)
                .filteredOn(game -> !field(game, "result").equals(field(game, "recorded")))
                .hasSizeLessThanOrEqualTo(1);
    }

    /** Run with {@code -Dgames=50} for a longer comparison. */
    @ParameterizedTest
    @ValueSource(strings = {"chinese", "japanese"})
    void gnuGoGamesGetItsScores(String rules) throws IOException {
        List<String> differences = new ArrayList<>();
        for (int seed = 1; seed <= Integer.getInteger("games", 3); seed++) {
            try (GnuGo engine = new GnuGo(
                    "--" + rules + "-rules",
                    "--level",
                    "1",
                    "--never-resign",
                    "--boardsize",
                    "7",
                    "--komi",
                    "0.5",
                    "--seed",
                    "" + seed)) {
                String moves = playedOut(engine, seed);
                String dead = engine.ask("final_status_list dead");
                String score = engine.ask("final_score");
                Cli.Result counted = dolduk(
                        "run",
                        "go",
                        "--size",
                        7,
                        "--komi",
                        0.5,
                        "--set",
                        "RULES=" + rules,
                        "--moves",
                        moves,
                        "--agree",
                        dead);
                if (!counted.out().contains("(" + score + ")")) {
                    differences.add("seed " + seed + " should be " + score + ":\n" + counted.out());
                }
            }
        }
        assertThat(differences).isEmpty();
    }

    /** Has the engine finish a game whose first two moves follow from the seed, and returns all its moves. */
    private static String playedOut(GnuGo engine, int seed) throws IOException {
        List<String> moves = new ArrayList<>(
                List.of("BCDEF".charAt(seed % 5) + "" + (2 + seed / 5 % 2), "BCDEF".charAt(seed / 10 % 5) + "5"));
        engine.ask("play black " + moves.get(0));
        engine.ask("play white " + moves.get(1));
        while (!moves.subList(moves.size() - 2, moves.size()).equals(List.of("PASS", "PASS"))) {
            moves.add(engine.ask("genmove " + (moves.size() % 2 == 0 ? "black" : "white")));
        }
        return String.join(" ", moves);
    }
}
