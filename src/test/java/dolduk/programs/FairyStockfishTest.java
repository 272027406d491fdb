package dolduk.programs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dolduk.Installed;
import dolduk.board.Move;
import dolduk.game.Game;
import dolduk.game.Session;
import dolduk.game.Settings;
import dolduk.game.TypedMoves;
import dolduk.game.WrittenMoves;
import dolduk.record.RecordEntry;
import dolduk.record.input.InputGame;
import dolduk.record.read.RecordReader;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Compares the legal moves of shipped games with those of the Fairy-Stockfish engine, through seeded random games. */
class FairyStockfishTest {
    private static final int POSITIONS = 200;
    private static final int MOVES_BETWEEN_POSITIONS = 5;
    private static final int LONGEST_GAME = 160;
    private static final Pattern LISTED_MOVE = Pattern.compile("(\\S+): 1");

    private Process engine;
    private BufferedReader answers;
    private PrintStream commands;

    @BeforeEach
    void startTheEngine() throws IOException {
        Optional<Path> program = Installed.find("fairy-stockfish");
        assumeTrue(program.isPresent(), "skipped: fairy-stockfish is not installed");
        engine = new ProcessBuilder(program.orElseThrow().toString()).start();
        answers = engine.inputReader(UTF_8);
        commands = new PrintStream(engine.getOutputStream(), true, UTF_8);
    }

    @AfterEach
    void stopTheEngine() {
        if (engine != null) {
            engine.destroy();
        }
    }

    /** Each row has a program, which is also the engine's name for the game, and a position to start from. */
    @ParameterizedTest
    @CsvSource({
        "chess, rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
        "chess, r3k2r/pPp2ppp/8/3pP3/3Pp3/8/PpP2PPP/R3K2R w KQkq d6 0 1",
        "janggi, rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w - - 0 1",
        "janggi, 3a1k3/2P1a1P2/3R1C3/1b5n1/9/9/1B5N1/3c1r3/2p1A1p2/3K1A3 w - - 0 1",
        "xiangqi, rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1",
        "xiangqi, 4kcP1N/8n/3rb4/9/9/9/9/3p1A3/4K4/5CB2 w - - 0 1",
        "minishogi, rbsgk/4p/5/P4/KGSBR[-] w 0 1",
    })
    void theLegalMovesAreTheEngines(String name, String fen) throws IOException {
        commands.println("uci\nsetoption name UCI_Variant value " + name);
        Random random = new Random(fen.hashCode());
        for (int compared = 0; compared < POSITIONS; ) {
            Game game = start(name, fen);
            assertThat(game.isOver()).as(fen).isFalse();
            String position = "position fen " + fen + " moves";
            while (!game.isOver() && game.moves() < LONGEST_GAME && compared < POSITIONS) {
                List<String> listed = enginesMoves(position);
                if (game.moves() % MOVES_BETWEEN_POSITIONS == 0 || listed.isEmpty()) {
                    assertThat(game.legalMoves())
                            .as(position)
                            .filteredOn(move -> move.isPass() || move.point() != null)
                            .containsExactlyInAnyOrderElementsOf(listed.stream()
                                    .map(text -> move(game, text))
                                    .toList());
                    compared++;
                }
                String chosen = listed.get(random.nextInt(listed.size()));
                position += " " + chosen;
                assertThat(game.play(move(game, chosen))).as(position).isEmpty();
            }
        }
    }

    private static Game start(String name, String fen) {
        var program = Plays.program(name);
        var record = RecordReader.open("start.fen", fen.getBytes(UTF_8), Settings.NONE.readOptions(program));
        return Session.open(program, InputGame.of("start.fen", record.next()), Settings.NONE)
                .game();
    }

    private List<String> enginesMoves(String position) throws IOException {
        commands.println(position + "\ngo perft 1");
        List<String> moves = new ArrayList<>();
        for (String line = answers.readLine(); !line.startsWith("Nodes searched"); line = answers.readLine()) {
            Matcher move = LISTED_MOVE.matcher(line);
            if (move.matches()) {
                moves.add(move.group(1));
            }
        }
        moves.sort(null);
        return moves;
    }

    /** The engine writes a pass as a move from a square to the same square. */
    private static Move move(Game game, String text) {
        if (text.matches("(\\w\\d+)\\1")) {
            return Move.PASS;
        }
        List<RecordEntry> written = TypedMoves.read(
                "engine",
                text,
                game.program(),
                game.position().size(),
                game.setup().coords());
        return RecordEntry.moves(new WrittenMoves(game.engine()).spellOut(written))
                .get(0);
    }
}
