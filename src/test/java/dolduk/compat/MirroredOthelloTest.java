package dolduk.compat;

import static dolduk.app.cli.Cli.dolduk;
import static dolduk.app.cli.Cli.withInput;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dolduk.app.web.playground.Conversation;
import dolduk.app.web.playground.Work;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Releases drew Othello with row 1 at the bottom, and gomoku with no column I. Their games open under today's programs. */
class MirroredOthelloTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            othello | F5 D6 C3 | @board 8 by 8/@coords gtp/1. black: F5/2. white: D6/3. black: C3
            othello | F5 D6 C3 | '# a note/@board 8 by 8/@coords top/1. black: F4/2. white: D3/3. black: C6'
            othello | F5 D6 C3 | @board 8 by 8/@coords rowcol/1. black: 4,6/2. white: 3,4/3. black: 6,3
            othello | F5 D6 C3 | @coords gtp/@setup black D5 E4 white E5 D4/1. black: F5/2. white: D6/3. black: C3
            othello | F5 D6 C3 | @board 8 by 8/@coords top/F5 D6 C3
            othello | F5 D6 C3 | (;FF[4]GM[1]CA[UTF-8]SZ[8]KM[0]/;B[fd];W[dc];B[cf])
            othello | F5 D6 C3 | (;FF[4]GM[2]CA[UTF-8]SZ[8]KM[0]AB[de][ed]AW[ee][dd]/;B[fe];W[df];B[cc])
            gomoku  | H8 I9 O1 | @board 15 by 15/@coords gtp/1. black: H8/2. white: J9/3. black: P1
            gomoku  | H8 I9 J10 | (;FF[4]GM[4]CA[UTF-8]SZ[15]KM[0]/;B[hh];W[ig];B[jf])
            """)
    void aSavedGameIsTheSameGame(String program, String moves, String saved) {
        assertThat(withInput(saved.replace('/', '\n')).run("run", program, "--legal"))
                .isEqualTo(dolduk("run", program, "--legal", "--moves", moves));
    }

    @ParameterizedTest
    @CsvSource({"othello, F5 D6, F5 D6", "gomoku, H8 J9, H8 I9"})
    void aLinkIsTheSameGame(String program, String linked, String moves) {
        Work shipped = Conversation.shipped(program, "");
        Work link = new Work(
                shipped.name(), shipped.source(), Map.of(), "", Map.of(), 0.0, "@coords gtp\n" + linked, 2, Map.of());
        JsonObject opened = new Conversation().ask("open", "work", link);
        assertThat(opened.getAsJsonObject("state").get("record").getAsString()).contains(moves.split(" ", -1));
        assertThat(opened.getAsJsonObject("state").get("at").getAsInt()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"gtp", "top", "rowcol"})
    void aGameThatIsSavedTodayIsNotTurnedOver(String coords, @TempDir Path folder) {
        Path saved = folder.resolve("game.moves");
        withInput("play 5,6 6,4\nsave " + saved).run("repl", "othello", "--coords", coords);
        assertThat(dolduk("run", "othello", saved)).isEqualTo(dolduk("run", "othello", "--moves", "F5 D6"));
    }

    @Test
    void aMirroredMoveIsRefusedInAnyOtherList() {
        assertThat(withInput("F4").run("run", "othello").out()).contains("move 1 (black F4) is refused");
    }
}
