package dolduk.programs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dolduk.app.cli.Cli;
import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.board.Size;
import dolduk.game.Game;
import dolduk.game.Program;
import dolduk.game.Result;
import dolduk.game.Session;
import dolduk.game.Settings;
import dolduk.game.Setup;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** A given position that is already over has its result at once, whichever side is said to move. */
class FinishedPositionsTest {
    private static final int MOST_GAMES = 25;
    private static final int MOST_MOVES = 300;
    private static final int WINS_WANTED = 4;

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

    static List<String> games() throws IOException {
        List<String> games = new ArrayList<>();
        for (String name : Program.shipped()) {
            if (Program.load(name).takesMoves()) {
                games.add(name);
            }
        }
        return games;
    }

    /** A game that ends on a pass or a claim is left out, since its board does not show that it is over. */
    @ParameterizedTest
    @MethodSource("games")
    void theLastPositionOfAWonGameIsWon(String name) throws IOException {
        Program program = Program.load(name);
        Settings settings = Settings.NONE.withSize(program.size().rows() > 10 ? Size.square(6) : null);
        Random random = new Random(1);
        int won = 0;
        for (int tries = 0; tries < MOST_GAMES && won < WINS_WANTED; tries++) {
            Game game = Session.open(program, settings).game();
            Move last = playOut(game, random);
            Colour winner = game.result().map(Result::winner).orElse(null);
            if (winner != null && !last.points().isEmpty()) {
                won++;
                Colour next = Objects.requireNonNull(last.colour()).opposite();
                Game given = game.program().start(Setup.of(game.position()).withFirst(next));
                assertThat(given.result().map(Result::winner))
                        .as("the winner of %s", game.position())
                        .contains(winner);
            }
        }
        assumeTrue(won > 0, "no random game was won on the board");
    }

    /** Plays random moves, and returns the last with its colour. */
    private static Move playOut(Game game, Random random) {
        Move last = Move.PASS;
        for (List<Move> legal = game.legalMoves();
                !legal.isEmpty() && game.moves() < MOST_MOVES;
                legal = game.legalMoves()) {
            last = legal.get(random.nextInt(legal.size())).by(game.next());
            assertThat(game.play(last)).isEmpty();
        }
        return last;
    }
}
