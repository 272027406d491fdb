package dolduk.record;

import static dolduk.app.cli.Cli.dolduk;
import static dolduk.app.cli.Cli.withInput;
import static dolduk.record.Records.USUAL;
import static dolduk.record.Records.games;
import static dolduk.record.Records.moves;
import static dolduk.record.Records.read;
import static dolduk.record.Records.refusal;
import static dolduk.record.Records.warnings;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dolduk.Shared;
import dolduk.app.cli.Cli.Result;
import dolduk.board.Coords;
import dolduk.board.Size;
import dolduk.record.read.ReadOptions;
import dolduk.record.read.RecordReader;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Reads Othello's transcripts, PGN, GGF, SGF, WTHOR and board strings, and replays them under the shipped program. */
class OthelloFormatsTest {
    /** Black has no move after the eighth, so the ninth is White's. */
    static final String TRANSCRIPT = "f5f6d3g5h5h4f7h6c5";

    private static final String IN_FULL = "B F5 W F6 B D3 W G5 B H5 W H4 B F7 W H6 B pass W C5";
    private static final String FIRST_DISCS = "-".repeat(27) + "OX------XO" + "-".repeat(27);
    private static final String AFTER_F5 = "-".repeat(27) + "OX------XXX" + "-".repeat(26);

    /** This is the shortest possible game, after which Black has all 13 discs. */
    private static final String WIPE_OUT = "e6f4e3f6g5d6e7f5c5";

    static final String PGN = """
            [Event "The "Spring" Cup"]
            [Black "One"]
            [White "Two"]
            [Result "*"]

            1. F5 F6 {the diagonal opening} 2. D3!? (2. E6 F4) 2... G5
            3. H5 H4 $2 ; a slip
            4.F7 H6 5. C5 *
            """;
    static final String GGF = "(;GM[Othello]PC[club]PB[One]PW[Two]TY[8]RE[?]BO[8 " + FIRST_DISCS.replace('X', '*')
            + " *]B[f5//0.01]W[f6/-1.5/2]B[d3]W[g5]B[h5]W[h4]B[f7]W[h6]B[PA]W[C5];)\n";
    static final String BOARDS = "% openings\n" + FIRST_DISCS + " X; F5:+0;\n" + AFTER_F5 + " O\n";
    static final String SGF =
            "(;FF[4]GM[2]SZ[8]AB[e4][d5]AW[d4][e5];B[f5];W[f6];B[d3];W[g5];B[h5];W[h4];B[f7];W[h6];B[PA];W[c5])";

    @TempDir
    Path folder;

    static byte[] wthor(String... transcripts) {
        ByteBuffer file = ByteBuffer.allocate(16 + 68 * transcripts.length).order(ByteOrder.LITTLE_ENDIAN);
        file.put(new byte[] {20, 24, 1, 27})
                .putInt(transcripts.length)
                .putShort((short) 0)
                .putShort((short) 2001)
                .put((byte) 8);
        for (int game = 0; game < transcripts.length; game++) {
            String moves = transcripts[game];
            file.put(16 + 68 * game + 6, (byte) 40).position(16 + 68 * game + 8);
            for (int i = 0; i < moves.length(); i += 2) {
                file.put((byte) (10 * (moves.charAt(i + 1) - '0') + moves.charAt(i) - 'a' + 1));
            }
        }
        return file.array();
    }

    static Stream<byte[]> oneGameInEveryFormat() {
        return Stream.concat(
                Stream.of(
                                TRANSCRIPT,
                                TRANSCRIPT + " 4-9",
                                "f5f6d3g5\nh5h4f7h6\nc5\n",
                                "F5 F6 D3 G5 H5 H4 F7 H6 C5",
                                PGN,
                                "Our games\r\n"
                                        + PGN.replace("5. C5", "5. pass C5").replace("\n", "\r\n"),
                                GGF,
                                "1 " + GGF.replace("B[PA]", ""),
                                SGF,
                                "(;GM[2];B[fe];W[ff];B[dc];W[ge];B[he];W[hd];B[fg];W[hf];W[ce])")
                        .map(text -> text.getBytes(UTF_8)),
                Stream.of(wthor(TRANSCRIPT), GGF.getBytes(UTF_16), PGN.getBytes(UTF_16)));
    }

    @ParameterizedTest
    @MethodSource("oneGameInEveryFormat")
    void aForcedPassNeedNotBeWritten(byte[] file) {
        Result read = withInput(file).run("run", "othello", "--legal");
        assertThat(read.out()).contains("10 moves");
        assertThat(read).isEqualTo(dolduk("run", "othello", "--legal", "--moves", IN_FULL));
    }

    @Test
    void everyCommandSeesThePass() throws IOException {
        Path file = Files.writeString(folder.resolve("game.pgn"), PGN.replace("H6", "H6 {before the pass}"));
        Path full = Files.writeString(folder.resolve("game.moves"), IN_FULL);
        assertThat(dolduk("run", "othello", "--moves", TRANSCRIPT)).isEqualTo(dolduk("run", "othello", full));
        assertThat(dolduk("run", "othello", file, "--trace")).isEqualTo(dolduk("run", "othello", full, "--trace"));
        assertThat(dolduk("count", "othello", file, "--depth", 2, "--json")
                        .json()
                        .get("games"))
                .isEqualTo(dolduk("count", "othello", full, "--depth", 2, "--json")
                        .json()
                        .get("games"));
        assertThat(dolduk("diff", "othello", "othello", "--records", file).exitCode())
                .isZero();
        assertThat(withInput("loadsgf " + file + "\nshowboard\n").run("gtp", "othello"))
                .isEqualTo(withInput("loadsgf " + full + "\nshowboard\n").run("gtp", "othello"));
        Path saved = folder.resolve("saved.sgf");
        withInput("save " + saved).run("repl", "othello", file);
        assertThat(Files.readString(saved)).contains(";W[hf];B[];W[ce])");
        Path page = folder.resolve("game.html");
        dolduk("run", "othello", file, "--html", page);
        assertThat(Files.readString(page)).containsOnlyOnce("before the pass").contains("\"C5\"", "\"pass\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            othello | 8 | f5f6a1               | 3  | black
            othello | 8 | f5f6d3g5h5h4f7h6a1   | 10 | white
            othello | 8 | f5f6d3g5h5h4f7h6 B c5 | 9 | black
            go      | 2 | A1 pass B2 A2        | 4  | white
            """)
    void aPassIsNotMadeUpToExcuseAMove(String program, int size, String moves, int number, String colour) {
        JsonObject refusal = dolduk("run", program, "--size", size, "--moves", moves, "--json")
                .json()
                .getAsJsonObject("refusal");
        assertThat(refusal.get("move").getAsInt()).isEqualTo(number);
        assertThat(refusal.get("colour").getAsString()).isEqualTo(colour);
    }

    @Test
    void emptySquaresGoToTheWinner() {
        assertThat(dolduk("run", "othello", "--moves", WIPE_OUT).out()).contains("B+64");
        assertThat(dolduk("run", "othello", "--moves", WIPE_OUT, "--set", "EMPTIES=nobody")
                        .out())
                .contains("B+13");
    }

    @Test
    void aGameForTheFewestDiscsIsScoredSo() {
        Result result = withInput("(;GM[Othello]TY[8a]BO[8 " + "*".repeat(40) + "O".repeat(24) + " *];)")
                .run("run", "othello");
        assertThat(result.out()).contains("W+16");
        assertThat(result.err()).isEmpty();
    }

    @Test
    void aKomiIsAddedToWhitesDiscs() {
        Result result = withInput("(;GM[Othello]TY[8k]KM[4.5]BO[8 " + "*".repeat(33) + "O".repeat(31) + " *];)")
                .run("run", "othello");
        assertThat(result.out()).contains("W+2.5");
        assertThat(result.err()).isEmpty();
    }

    @Test
    void theRecordsOwnResultIsReported() {
        assertThat(Stream.of(
                        wthor("f5"),
                        GGF.replace("RE[?]", "RE[-4.000]").getBytes(UTF_8),
                        PGN.replace("*", "32-32").getBytes(UTF_8)))
                .map(file -> withInput(file)
                        .run("run", "othello", "--json")
                        .json()
                        .get("recorded")
                        .getAsString())
                .containsExactly("B+16", "W+4", "0");
    }

    @Test
    void aPositionHasItsSideToMove() {
        String fen = "[FEN \"8/8/8/3ppp2/3Pp3/8/8/8 w - - 0 1\"]\n*";
        for (String text : List.of(
                AFTER_F5 + " O",
                AFTER_F5.replaceAll(".{8}", "$0 ") + "w",
                AFTER_F5 + "O",
                fen,
                "[FEN \"" + AFTER_F5 + " O\"]")) {
            assertThat(legal(withInput(text)
                            .run("run", "othello", "--legal", "--json")
                            .json()))
                    .as(text)
                    .containsExactlyInAnyOrder("D6", "F6", "F4");
        }
        List<JsonObject> both =
                withInput(BOARDS).run("run", "othello", "--legal", "--json").jsonLines();
        assertThat(both).hasSize(2);
        assertThat(legal(both.get(0))).containsExactlyInAnyOrder("D3", "C4", "F5", "E6");
    }

    @ParameterizedTest
    @ValueSource(strings = {".XO", "-*O", ".BW"})
    void aDiagramKeepsTheNamesOfItsPoints(String marks) {
        StringBuilder diagram = new StringBuilder("  a b c d e f g h\n");
        for (int row = 0; row < 8; row++) {
            diagram.append(row + 1);
            AFTER_F5.substring(8 * row, 8 * row + 8)
                    .chars()
                    .forEach(c -> diagram.append(' ').append(marks.charAt("-XO".indexOf(c))));
            diagram.append('\n');
        }
        for (String coords : List.of("gtp", "top")) {
            Result result = withInput(diagram.toString())
                    .run("run", "othello", "--to-move", "white", "--coords", coords, "--legal", "--json");
            assertThat(legal(result.json())).containsExactlyInAnyOrder("D6", "F6", "F4");
        }
    }

    @Test
    void theBoardIsAsInEveryBook() {
        assertThat(withInput(AFTER_F5 + " O")
                        .run("run", "othello", "--json")
                        .json()
                        .getAsJsonArray("board")
                        .get(4)
                        .getAsString())
                .isEqualTo("...XXX..");
    }

    private static List<String> legal(JsonObject game) {
        return game.getAsJsonArray("legal").asList().stream()
                .map(JsonElement::getAsString)
                .toList();
    }

    @Test
    void eachLineIsAGameUnlessOneGameIsWrapped() {
        assertThat(gamesOf("f5d6c3\nf5f6 # short\n\nF5F4pae3 33-31\n"))
                .containsExactly("F5, D6, C3", "F5, F6", "F5, F4, pass, E3");
        assertThat(gamesOf("id,winner,moves\n7,1,\"f5d6c4\"\n8,-1,\"c4e3f5\"\n"))
                .containsExactly("F5, D6, C4", "C4, E3, F5");
        assertThat(gamesOf("a1b1\nc1a1\n")).containsExactly("A1, B1, C1, A1");
        assertThat(gamesOf("f5d6\nc3d3\n")).containsExactly("F5, D6, C3, D3");
        assertThat(withInput("f5d6\nc4e3\n")
                        .run("run", "othello", "--format", "transcripts")
                        .out())
                .contains("2 games: 2 open");
    }

    @Test
    void aBadGameNamesItsPlaceAndStopsNoOther() {
        assertThat(gamesOf("f5d6\nf5?6c3\nlost\nf5f6\nf5f4\n"))
                .containsExactly(
                        "F5, D6",
                        "input:2:3: '?6' is not a move",
                        "input:3:1: this line holds no transcript",
                        "F5, F6",
                        "F5, F4");
        assertThat(games(
                        "[Event \"a\"]\n1. F5 Nf3\n[Event \"b\"]\nF5 {oops\n[Event \"c\"]\n[Date 1]\nF5\n[Event \"d\"]\nF5 (D6\n[Event \"e\"]\n[Event \"f\"]\nC4"
                                .getBytes(UTF_8),
                        ReadOptions.of(Size.square(8), Coords.GTP)))
                .containsExactly(
                        "input:2:7: 'Nf3' is not a square",
                        "input:4:4: this comment has no closing }",
                        "input:6:1: this is not a tag",
                        "input:9:4: this variation has no closing )",
                        "",
                        "C4");
        List<String> ggf = gamesOf(
                GGF.replace("BO[8 -", "BO[8 ") + GGF.replace("[d3]", "[3d]") + GGF.replace("W[g5]", "W[g5") + GGF);
        assertThat(ggf).hasSize(4);
        assertThat(ggf.get(0)).startsWith("input:1:").endsWith("this board has 63 squares, not 64");
        assertThat(ggf.get(1)).startsWith("input:2:").endsWith("'3d' is not a square");
        assertThat(ggf.get(2)).startsWith("input:3:").endsWith("this value has no closing ]");
        assertThat(ggf.get(3)).startsWith("B F5, W F6");
        assertThat(gamesOf(BOARDS.replace("OX------XO", "OX---?--XO")))
                .containsExactly("input:2:33: '?' is not a square", "");
        byte[] binary = wthor("f5d6", "f5j6", "c4", "d3");
        assertThat(games(Arrays.copyOf(binary, binary.length - 1)))
                .containsExactly(
                        "F5, D6",
                        "input: byte 94 is 70, which is no square",
                        "C4",
                        "input: the game at byte 221 is not complete");
        assertThat(warnings(read(Arrays.copyOf(binary, 16 + 68), USUAL)))
                .containsExactly("input: the header counts 4 games, but the file has 1");
    }

    private static List<String> gamesOf(String text) {
        return games(text.getBytes(UTF_8));
    }

    @Test
    void aCollectionMayBeLargerThanAFileOfOneGame() {
        for (String game : List.of(PGN, GGF, AFTER_F5 + " O\n", TRANSCRIPT.repeat(20) + "\n")) {
            int count = Limits.ONE_GAME_BYTES / game.length() + 1;
            assertThat(gamesOf(game.repeat(count))).hasSize(count).noneMatch(moves -> moves.startsWith("input"));
        }
    }

    @Test
    void thePlayersAndResultAreKept() {
        assertThat(read(PGN).info())
                .isEqualTo(new GameInfo(
                        "One", "Two", "The \"Spring\" Cup", "", "", Map.of(2, "the diagonal opening", 6, "a slip")));
        assertThat(read(GGF).info()).isEqualTo(new GameInfo("One", "Two", "club", "", "?", Map.of()));
        assertThat(read(wthor("f5"), USUAL).info()).isEqualTo(new GameInfo("", "", "", "2001", "40-24", Map.of()));
    }

    @ParameterizedTest
    @CsvSource({"WTH_1977.pgn, 12", "WTH_1977.wtb, 12", "WTH_1980.pgn, 160", "TestGames.ggf, 12"})
    void tournamentGamesEndWithTheirOwnResults(String name, int count) {
        Path file = Shared.path("corpus/othello/" + name);
        Result result = dolduk("run", "othello", file, "--json");
        assertThat(result.err()).isEmpty();
        assertThat(result.jsonLines()).hasSize(count);
        RecordReader reader = RecordReader.open(file, USUAL);
        for (JsonObject game : result.jsonLines()) {
            String stated = reader.next().info().result();
            String[] discs = stated.split("(?<=\\d)-", -1);
            long lead = Math.round(Double.parseDouble(discs[0]) - (discs.length > 1 ? Integer.parseInt(discs[1]) : 0));
            assertThat(game.get("result").getAsString())
                    .as("game %s", game.get("game"))
                    .isEqualTo(lead == 0 ? "0" : (lead > 0 ? "B+" : "W+") + Math.abs(lead))
                    .isEqualTo(game.get("recorded").getAsString());
        }
    }
}
