package dolduk.programs;

import static org.assertj.core.api.Assertions.assertThat;

import dolduk.Shared;
import dolduk.board.Point;
import dolduk.game.Program;
import dolduk.game.Setup;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OmokTest {
    private static final int SIDE = 19;

    /** Each direction leads away from the end of a five that the answer names. */
    private static final int[][] DIRECTIONS = {{0, 1}, {1, 0}, {1, 1}, {-1, 1}};

    private final Program omok = Plays.program("omok");

    @Test
    void answersTheJudgesBoards() throws Exception {
        List<Path> boards;
        try (Stream<Path> files = Files.list(Shared.path("corpus/boj2615"))) {
            boards = files.filter(file -> file.toString().endsWith(".in")).toList();
        }
        assertThat(boards).hasSize(65);
        for (Path board : boards) {
            Path answer = Path.of(board.toString().replaceAll("in$", "out"));
            assertThat(RecordedGame.of(omok, board).game().output())
                    .as("%s", board)
                    .isEqualTo(Files.readString(answer).strip().lines().toList());
        }
    }

    @Test
    void agreesWithACheckerOnLinesOfEveryLengthAtEveryEdge() {
        Random random = new Random(2615);
        int[] offsets = {0, 7, SIDE - 1};
        int won = 0;
        for (int[] direction : DIRECTIONS) {
            for (int length : new int[] {4, 5, 5, 5, 6, 7, 10, 11, SIDE}) {
                for (int place = 0; place < 9; place++) {
                    char[][] board = scattered(random);
                    int row = fit(offsets[place / 3], direction[0], length);
                    int column = fit(offsets[place % 3], direction[1], length);
                    char colour = random.nextBoolean() ? 'X' : 'O';
                    for (int i = 0; i < length; i++) {
                        board[row + i * direction[0]][column + i * direction[1]] = colour;
                    }
                    List<String> fives = fives(board);
                    assertThat(answer(board)).as("%s", rows(board)).isIn(fives.isEmpty() ? List.of("0") : fives);
                    won += fives.isEmpty() ? 0 : 1;
                }
            }
        }
        assertThat(won).as("boards with a winner, of 324").isBetween(80, 200);
    }

    @Test
    void aSixDoesNotCancelAFiveThatCrossesIt() {
        char[][] board = empty();
        Arrays.fill(board[9], 4, 10, 'O');
        for (int i = 1; i <= 4; i++) {
            board[9 - i][4 + i] = 'O';
        }
        assertThat(answer(board)).isEqualTo("2 / 10 5");
    }

    @Test
    void aLineDoesNotWrapRoundTheEdge() {
        char[][] board = empty();
        Arrays.fill(board[3], SIDE - 3, SIDE, 'X');
        Arrays.fill(board[4], 0, 2, 'X');
        assertThat(answer(board)).isEqualTo("0");
    }

    private String answer(char[][] board) {
        return String.join(
                " / ", omok.start(Setup.of(Plays.position(rows(board)))).output());
    }

    private static List<String> rows(char[][] board) {
        return Arrays.stream(board).map(String::new).toList();
    }

    /** Returns the nearest starting coordinate from which a line of that length stays on the board. */
    private static int fit(int start, int step, int length) {
        return step == 0 ? start : step > 0 ? Math.min(start, SIDE - length) : Math.max(start, length - 1);
    }

    private static char[][] empty() {
        return Stream.generate(() -> ".".repeat(SIDE).toCharArray()).limit(SIDE).toArray(char[][]::new);
    }

    private static char[][] scattered(Random random) {
        char[][] board = empty();
        for (int stones = random.nextInt(120); stones > 0; stones--) {
            board[random.nextInt(SIDE)][random.nextInt(SIDE)] = stones % 2 == 0 ? 'X' : 'O';
        }
        return board;
    }

    /** Returns the expected answer for each line of exactly five stones. */
    private static List<String> fives(char[][] board) {
        List<String> answers = new ArrayList<>();
        for (int i = 0; i < SIDE * SIDE; i++) {
            Point first = new Point(i / SIDE + 1, i % SIDE + 1);
            char colour = at(board, first);
            for (int[] direction : DIRECTIONS) {
                boolean five = IntStream.rangeClosed(-1, 5)
                        .allMatch(k -> (at(board, Oracle.step(first, direction, k)) == colour) == (k >= 0 && k < 5));
                if (five && colour != '.') {
                    answers.add((colour == 'X' ? "1" : "2") + " / " + first.row() + " " + first.column());
                }
            }
        }
        return answers;
    }

    private static char at(char[][] board, Point point) {
        boolean inside = Math.min(point.row(), point.column()) >= 1 && Math.max(point.row(), point.column()) <= SIDE;
        return inside ? board[point.row() - 1][point.column() - 1] : '.';
    }
}
