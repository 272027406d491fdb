package dolduk.app.cli;

import static dolduk.app.cli.Cli.dolduk;
import static dolduk.app.cli.Cli.withInput;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dolduk.app.cli.Cli.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests that games written by {@code --save} and the shell's {@code save} read back correctly. */
class SaveTest {
    @TempDir
    Path folder;

    private static JsonObject game(Result result) {
        JsonObject game = result.json();
        game.remove("input");
        return game;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            amazons      | --to-move=white         | D1-D7-G7
            morris       | --set=FLYING=false      | A7 B6 D7 D6 G7xB6
            breakthrough | --to-move=white         | D7-D6 D2-D3
            hex          | --board=5 by 5          | C3 swap
            go           | --board=hexagon 3       | C3 pass C2
            go           | --board=3 by 4 torus    | A1 B1 C3 D1
            morris       | --board=4 by 4 diagonal | A1 B2
            """)
    void aGameThatSgfCannotHoldReadsBackWithNoFlags(String program, String flag, String moves) {
        Path file = folder.resolve("game.txt");
        withInput("save " + file).run("repl", program, flag, "--komi", "0.5", "--moves", moves);
        Result direct = dolduk("run", program, flag, "--moves", moves, "--legal", "--json");
        assertThat(direct.exitCode()).isZero();
        assertThat(game(dolduk("run", program, file, "--legal", "--json"))).isEqualTo(game(direct));
    }

    @Test
    void anEndlessGameOnATorusReadsBackInEveryCommand() throws IOException {
        Path file = folder.resolve("loop.sgf");
        Result found = dolduk("cycle", "yeoul", "--board", "3 by 3 torus", "--save", file);
        assertThat(found.err()).contains("as a move list");
        assertThat(Files.readAllLines(file)).contains("@board 3 by 3 torus");
        for (List<Object> command : List.<List<Object>>of(
                List.of("run", "yeoul", file),
                List.of("repl", "yeoul", file),
                List.of("count", "yeoul", file, "--depth", 1),
                List.of("diff", "yeoul", "yeoul", file, "--max-states", 1))) {
            assertThat(dolduk(command.toArray()).err()).as("%s", command).doesNotContain("error", "warning");
        }
    }

    @Test
    void aMoveListKeepsOptionsKomiAndStones() throws IOException {
        Path file = folder.resolve("game.moves");
        Path start = Files.writeString(folder.resolve("start.sgf"), "(;SZ[3]KM[1.5]AB[aa];W[bb];AB[cc];B[];PL[B])");
        withInput("save " + file).run("repl", "go", start, "--set", "KO=positional");
        assertThat(Files.readString(file))
                .contains("@set KO=positional", "@komi 1.5", "@setup black A3", "@setup black C1", "@to-move black");
        assertThat(game(dolduk("run", "go", file, "--json"))).isEqualTo(game(dolduk("run", "go", start, "--json")));
    }

    @Test
    void marksAtTheStartAreSaved() throws IOException {
        Path file = folder.resolve("kings.moves");
        Path start = Files.writeString(
                folder.resolve("start.moves"), "@setup black E5 white B8\n@mark \"K\" E5 # crowned\n");
        withInput("save " + file).run("repl", "draughts", start);
        assertThat(dolduk("run", "draughts", file, "--legal", "--json").json().getAsJsonArray("legal"))
                .hasSize(4);
    }

    @Test
    void aRecordsOptionHoldsUnlessAFlagSetsIt() throws IOException {
        Path program = Files.writeString(folder.resolve("p.rule"), "option N = 1\ndisplay N\nget r(a, b)\n");
        String list = "@set N=2\nA1";
        assertThat(withInput(list).run("run", program).out()).startsWith("2\n");
        assertThat(withInput(list).run("run", program, "--set", "N=3").out()).startsWith("3\n");
        assertThat(withInput(list).run("run", "tictactoe").err())
                .contains("N=2 is not set: tictactoe.rule has no option N");
        Path file = Files.writeString(folder.resolve("n.moves"), list);
        assertThat(withInput("load " + file + "\nregs").run("repl", program).out())
                .contains("option N = 2");
        assertThat(withInput("@set N\nA1").run("run", program).err()).contains("@set needs an option and its value");
    }

    @Test
    void onlyASavedGameIsReplaced() throws IOException {
        Path notes = Files.writeString(folder.resolve("notes.txt"), "B2 is the move to try\n");
        Result refused = dolduk("cycle", "yeoul", "--size", 2, "--save", notes);
        assertThat(refused.exitCode()).isEqualTo(2);
        assertThat(refused.err()).contains("notes.txt, which Dolduk did not write");
        assertThat(notes).hasContent("B2 is the move to try");

        Path saved = folder.resolve("loop.txt");
        for (String board : List.of("2 by 2", "3 by 3 torus", "2 by 2")) {
            assertThat(dolduk("cycle", "yeoul", "--board", board, "--save", saved)
                            .err())
                    .contains("saved to");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"--save", "--html"})
    void aFileThatCannotBeWrittenExitsWith3(String flag) {
        assertThat(dolduk("cycle", "yeoul", "--size", 2, flag, folder.resolve("none/game.html"))
                        .exitCode())
                .isEqualTo(3);
        assertThat(dolduk("cycle", "yeoul", "--size", 2, flag, folder.resolve("x".repeat(300)))
                        .exitCode())
                .isEqualTo(3);
    }

    @Test
    void aMatchReadsBackUnderItsOptionsWithItsPlayersAndResults() throws IOException {
        Path file = folder.resolve("s.sgf");
        dolduk(
                "match",
                "go",
                "--size",
                4,
                "--set",
                "SUICIDE=allowed",
                "--a",
                "random",
                "--b",
                "mcts:2",
                "--games",
                10,
                "--save",
                file);
        List<JsonObject> games = dolduk("run", "go", file, "--json").jsonLines();
        assertThat(games)
                .hasSize(10)
                .noneMatch(game -> game.get("status").getAsString().equals("refused"));
        assertThat(Files.readString(file)).contains("PB[random]PW[mcts:2]", "PB[mcts:2]PW[random]");
        assertThat(Pattern.compile("RE\\[(.*?)]")
                        .matcher(Files.readString(file))
                        .results()
                        .map(found -> found.group(1)))
                .isNotEmpty()
                .isEqualTo(games.stream()
                        .map(game -> game.get("result"))
                        .filter(result -> !result.isJsonNull())
                        .map(JsonElement::getAsString)
                        .toList());
    }

    @Test
    void aLoadedGameKeepsItsPlayersAndKeepsItsResultUntilItsMovesChange() throws IOException {
        Path start = Files.writeString(folder.resolve("start.sgf"), "(;SZ[9]PB[Ann]PW[Bo]RE[W+R];B[ee])");
        Path same = folder.resolve("same.moves");
        Path longer = folder.resolve("longer.sgf");
        withInput("save " + same + "\nplay A1\nsave " + longer).run("repl", "go", start);
        assertThat(Files.readAllLines(same)).contains("@info black=Ann", "@info white=Bo", "@info result=W+R");
        assertThat(Files.readString(longer)).contains("PB[Ann]PW[Bo]").doesNotContain("RE[");
    }

    @Test
    void aSearchKeepsThePlayersOfTheGameThatItGoesOnFrom() throws IOException {
        Path start = Files.writeString(folder.resolve("start.sgf"), "(;SZ[3]PB[Ann]PW[Bo]RE[W+R];B[bb])");
        Path saved = folder.resolve("next.sgf");
        dolduk("best", "go", start, "--player", "random", "--save", saved);
        assertThat(Files.readString(saved)).contains("PB[Ann]PW[Bo]").doesNotContain("RE[W+R]");
    }

    @Test
    void aResignationKeepsItsWinnerInAnotherFormat() throws IOException {
        Path start = Files.writeString(folder.resolve("start.pgn"), "[Result \"1-0\"]\n1. e4 e5 1-0\n");
        Path saved = folder.resolve("same.moves");
        withInput("save " + saved).run("repl", "chess", start);
        assertThat(dolduk("run", "chess", saved, "--json").out()).contains("\"recorded\": \"W+\"");
    }

    @Test
    void sgfInTheCommentOfAnOlderSavedGameIsOnlyText() {
        String pdn = "[GameType \"21\"]\n[Result \"*\"]\n{A game of d(;B[aa]).rule}\n1. 11-15 23-19 *\n";
        assertThat(withInput(pdn).run("run", "draughts").out()).contains("after 2 moves");
    }

    @Test
    void theShellSavesItsDeclarationsAsAProgram() {
        Path file = folder.resolve("s.rule");
        String typed = """
                board 5 by 5
                TWICE(X)
                  return n-X

                play C3
                option FACTOR = 2
                SEEN(p/q)
                move 7 to scratch
                TWICE(X)
                  return FACTOR * n-{X inter {C3 D4}}

                """;
        assertThat(withInput(typed + "save " + file).run("repl", "nogo").err()).isEmpty();
        assertThat(file).hasContent("""
                use nogo
                board 5 by 5
                option FACTOR = 2
                SEEN(p/q)

                TWICE(X)
                  return FACTOR * n-{X inter {C3 D4}}
                """);
        assertThat(withInput("play C3\nTWICE(ALL(black))").run("repl", file).lines())
                .last()
                .isEqualTo("2");
    }

    @Test
    void savedDeclarationsUseTheLoadedFileAndNeverReplaceIt() throws IOException {
        Path mine = Files.writeString(folder.resolve("mine.rule"), "use tictactoe\n");
        Path file = Files.createDirectory(folder.resolve("more")).resolve("s.rule");
        Result result = withInput("save " + file + "\noption N = 1\nsave --force " + mine + "\nsave " + file)
                .run("repl", mine);
        assertThat(result.err()).contains("nothing has been declared", "would overwrite");
        assertThat(mine).hasContent("use tictactoe");
        assertThat(file).hasContent("use \"../mine.rule\"\noption N = 1");
    }
}
