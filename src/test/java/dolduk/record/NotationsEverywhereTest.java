package dolduk.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.gson.JsonObject;
import dolduk.app.cli.Cli;
import dolduk.app.web.playground.Conversation;
import dolduk.board.Move;
import dolduk.game.Game;
import dolduk.game.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Checks that every front end takes each notation, and finds the same moves in it. */
class NotationsEverywhereTest {
    /** A game's first moves as its players write them, and the same moves in full. */
    record Line(String program, String written, String inFull) {
        List<String> moves() {
            return List.of(written.split(" ", -1));
        }

        Game played() throws IOException {
            Program loaded = Program.load(program);
            Game game = loaded.start();
            for (String text : inFull.split(" ", -1)) {
                assertThat(game.play(
                                loaded.coords().parseMove(text, loaded.size()).orElseThrow()))
                        .isEmpty();
            }
            return game;
        }
    }

    static List<Line> lines() {
        return List.of(
                new Line(
                        "chess",
                        "a4 b7b5 axb5 Nc6 b6 h6 bxc7 h5 c7d8q",
                        "A2-A4 B7-B5 A4-B5 B8-C6 B5-B6 H7-H6 B6-C7 H6-H5 C7-D8-Q"),
                new Line("amazons", "d1d7(g7) a7a5b5", "D1-D7-G7 A7-A5-B5"),
                new Line("draughts", "11-15 22-18 15x22", "F6-E5 C3-D4 E5-C3"),
                new Line("connect-four", "4 4 5", "D1 D2 E1"),
                new Line("minishogi", "e1e4 e5e4 a2a3 R@c3", "E1-E4 E5-E4 A2-A3 R-C3"));
    }

    @ParameterizedTest
    @MethodSource("lines")
    void theJavaApi(Line line) throws IOException {
        Game game = Program.load(line.program).start();
        for (String text : line.moves()) {
            Move move = game.parseMove(text);
            assertThat(game.parseMove(game.formatMove(move))).isEqualTo(move);
            assertThat(game.play(move)).isEmpty();
        }
        assertThat(game.position()).isEqualTo(line.played().position());
    }

    @Test
    void theJavaApiSaysWhyATextIsNoMove() throws IOException {
        Game game = Program.load("chess").start();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> game.parseMove("Nd4"))
                .withMessageContaining("Nd4");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> game.parseMove("e4 e5"))
                .withMessageContaining("one move");
    }

    @ParameterizedTest
    @MethodSource("lines")
    void gtp(Line line) throws IOException {
        assertThat(gtp(line.program, line.written))
                .isEqualTo(gtp(line.program, line.inFull))
                .doesNotContain("? ");
    }

    private static String gtp(String program, String moves) throws IOException {
        StringBuilder commands = new StringBuilder();
        var side = Program.load(program).start().next();
        for (String move : moves.split(" ", -1)) {
            commands.append("is_legal %1$s %2$s\nplay %1$s %2$s\n".formatted(side.name(), move));
            side = side.opposite();
        }
        return Cli.withInput(commands + "showboard\n").run("gtp", program).out();
    }

    @ParameterizedTest
    @MethodSource("lines")
    void theShellAndTheTerminal(Line line) {
        assertThat(Cli.withInput("play " + line.written + "\n")
                        .run("repl", line.program)
                        .out())
                .contains("after " + line.moves().size() + " moves")
                .isEqualTo(Cli.withInput("play " + line.inFull + "\n")
                        .run("repl", line.program)
                        .out());
        assertThat(onTerminal(line.program, line.written))
                .contains("after " + line.moves().size() + " moves")
                .isEqualTo(onTerminal(line.program, line.inFull));
    }

    private static String onTerminal(String program, String moves) {
        return Cli.withInput(moves.replace(' ', '\n') + "\n")
                .onTerminal(Map.of())
                .run("run", program)
                .out();
    }

    @ParameterizedTest
    @MethodSource("lines")
    void caseFiles(Line line, @TempDir Path folder) throws IOException {
        StringBuilder cases = new StringBuilder("case Each move\n");
        line.moves().forEach(move -> cases.append("  accepted %1$s\n  play %1$s\n".formatted(move)));
        Path file = Files.writeString(folder.resolve("moves.test"), cases);
        assertThat(Cli.dolduk("test", line.program, "--cases", file).out()).contains("1 case passed");
    }

    @ParameterizedTest
    @MethodSource("lines")
    void thePlayground(Line line) {
        assertThat(inPlayground(line.program, line.written)).isEqualTo(inPlayground(line.program, line.inFull));
    }

    private static JsonObject inPlayground(String program, String moves) {
        Conversation page = new Conversation();
        JsonObject state = page.ask("open", "work", Conversation.shipped(program, ""));
        for (String move : moves.split(" ", -1)) {
            JsonObject before = state;
            state = page.ask("play", "move", move);
            assertThat(state.get("scene")).as(move).isNotNull().isNotEqualTo(before.get("scene"));
        }
        return state;
    }
}
