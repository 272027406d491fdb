package dolduk.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dolduk.Shared;
import dolduk.lang.ir.BuiltIn;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests the shell with files that change and with generated input, which fixed transcripts cannot cover. */
class ShellTest {
    private static final String RULE = """
            board 3 by 3
            MOVE:
              get r(a, b)
              if < a = 9 > { refuse "no" }
              move p to r(a, b)
              change (q, p)
              goto MOVE
            """;
    private static final List<String> COMMANDS =
            List.of(("play undo legal why open board regs print load reload set save reset break"
                            + " watch breaks clear step next finish jump turn continue back rewind where up down list trace help")
                    .split(" "));

    @TempDir
    Path folder;

    /** Runs the script on {@link #RULE}. At the line {@code # edit}, the program's file is replaced with the edited text. */
    private String editing(String edited, String... script) throws IOException, InterruptedException {
        Path file = Files.writeString(folder.resolve("mine.rule"), RULE);
        return Transcript.of(List.of("repl", file.toString()), List.of(script), line -> {
            try {
                if (line.equals("# edit")) {
                    Files.writeString(file, edited);
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    @Test
    void aGameSavedOnAnotherBoardIsLoadedWithItsBoardAndOptions() {
        Path file = folder.resolve("hexagon.moves");
        Cli.withInput("set KO=positional\nboard hexagon 3\nplay C3\nsave " + file)
                .run("repl", "go");
        Cli.Result loaded = Cli.withInput("load " + file + "\nreload\nn-c-C3\nKO\nload examples/ko.sgf\nreload\nn-c-C3")
                .run("repl", "go");
        assertThat(loaded.err()).isEmpty();
        assertThat(loaded.out())
                .contains("after 1 move, white to play\n6\npositional\n")
                .endsWith("F5 next\n4\n");
    }

    @Test
    void theLastLineIsListedWhetherOrNotItHasAnEnding() throws IOException {
        for (String text : List.of(RULE, RULE.strip())) {
            String file = Files.writeString(folder.resolve("mine.rule"), text).toString();
            assertThat(Cli.withInput("list 7-7").run("repl", file).out()).endsWith("7 |   goto MOVE\n");
            assertThat(Cli.withInput("list 8-8").run("repl", file).err()).contains("has no more lines");
        }
    }

    @Test
    void reloadNamesTheFirstMoveJudgedDifferentlyAndMovesBreakpoints() throws Exception {
        String edited = "# a new first line\n" + RULE.replace("a = 9", "a = 2");
        assertThat(editing(edited, "play A3 B2 C1", "break 5", "break MOVE", "# edit", "reload", "breaks"))
                .endsWith("""
                        > reload
                        break 5 is now break 6
                        move 2, white B2, was accepted, and is now refused: no; why explains it
                        after 1 move, white to play; 2 queued, B2 next
                        > breaks
                        1: break 6
                        2: break MOVE
                        """);
    }

    @Test
    void reloadNoticesAnotherBoard() throws Exception {
        assertThat(editing(RULE.replace("move p to", "move black to"), "play A3 B2", "# edit", "reload"))
                .contains("move 2, white B2, now leaves another board: black on B2");
    }

    @Test
    void anotherSizeBeforeTheFirstMoveIsNoDifference() throws Exception {
        assertThat(editing(RULE.replace("3 by 3", "4 by 4"), "# edit", "reload", "legal"))
                .contains("16 legal moves")
                .doesNotContain("another board");
    }

    @Test
    void legalNamesTheMoveThatFails() throws Exception {
        assertThat(editing(RULE.replace("a = 9", "a / (b - 2) = 9"), "# edit", "reload", "legal"))
                .contains("in trying B3: division by zero", "step B3 goes into that turn");
    }

    @Test
    void aRefusalComesBeforeTheMovesThatItLeavesUnplayed() throws Exception {
        assertThat(editing(RULE, "play B2 B2 A1"))
                .contains("the point is occupied\n1 typed move after it is not played");
    }

    @Test
    void aMistakeIsNamedForWhatItIs() throws Exception {
        assertThat(editing(RULE, "step -1", "break move 3 if", "board BOARD"))
                .contains("-1 is not a number of steps", "if needs a condition", "BOARD is not a set of points");
    }

    @Test
    void aProgramThatNoLongerParsesLeavesTheOldOne() throws Exception {
        assertThat(editing("if < {", "play A3", "# edit", "reload", "play B2"))
                .contains("mine.rule:1:", "are as they were")
                .endsWith("after 2 moves, black to play\n");
    }

    @Test
    void saveAsksBeforeItOverwrites() throws IOException {
        Path file = folder.resolve("game.sgf");
        Cli.withInput("play C3 pass\nmove white to A1\nsave " + file).run("repl", "go", "--size", "3");
        String saved = Files.readString(file);
        assertThat(Cli.dolduk("run", "go", file, "--json").json().get("board"))
                .hasToString("[\"..X\",\"...\",\"O..\"]");

        Cli.Result unanswered = Cli.withInput("save " + file + "\n6 * 7").run("repl", "go");
        assertThat(unanswered.err()).contains("Overwrite");
        assertThat(unanswered.lines()).endsWith("42");
        assertThat(file).hasContent(saved);

        Cli.withInput("save " + file + "\ny").run("repl", "go");
        assertThat(file).content().contains("SZ[19]");
        assertThat(Cli.withInput("save " + folder.resolve("no/such.sgf"))
                        .run("repl")
                        .err())
                .contains("cannot write");
    }

    @Test
    void anEndlessTurnPausesAndSpoilsNothing() throws IOException {
        Path file = Files.writeString(
                folder.resolve("loop.rule"),
                RULE.replace("if < a = 9 > { refuse \"no\" }", "L:\nif < a = 1 > { goto L }"));
        Cli.Result result = Cli.withInput("continue\na\nback 3\nplay C1\nundo\nplay A3\nplay B1")
                .run("debug", file, "--moves", "B2 A3", "--max-steps", "1000");
        assertThat(result.err()).contains("more than 1,000 steps");
        assertThat(result.out()).contains(": failed");
        assertThat(Cli.withInput("continue\nback\nwhy\nundo")
                        .run("debug", file, "--moves", "A3", "--max-steps", "5000000")
                        .out())
                .containsSubsequence("fails on line", "took back move 1");
        assertThat(Cli.withInput("turn\ncontinue")
                        .run("debug", file, "--moves", "A3", "--max-steps", "5000000")
                        .out())
                .contains("paused on the way there");
        assertThat(Cli.withInput("play A3\nplay B1")
                        .run("repl", file, "--max-steps", "1000")
                        .lines())
                .endsWith("after 1 move, white to play");
    }

    @Test
    void helpCoversEveryCommandAndNotation() {
        List<String> topics = new ArrayList<>(COMMANDS);
        for (BuiltIn builtIn : BuiltIn.values()) {
            topics.add(builtIn.word());
        }
        topics.addAll(List.of(
                ("quit s- z- c- n- if rif suppose goto move add delete change get display call return local end refuse"
                                + " win draw score option A E A≠ (p/q) ⊆ ⊄ & of Non 돌둑 맞섬")
                        .split(" ")));
        Cli.Result result =
                Cli.withInput("help " + String.join("\nhelp ", topics)).run("repl");
        assertThat(result.err()).isEmpty();
        assertThat(result.out())
                .contains("이음자리", "가능돌둑", "The connected pieces of X")
                .doesNotContain("@");
    }

    @Test
    void noScriptEndsTheShell() {
        List<String> pieces = List.of(
                "",
                "",
                "",
                "",
                "F5",
                "A1",
                "pass",
                "3",
                "57",
                "move 8",
                "MAST",
                "COMP if FILLED",
                "NO",
                "ANT",
                "ANT(p/q)i",
                "Q(p)k",
                "z-ACT(E5)",
                "all",
                "on",
                "{",
                "\"",
                "한",
                "0",
                "99999999999999999999",
                "-1",
                "FOUL(a, b)",
                "y",
                "r(i, j)",
                "BOARD");
        List<String> statements = List.of(
                "move 2 to M",
                "move black to A1",
                "change (q, p)",
                "delete ANT(p/q)",
                "add ALL(p) to AN(p)++",
                "call MAST(ANT(p)m, ANT(q)n)",
                "move 3 to y",
                "end",
                "k",
                "i",
                "F(X)\n  return X\n",
                "F(1)",
                "load go",
                "load yeoul",
                "load omok",
                "load examples/ko.sgf");
        Random random = new Random(3);
        for (String program : List.of("yeoul", "yeoul", "go", "omok", "gomoku")) {
            StringBuilder script = new StringBuilder();
            for (int line = 0; line < 400; line++) {
                String command = COMMANDS.get(random.nextInt(COMMANDS.size())).replace("save", "step");
                String piece = random.nextBoolean() ? "" : pieces.get(random.nextInt(pieces.size()));
                script.append(
                                random.nextInt(6) == 0
                                        ? statements.get(random.nextInt(statements.size()))
                                        : command + " " + piece)
                        .append('\n');
            }
            Cli.Result result = Cli.withInput(script + "6 * 7").run("debug", program, "examples/ko.sgf");
            assertThat(result.err()).doesNotContain("Exception");
            assertThat(result.lines()).endsWith("42");
        }
    }

    @Test
    void theTwoListingsAreToldApart() {
        String mended = Shared.path("sources/baduk-listing-mended.txt").toString();
        Cli.Result result = Cli.withInput("why\nload " + mended + "\nwhy")
                .run("repl", Shared.path("sources/baduk-listing.txt"), "examples/ko.sgf");
        assertThat(result.out())
                .containsSubsequence(
                        "black F5, is accepted", "45  yes", "was accepted, and is now refused", "70  no", "goto STOP");
    }

    @Test
    void runWhyStatesARefusalAndItsPathOnce() {
        assertThat(Cli.dolduk("run", "go", "examples/ko.sgf", "--why").out())
                .containsOnlyOnce("is refused")
                .containsOnlyOnce("CAPTURE → BREATHE → REPEAT")
                .contains("the move at F5, TAKER at E5", "before the refused move was undone");
        assertThat(Cli.dolduk("run", "go", "examples/ko.sgf", "examples/snapback.sgf", "--why")
                        .out())
                .containsOnlyOnce("is refused")
                .containsOnlyOnce("CAPTURE → BREATHE → REPEAT");
        assertThat(Cli.dolduk("run", "go", "examples/ko.sgf", "--why", "--json").err())
                .containsOnlyOnce("is refused");
    }

    @Test
    void runTracesOnStderrAndExplainsOnStdout() {
        Cli.Result result = Cli.dolduk("run", "go", "examples/ko.sgf", "--trace", "--why");
        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(result.err()).startsWith("turn 0, ").contains("turn 8, ", "goto MOVE", "fall into REPEAT");
        assertThat(result.out()).contains("TAKER = {E5}").doesNotContain("fall into");
        assertThat(Cli.dolduk("run", "go", "examples/ko.sgf", "--trace", "--why", "--json")
                        .out())
                .isEqualTo(Cli.dolduk("run", "go", "examples/ko.sgf", "--json").out());
        assertThat(Cli.dolduk("run", "go", "examples/ko.sgf", "examples/snapback.sgf", "--trace")
                        .err())
                .containsSubsequence("ko.sgf: turn 9", "snapback.sgf: turn 0");
    }

    @Test
    void aNameOfALabelAndOfAProcedureMeansTheLabel() throws IOException {
        Path file = Files.writeString(
                folder.resolve("twice.rule"), RULE + "TWICE(N)\n  return N\nOTHER()\n  TWICE:\n  return 2\n");
        assertThat(Cli.withInput("list TWICE").run("repl", file).out())
                .contains("TWICE:")
                .doesNotContain("TWICE(N)");
    }

    @Test
    void aQuotedWordIsCutBetweenCharacters() throws IOException {
        String kept = "x".repeat(23) + "😀";
        Path file = Files.writeString(folder.resolve("long.test"), "case a\n  " + kept + "😀\n");
        assertThat(Cli.dolduk("test", "go", "--cases", file).err()).contains("'" + kept + "…'");
    }

    @Test
    void anOptionIsNotTakenForThePointOfItsName() {
        assertThat(Cli.withInput("option K1 = 3\nK1 + n-D4").run("repl", "go").out())
                .endsWith("\n4\n");
    }

    @Test
    void aLabelGathersTheLinesUnderItHoweverItsColonIsWritten() {
        Cli.Result result = Cli.withInput("START :\n  goto LAST\n  display 1\nLAST：\n  display 2\n")
                .run("repl", "go");
        assertThat(result.err()).isEmpty();
        assertThat(result.out()).isEqualTo("2\n");
    }

    @Test
    void aReloadNoticesThatOnlyTheMarksHaveChanged() throws IOException, InterruptedException {
        String marking = RULE.replace("MOVE:", "show LAST as \"L\"\nMOVE:")
                .replace("  change", "  move p(a, b) to LAST\n  change");
        assertThat(editing(marking, "play A1", "# edit", "reload")).contains("now leaves other marks on the board");
    }

    @Test
    void aBreakpointTakesAnyConditionThatAnIfTakes() throws IOException {
        String rule =
                "SEEN(p/q)\n" + RULE.replace("  change", "  if < a = 2 > { add BOARD to SEEN(black)+ }\n  change");
        Path file = Files.writeString(folder.resolve("seen.rule"), rule);
        Cli.Result result =
                Cli.withInput("break move if SEEN(black)m\nplay A1 A2 A3 B1").run("repl", file);
        assertThat(result.err()).isEmpty();
        assertThat(result.out()).contains("turn 3 (black A3)").doesNotContain("turn 2");
    }
}
