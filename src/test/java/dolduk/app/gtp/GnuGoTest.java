package dolduk.app.gtp;

import static org.assertj.core.api.Assertions.assertThat;

import dolduk.app.cli.Cli;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each test holds a conversation with GNU Go, and then has Dolduk give the same answers to the same commands. */
class GnuGoTest {
    private final List<String> commands = new ArrayList<>();
    private final List<String> answers = new ArrayList<>();

    @ParameterizedTest
    @CsvSource({
        "simple, forbidden, --simple-ko, --forbid-suicide",
        "simple, allowed, --simple-ko, --allow-suicide",
        "positional, forbidden, --positional-superko, --forbid-suicide",
        "situational, forbidden, --situational-superko, --forbid-suicide"
    })
    void hasTheSameLegalMovesAfterEveryMove(String ko, String suicide, String koFlag, String suicideFlag)
            throws IOException {
        Random random = new Random(38);
        try (GnuGo gnuGo = new GnuGo(koFlag, suicideFlag)) {
            for (int side : new int[] {2, 2, 2, 3, 3, 3, 3, 4, 4, 5, 5, 7, 9, 19}) {
                playRandomly(gnuGo, side, random);
            }
        }
        assertThat(commands).hasSizeGreaterThan(3000);
        assertSameAnswers("--set", "KO=" + ko, "--set", "SUICIDE=" + suicide);
    }

    private void playRandomly(GnuGo gnuGo, int side, Random random) throws IOException {
        ask(gnuGo, "boardsize " + side);
        ask(gnuGo, "clear_board");
        int passes = 0;
        for (int move = 0; move < 100 + side * 20 && passes < 2; move++) {
            String colour = move % 2 == 0 ? "black" : "white";
            String legal = ask(gnuGo, "all_legal " + colour);
            String[] points = legal.split(" ", -1);
            String point = legal.isEmpty() ? "pass" : points[random.nextInt(points.length)];
            passes = legal.isEmpty() ? passes + 1 : 0;
            ask(gnuGo, "play " + colour + " " + point);
        }
    }

    @Test
    void refereesAndScoresAGameThatGnuGoPlaysAgainstItself() throws IOException {
        try (GnuGo gnuGo = new GnuGo("--level", "0", "--seed", "1", "--chinese-rules", "--capture-all-dead")) {
            ask(gnuGo, "boardsize 9");
            ask(gnuGo, "komi 7.5");
            int passes = 0;
            for (int move = 0; passes < 2; move++) {
                String colour = move % 2 == 0 ? "black" : "white";
                ask(gnuGo, "all_legal " + colour);
                String point = gnuGo.ask("genmove " + colour);
                expect("play " + colour + " " + point, "");
                passes = point.equalsIgnoreCase("pass") ? passes + 1 : 0;
            }
            expect("gogui-rules_legal_moves", "");
            expect("gogui-rules_captured_count", gnuGo.ask("captures black") + " " + gnuGo.ask("captures white"));
            ask(gnuGo, "final_score");
        }
        assertThat(commands).hasSizeGreaterThan(60);
        assertSameAnswers();
    }

    @Test
    void goesOnAfterTwoPasses() throws IOException {
        try (GnuGo gnuGo = new GnuGo()) {
            String game = "boardsize 3;play b B2;play w pass;play b pass;is_legal w A1;play w A1;play b pass;"
                    + "play w pass;play b pass;play b A2;undo;undo;undo;play w C3;play b B1";
            for (String command : game.split(";", -1)) {
                ask(gnuGo, command);
                ask(gnuGo, "all_legal white");
            }
        }
        assertSameAnswers();
    }

    @Test
    void placesTheSameHandicapsAndReadsThePrintedGame(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("printed.sgf");
        try (GnuGo gnuGo = new GnuGo()) {
            for (int side = 7; side <= 19; side++) {
                for (int stones = 2; stones <= (side == 7 || side % 2 == 0 ? 4 : 9); stones++) {
                    gnuGo.ask("boardsize " + side);
                    gnuGo.ask("clear_board");
                    String[] placed = gnuGo.ask("fixed_handicap " + stones).split(" ", -1);
                    String ours = GtpTest.last("boardsize " + side + ";fixed_handicap " + stones, "go");
                    assertThat(ours.substring(2).split(" ", -1)).containsExactlyInAnyOrder(placed);
                }
            }
            String game = "fixed_handicap 3;play w A1;play b A2;play w pass;play b B1;printsgf " + file;
            String legal = GtpTest.last("boardsize 12;" + game + ";all_legal w", "go");
            gnuGo.ask("loadsgf " + file);
            assertThat("= " + gnuGo.ask("all_legal w")).isEqualTo(legal);
        }
    }

    private String ask(GnuGo gnuGo, String command) throws IOException {
        String answer = gnuGo.ask(command);
        expect(command, answer);
        return answer;
    }

    private void expect(String command, String answer) {
        commands.add(command);
        answers.add("= " + answer);
    }

    private void assertSameAnswers(String... flags) {
        List<String> arguments = new ArrayList<>(List.of("gtp", "go"));
        arguments.addAll(List.of(flags));
        String[] ours = Cli.withInput(String.join("\n", commands))
                .run(arguments.toArray())
                .out()
                .split("\n\n");
        assertThat(ours).hasSameSizeAs(answers);
        for (int i = 0; i < ours.length; i++) {
            assertThat(ours[i])
                    .as("after %s", commands.subList(Math.max(0, i - 30), i + 1))
                    .isEqualTo(answers.get(i));
        }
    }
}
