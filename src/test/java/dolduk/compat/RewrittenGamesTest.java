package dolduk.compat;

import static dolduk.app.cli.Cli.dolduk;
import static dolduk.app.cli.Cli.withInput;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dolduk.app.cli.Cli;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A game that the last release saved is the same game under today's shipped program as under the release's own. */
class RewrittenGamesTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            amazons, amazons.moves
            chess, chess.moves
            draughts, draughts.pdn
            draughts, draughts-kings.pdn
            draughts, draughts-kings.moves
            go, go-setup.sgf
            go, go-torus.moves
            hex, hex-swap.sgf
            morris, morris.moves
            """)
    void aSavedFileIsTheSameGame(String game, String file) {
        Path saved = Releases.LAST.resolve("saved").resolve(file);
        assertSame(dolduk("run", game, saved, "--json"), dolduk("run", released(game), saved, "--json"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            chess   | @board 8 by 8/@coords gtp/@to-move black
            amazons | @board 6 by 6/@coords renju/@to-move black
            amazons | @board 6 by 6/@coords renju/@setup black A1 white F6
            amazons | @board 6 by 6/@coords renju/@to-move white/@setup black A1 white F6
            """)
    void aGameWithNoMovesHasTheSameSideToMove(String game, String lines) {
        Cli saved = withInput(lines.replace('/', '\n'));
        assertSame(saved.run("run", game, "--json"), saved.run("run", released(game), "--json"));
    }

    private static Path released(String game) {
        return Releases.LAST.resolve("programs").resolve(game + ".rule");
    }

    private static void assertSame(Cli.Result today, Cli.Result released) {
        assertThat(today.err()).isEqualTo(released.err());
        JsonObject expected = released.json();
        for (String field : new String[] {"status", "moves", "next", "result", "board"}) {
            assertThat(today.json().get(field)).as(field).isEqualTo(expected.get(field));
        }
    }
}
