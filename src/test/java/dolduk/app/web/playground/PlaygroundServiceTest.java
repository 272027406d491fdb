package dolduk.app.web.playground;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dolduk.app.cli.Cli;
import dolduk.game.Program;
import dolduk.game.Session;
import dolduk.game.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlaygroundServiceTest {
    private final Conversation page = new Conversation();

    private JsonObject play(String moves) {
        JsonObject state = null;
        for (String move : moves.split(" ", -1)) {
            state = page.ask("play", "move", move);
        }
        return state;
    }

    private static List<String> texts(JsonObject object, String name) {
        return object.getAsJsonArray(name).asList().stream()
                .map(JsonElement::getAsString)
                .toList();
    }

    private static Work with(Work work, String source, JsonObject state) {
        return new Work(
                work.name(),
                source,
                work.files(),
                work.board(),
                work.options(),
                null,
                state.get("record").getAsString(),
                state.get("at").getAsInt(),
                work.info());
    }

    @Test
    void laterMovesAreKeptUntilAnotherIsPlayed() {
        page.ask("open", "work", Conversation.shipped("tictactoe", ""));
        play("A1 B2 C3");
        assertThat(texts(page.ask("goTo", "at", 1), "moves")).containsExactly("A1", "B2", "C3");
        assertThat(texts(play("B2"), "moves")).containsExactly("A1", "B2", "C3");
        assertThat(texts(play("A1"), "moves")).as("a refused move").containsExactly("A1", "B2", "C3");
        assertThat(texts(play("A2"), "moves")).containsExactly("A1", "B2", "A2");
    }

    @Test
    void anEditThatRefusesAMoveLosesNoneOfThem() {
        Work work = Conversation.shipped("tictactoe", "");
        page.ask("open", "work", work);
        JsonObject played = play("A1 B2 C3");
        String edited = work.source().replace("  move p to", "  if < a = 2 > { refuse \"not there\" }\n  move p to");
        JsonObject state = page.ask("open", "work", with(work, edited, played)).getAsJsonObject("state");
        assertThat(state.get("at").getAsInt()).isEqualTo(1);
        assertThat(state.getAsJsonObject("why").get("verdict").getAsString())
                .isEqualTo("Move 2, white B2, is refused: not there");
        assertThat(state.get("record")).isEqualTo(played.get("record"));
        assertThat(texts(play("A3"), "moves")).containsExactly("A1", "A3");
    }

    @Test
    void aQuantifierAndAWordOperatorAreKeywordsAndASignIsNot() {
        String line = "if < E(i) {black(i, 1)} And 1 + 1 = 2 > { display 1 }";
        assertThat(page.ask("colours", "text", line).getAsJsonArray("tokens").asList().stream()
                        .map(JsonElement::getAsJsonArray)
                        .filter(token -> token.get(2).getAsString().equals("keyword"))
                        .map(token -> line.substring(
                                token.get(0).getAsInt(), token.get(1).getAsInt())))
                .containsExactly("if", "E", "And", "display");
    }

    @Test
    void aValueThatOnlyRepeatsItsRowIsLeftOut() {
        String source = "board 3 by 3\nL:\nget r(a, b)\nif < a = 1 > { refuse \"no\" }\ngoto L\n";
        page.ask("open", "work", new Work("mine.rule", source, Map.of(), "", Map.of(), null, "", 0, Map.of()));
        JsonObject reasons = play("A3").getAsJsonObject("why").getAsJsonObject("reasons");
        assertThat(reasons.getAsJsonArray("rows").asList().stream().map(JsonElement::getAsJsonObject))
                .filteredOn(row -> row.get("text").getAsString().equals("a = 1"))
                .singleElement()
                .satisfies(row -> assertThat(row.getAsJsonArray("values")).isEmpty());
    }

    @Test
    void aMovePlayedAfterSteppingBackReplacesTheOneUnderWay() {
        page.ask("open", "work", Conversation.shipped("tictactoe", ""));
        play("A1 B2");
        assertThat(page.ask("back").get("inTurn").getAsBoolean()).isTrue();
        assertThat(texts(play("C3"), "moves")).containsExactly("A1", "C3");
    }

    @Test
    void aWorkThatDoesNotOpenLeavesTheGameAsItWas() {
        page.ask("open", "work", Conversation.shipped("tictactoe", ""));
        play("A1");
        for (String board : List.of("0", "53", "9 by", "99999999999")) {
            assertThat(page.ask("open", "work", Conversation.shipped("go", board))
                            .keySet())
                    .as(board)
                    .containsExactly("errors");
        }
        assertThat(page.ask("open", "work", Conversation.of("use \"lost.rule\"\n"))
                        .toString())
                .contains("this page has no file lost.rule");
        assertThat(texts(play("B2"), "moves")).containsExactly("A1", "B2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"go 5 B2 C2 pass", "hex 4 A1 swap", "draughts 8 11-15", "morris  D2 D3", "othello 8 D3"})
    void aSavedGameReadsBack(String game) {
        String[] words = game.split(" ", 3);
        JsonObject opened = page.ask("open", "work", Conversation.shipped(words[0], words[1]));
        JsonObject played = play(words[2]);
        JsonObject saved = page.ask("save");
        JsonObject again = page.read(
                Conversation.shipped(words[0], ""),
                "game." + saved.get("ending").getAsString(),
                saved.get("text").getAsString().getBytes(UTF_8));
        assertThat(texts(again.getAsJsonObject("state"), "moves")).containsExactly(words[2].split(" ", -1));
        assertThat(again.getAsJsonObject("state").get("scene")).isEqualTo(played.get("scene"));
        assertThat(again.getAsJsonObject("rules").get("shape"))
                .isEqualTo(opened.getAsJsonObject("rules").get("shape"));
    }

    /** Black has A1 to A5, with a dead white stone among them. White has D1 to E5, with a dead black one. */
    @Test
    void aRecordBringsItsRulesAndItsDeadStones() {
        String sgf = "(;SZ[5]RU[Japanese]KM[0.5]AB[ba:be][ec]AW[ca:ce][ac];B[];W[]TB[aa:ae]TW[da:ee])";
        JsonObject state = page.read(Conversation.shipped("go", ""), "a.sgf", sgf.getBytes(UTF_8))
                .getAsJsonObject("state");
        assertThat(state.get("result").getAsString()).isEqualTo("White wins by 5.5.");
        assertThat(texts(state.getAsJsonObject("count").getAsJsonObject("agreement"), "points"))
                .containsExactly("10", "14");
        assertThat(page.ask("save").get("text").getAsString()).contains("RU[Japanese]", "RE[W+5.5]", "TB[", "TW[");
    }

    @Test
    void aRecordsPlayersAndResultAreSaved() {
        String sgf = "(;SZ[9]PB[김철수]PW[Lee]RE[W+R];B[cc])";
        JsonObject work = page.ask(
                        "read",
                        "work",
                        Conversation.shipped("go", ""),
                        "name",
                        "a.sgf",
                        "bytes",
                        Base64.getEncoder().encodeToString(sgf.getBytes(UTF_8)))
                .getAsJsonObject("work");
        page.ask("open", "work", work);
        assertThat(page.ask("save", "info", work.get("info")).get("text").getAsString())
                .contains("PB[김철수]", "PW[Lee]", "RE[W+R]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            chess    | E7    | The piece on E7 belongs to black.
            chess    | A1    | The piece on A1 cannot move now.
            chess    | E4    | E4 cannot be played: pick a piece
            chess    | E2-E5 | Not like that: move it to a square that it can reach
            draughts | B6-B5 | Not like that: move it diagonally
            othello  | A1    | A1 cannot be played: a move must turn over at least one disc
            """)
    void aMisclickIsAnsweredInAPlayersWords(String game, String move, String answer) {
        page.ask("open", "work", Conversation.shipped(game, ""));
        assertThat(play(move).getAsJsonObject("why").get("plain").getAsString()).isEqualTo(answer);
    }

    @Test
    void aResignationIsSaved() {
        page.ask("open", "work", Conversation.shipped("go", "5"));
        play("C3");
        assertThat(page.ask("save", "resigned", "white").get("text").getAsString())
                .contains("RE[B+R]");
    }

    @ParameterizedTest
    @CsvSource({"2, 2", "5, 5", "6, 4", "7, 3"})
    void aMissingBraceIsOneProblemOnItsOwnBlock(int lacking, int blamed) {
        List<String> lines = new ArrayList<>("""
                get r(a, b) else goto PASS
                if < a = 1 > { display ONE() }
                if < a = 2 > {
                  if < b = 2 > {
                    if < b = a > { display 2 }
                  }
                }
                PASS:
                  end
                ONE()
                  return 1
                """.lines().toList());
        lines.set(lacking - 1, lines.get(lacking - 1).replace("}", ""));
        assertThat(page.ask("check", "work", Conversation.of(String.join("\n", lines)))
                        .getAsJsonArray("problems"))
                .extracting(problem -> problem.getAsJsonObject()
                        .getAsJsonObject("place")
                        .get("line")
                        .getAsInt())
                .containsExactly(blamed);
    }

    @Test
    void aPageCarriesTheFilesThatItsProgramUses(@TempDir Path folder) throws IOException {
        Files.createDirectories(folder.resolve("lib"));
        Files.writeString(folder.resolve("lib/a.rule"), "use \"../b.rule\"\nFIRST()\n  return SECOND() + 1\n");
        Files.writeString(folder.resolve("b.rule"), "SECOND()\n  return 41\n");
        Program program =
                Program.load(Files.writeString(folder.resolve("main.rule"), "use \"./lib/a.rule\"\ndisplay FIRST()\n"));
        Work work = PlaygroundPage.opening(Session.open(program, Settings.NONE));
        assertThat(new Gson().toJson(work)).doesNotContain(folder.toString());
        assertThat(texts(page.ask("open", "work", work).getAsJsonObject("state"), "output"))
                .containsExactly("42");
    }

    @Test
    void aFailingMoveIsNamedAndExplained() {
        page.ask("open", "work", Conversation.of("board 2 by 2\nM:\n get r(a, b)\n display 1 / (a - 2)\n goto M\n"));
        assertThat(page.ask("legal").get("failed").getAsString()).isEqualTo("A1");
        assertThat(play("A1").getAsJsonObject("why").get("verdict").getAsString())
                .isEqualTo("Move 1, black A1, fails on line 4: division by zero");
    }

    @Test
    void randomGamesAreThoseOfTheCommand() {
        Work go = Conversation.shipped("go", "3");
        assertThat(page.ask("playout", "work", go, "games", 200, "seed", 1).get("moves"))
                .isEqualTo(Cli.dolduk("playout", "go", "--size", 3, "--games", 200, "--json")
                        .json()
                        .get("moves"));
    }

    @Test
    void whySaysWhichColourAPairStoodFor() {
        page.ask("open", "work", Conversation.of("get r(a, b)\nmove p to r(a, b)\nif < ALL(q/p) > { refuse \"no\" }"));
        assertThat(play("A1").toString()).contains("ALL(q/p)  (p/q is white)");
    }
}
