package dolduk.app.cli;

import static dolduk.app.cli.Cli.dolduk;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dolduk.board.Move;
import dolduk.game.Game;
import dolduk.game.GameSaver;
import dolduk.game.Program;
import dolduk.game.TypedMoves;
import dolduk.record.GameInfo;
import dolduk.record.RecordEntry;
import dolduk.record.TargetFile;
import dolduk.search.StartingPoint;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests records, refusals and run-time errors in Korean, and the output that must be the same in every language. */
class KoreanRecordsTest {
    private static final String DIAGRAM = "  A B C\n3 . . .\n2 . X .\n1 . . .\n";

    @TempDir
    Path folder;

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private static String inKorean(String input, String... arguments) {
        Object[] all =
                Stream.concat(Stream.of(arguments), Stream.of("--lang", "ko")).toArray();
        Cli.Result result = Cli.withInput(input).run(all);
        return result.out() + result.err();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            백 차례                | white
            1수 뒤, 백 차례         | white
            8수 뒤, 흑 차례         | black
            백이 둘 차례입니다.      | white
            백의 차례               | white
            white to move after 1 move | white
            9수 뒤 종료: 백 3.5집 승 (W+3.5) | black
            """)
    void aDiagramNamesItsSideInEitherLanguage(String standing, String side) throws IOException {
        for (String text : List.of(DIAGRAM + standing, standing + "\n" + DIAGRAM)) {
            for (String charset : List.of("UTF-8", "x-windows-949")) {
                Path diagram = Files.write(folder.resolve("board.txt"), text.getBytes(Charset.forName(charset)));
                assertThat(dolduk("run", "go", diagram, "--encoding", charset).out())
                        .contains(side + " to move", "2 . X .");
                // A few Korean words may be too little to detect CP949 from, but must never give the wrong side.
                Cli.Result detected = dolduk("run", "go", diagram);
                boolean mayAsk = !charset.equals("UTF-8") && detected.err().contains("--encoding");
                assertThat(mayAsk || detected.out().contains(side + " to move"))
                        .as(detected.toString())
                        .isTrue();
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"go, D4", "hex, B2", "draughts, B6-A5", "othello, D3"})
    void whatIsPrintedInKoreanReadsBack(String program, String move) {
        String printed = dolduk("run", program, "--moves", move, "--lang", "ko").out();
        Cli.Result again = Cli.withInput(printed).run("run", program, "-", "--json");
        Cli.Result direct = dolduk("run", program, "--moves", move, "--json");
        assertThat(again.err()).isEmpty();
        assertThat(again.json().get("board"))
                .isNotNull()
                .isEqualTo(direct.json().get("board"));
        assertThat(again.json().get("next").getAsString()).isEqualTo("white");
    }

    @ParameterizedTest
    @CsvSource({"go, D4 pass E5, sgf", "go, D4 pass E5, moves", "draughts, B6-A5 C3-D4, pdn"})
    void aGameSavedInKoreanReadsBack(String program, String moves, String extension) {
        Path saved = folder.resolve("game." + extension);
        inKorean("play " + moves + "\nsave " + saved + "\n", "repl", program);
        Cli.Result again = dolduk("run", program, saved);
        assertThat(again.err()).isEmpty();
        assertThat(again.out())
                .isEqualTo(dolduk("run", program, "--moves", moves).out());
    }

    @ParameterizedTest
    @CsvSource({"go, D4 pass E5, sgf", "go, D4 pass E5, moves", "draughts, B6-A5 C3-D4, pdn"})
    void aKoreanCommentDoesNotSpoilASavedGame(String name, String moves, String extension) throws IOException {
        Program program = Program.load(name);
        Game game = program.start();
        for (Move move : RecordEntry.moves(
                TypedMoves.read("moves", moves, program, program.shape().size(), program.coords()))) {
            assertThat(game.play(move)).isEmpty();
        }
        Path saved = folder.resolve("game." + extension);
        GameSaver.save(
                new TargetFile(saved, false),
                program,
                program.coords(),
                List.of(new GameSaver.Described(
                        StartingPoint.of(game).record(), GameInfo.ofComment("2수 뒤, 백 차례\n흑 D4 [패스]"))));
        assertThat(saved).content(UTF_8).contains("2수 뒤, 백 차례");
        assertThat(dolduk("run", name, saved)).isEqualTo(dolduk("run", name, "--moves", moves));
    }

    @Test
    void aFaultInARecordIsInKorean() {
        assertThat(inKorean("0 0 0\n0 1\n0 0 0\n", "run", "go", "-")).contains("2번째 행에는 자리 2개가 있지만, 다른 행에는 3개가 있습니다");
        assertThat(inKorean("(;SZ[9];B[pd", "run", "go", "-")).contains("이 값에는 닫는 ]가 없습니다", "파일이 중간에 잘렸을 수 있습니다");
        assertThat(inKorean("D4 I5", "run", "go", "-")).contains("'I5'는 자리가 아닙니다: I열은 없습니다");
    }

    @Test
    void onlyDolduksOwnReasonsAreTranslated() throws IOException {
        assertThat(inKorean("", "run", "go", "--moves", "D4 D4")).contains("이미 돌이 있는 자리입니다");
        String bare = file("bare.rule", "board 3 by 3\nget r(a, b)\nrefuse\n").toString();
        assertThat(inKorean("", "run", bare, "--moves", "A1")).contains("프로그램이 거부합니다");
        assertThat(inKorean("", "run", bare, "--moves", "A1", "--json")).contains("the program refuses it");
        String own = file("own.rule", "board 3 by 3\nget r(a, b)\nrefuse \"the point is occupied\"\n")
                .toString();
        assertThat(inKorean("", "run", own, "--moves", "A1"))
                .contains("the point is occupied")
                .doesNotContain("이미 돌이");
    }

    @Test
    void aWrongProgramOrOptionIsInKorean() {
        assertThat(inKorean("", "run", "omk")).contains("그런 파일도, 기본 제공 프로그램도 없습니다", "omok");
        assertThat(inKorean("", "run", "go", "--set", "KO=7")).contains("옵션 KO에는 7이 아니라", "중 하나를 써야 합니다");
    }

    @ParameterizedTest
    @CsvSource({"ko, occupied", "ko, 이미 돌이", "en, occupied", "en, 이미 돌이"})
    void aReasonIsMatchedAlikeInEachLanguage(String language, String text) throws IOException {
        Path cases = file("go.test", "case Twice\nplay D4\nrefused D4 \"" + text + "\"\n");
        assertThat(dolduk("test", "go", "--cases", cases, "--lang", language).exitCode())
                .isZero();
        assertThat(dolduk("find", "tictactoe", "--refused", text, "--lang", language)
                        .exitCode())
                .isOne();
    }

    @Test
    void aGameShrinksAsFarInKorean() {
        String moves = "B6-A5 C3-D4 D6-C5 D4-D5";
        List<String> english =
                dolduk("shrink", "draughts", "--moves", moves, "--lang", "en").lines();
        List<String> board = english.stream()
                .filter(line -> line.matches(" *\\d[ \\[][.XO].*"))
                .toList();
        assertThat(board).isNotEmpty();
        assertThat(dolduk("shrink", "draughts", "--moves", moves, "--lang", "ko")
                        .lines())
                .containsSubsequence(board);
    }

    @Test
    void aRunTimeErrorIsInKorean() throws IOException {
        String loop = file("loop.rule", "board 3 by 3\nget r(a, b)\nAGAIN:\ngoto AGAIN\n")
                .toString();
        assertThat(inKorean("", "run", loop, "--moves", "A1", "--max-steps", "1000"))
                .contains("돌면서 1,000단계를 넘었습니다");
    }

    @Test
    void aDisplayedBoardStaysAsItIs() throws IOException {
        String knight = file(
                        "knight.rule",
                        "board 3 by 3\nline A1 B3 C1\nMOVE:\nget r(a, b)\nmove p to r(a, b)\ndisplay BOARD\nchange (q, p)\ngoto MOVE\n")
                .toString();
        assertThat(inKorean("", "run", knight, "--moves", "A1")).contains("also joined: A1-B3", "그 밖에 이어진 자리: A1-B3");
    }

    @Test
    void gtpAnswersInEnglish() {
        assertThat(inKorean("play b D4\nplay w D4\nboardsize 99\n", "gtp", "go"))
                .contains("? illegal move", "the point is occupied", "? unacceptable size")
                .doesNotContainPattern("[가-힣]");
    }
}
