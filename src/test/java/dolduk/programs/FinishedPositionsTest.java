package dolduk.programs;

import static org.assertj.core.api.Assertions.assertThat;

import dolduk.app.cli.Cli;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A given position that is already over has its result at once, whichever side is said to move. */
class FinishedPositionsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tictactoe    | XXX/OO./...                   | B+
            tictactoe    | XXO/XO./O..                   | W+
            tictactoe    | XOX/XOO/OXX                   | 0
            tictactoe    | XX./OO./...                   | none
            connect-four | ...../OOO../XXXX.             | B+
            connect-four | O.../O.../OXX./OXXX           | W+
            connect-four | XXO/OOX/XXO                   | 0
            hex          | .X./OXO/X..                   | B+
            hex          | X../OOO/.XX                   | W+
            hex          | X../.XO/O.X                   | none
            gomoku       | XXXXX./OOOO../......          | B+
            gomoku       | O..../XO.../X.O../X..O./XX..O | W+
            gomoku       | XXXXXX/OOOO../O.....          | none
            gomoku       | XXO/OOX/XXO                   | 0
            breakthrough | X../..O/.X./...               | B+
            breakthrough | .../..O/.X./O..               | W+
            connect6     | XXXXXX/OOOO../O.....          | B+
            lines-of-action | X..O/.X../O...             | B+
            othello      | XX./.../..O                   | B+7
            """)
    void hasItsResult(String program, String rows, String result) {
        for (String side : new String[] {"black", "white"}) {
            String json = Cli.withInput(rows.replace('/', '\n'))
                    .run("run", program, "--to-move", side, "--json")
                    .out();
            assertThat(json).contains("\"result\": " + (result.equals("none") ? "null" : '"' + result + '"'));
        }
    }
}
