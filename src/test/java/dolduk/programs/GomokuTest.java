package dolduk.programs;

import static dolduk.programs.Plays.play;
import static dolduk.programs.Plays.program;
import static dolduk.programs.Plays.refusal;
import static dolduk.programs.Plays.start;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dolduk.Shared;
import dolduk.app.cli.Cli;
import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.board.Size;
import dolduk.game.Game;
import dolduk.game.Program;
import dolduk.game.Refusal;
import dolduk.game.Setup;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GomokuTest {
    private static final Pattern RENJU_CASE =
            Pattern.compile("case (\\S+)\\s+black_plays row (\\d+) col (\\d+)\\s+answer (\\S+)\\s+([.XO\\s]+)");

    private final Program renju = program("gomoku", "RULE=renju");

    @ParameterizedTest
    @ValueSource(strings = {"exact", "freestyle", "renju"})
    void agreesWithARefereeInRandomGames(String rule) {
        Program gomoku = program("gomoku", "RULE=" + rule);
        Set<String> met = new HashSet<>();
        met.addAll(RandomGames.compare(gomoku, () -> new LineReferee(new Size(7, 8), 5, rule), 12));
        met.addAll(RandomGames.compare(gomoku, () -> new LineReferee(new Size(2, 5), 5, rule), 3));
        assertThat(met).contains("B+", "W+", "0");
    }

    @Test
    void agreesWithARefereeOnBoardsCrowdedWithBlack() {
        Random random = new Random(15);
        Set<String> met = new HashSet<>();
        for (int i = 0; i < 60; i++) {
            LineReferee referee = new LineReferee(Size.square(11), 5, "renju");
            for (Point point : referee.points()) {
                int roll = random.nextInt(100);
                referee.put(point, roll < 28 ? 'X' : roll < 32 ? 'O' : '.');
            }
            String[] rows = referee.board().split("(?<=\\G.{11})", 11);
            Game game = start(renju, rows);
            assertThat(game.isOver()).as(referee.board()).isEqualTo(referee.moverHasWon());
            if (!game.isOver()) {
                RandomGames.compareVerdicts(game, referee, met);
            }
        }
        assertThat(met).containsExactlyInAnyOrder("double three", "double four", "overline");
    }

    @ParameterizedTest
    @CsvSource({
        "freestyle, X, B+",
        "freestyle, O, W+",
        "exact, X, none",
        "exact, O, none",
        "renju, X, overline",
        "renju, O, W+"
    })
    void aSixDependsOnTheRuleAndTheSide(String rule, char stone, String outcome) {
        Setup setup = Setup.of(Plays.position(List.of("..XXX.XX.".replace('X', stone))))
                .withFirst(stone == 'X' ? Colour.BLACK : Colour.WHITE);
        Game game = program("gomoku", "RULE=" + rule).start(setup);
        assertThat(game.play(Plays.move(game, "F1")).map(Refusal::reason).orElseGet(() -> Plays.result(game)))
                .startsWith(outcome);
    }

    @ParameterizedTest
    @CsvSource({"X.X.X.X, D1", "XX..X.XX, D1", "XXX...XXX, E1"})
    void twoFoursMayLieOnOneLine(String row, String point) {
        assertThat(refusal(start(renju, row), point).reason()).startsWith("double four");
    }

    @Test
    void aFiveOverridesAnOverline() {
        Game game = start(renju, "XX.XXX", "..X...", "..X...", "..X...", "..X...");
        assertThat(Plays.result(play(game, "C5"))).isEqualTo("B+");
    }

    @Test
    void aThreeIsOpenOnlyWithRoomForAStraightFour() {
        String[] rows = {".......", "...X...", "..X.X..", "...X...", ".......", "......."};
        assertThat(refusal(start(renju, rows), "D4").reason()).startsWith("double three");
        rows[2] = "O.X.X.O";
        assertThat(Plays.legal(start(renju, rows))).contains("D4");
    }

    @Test
    void givesTheAuthorsAnswersOnForbiddenPoints() throws Exception {
        StringBuilder text = new StringBuilder();
        try (Stream<Path> files = Files.list(Shared.path("corpus/renju-forbidden"))) {
            for (Path file : files.toList()) {
                text.append(Files.readString(file));
            }
        }
        List<String> names = new ArrayList<>();
        for (Matcher found = RENJU_CASE.matcher(text); found.find(); names.add(found.group(1))) {
            Game game = start(renju, found.group(5).strip().lines().toArray(String[]::new));
            Move move = Move.at(new Point(Integer.parseInt(found.group(2)), Integer.parseInt(found.group(3))));
            String answer = found.group(4).replace('-', ' ').replace("forbidden", "(double|overline)");
            assertThat(game.play(move).map(Refusal::reason).orElse("legal"))
                    .as(found.group(1))
                    .matches(answer + ".*");
        }
        assertThat(names).hasSize(83);
    }

    @Test
    void replaysEngineGamesToTheirResults() throws Exception {
        Map<String, Program> rules =
                Map.of("standard", program("gomoku"), "freestyle", program("gomoku", "RULE=freestyle"), "renju", renju);
        Map<String, String> results = Map.of("black", "B+", "white", "W+", "draw", "0");
        List<String[]> rows = RecordedGame.table(Shared.path("corpus/gomocup.tsv"));
        assertThat(rows).hasSize(300);
        for (String[] row : rows) {
            RecordedGame replay = RecordedGame.of(rules.get(row[1]), Shared.path("corpus/gomocup/" + row[0]));
            boolean blocked = row[5].startsWith("only-block-is-");
            boolean unfinished = blocked || (row[1].equals("renju") && row[4].equals("draw"));
            assertThat(replay.verdict()).as(row[0]).isEqualTo((unfinished ? "open " : "over ") + row[3]);
            assertThat(Plays.result(replay.game())).as(row[0]).isEqualTo(unfinished ? "none" : results.get(row[4]));
            if (blocked) {
                String ban = row[5].substring("only-block-is-".length()).replace('-', ' ');
                assertThat(reasonsAgainstBlocking(replay.game())).as(row[0]).anyMatch(it -> it.startsWith(ban));
            }
        }
    }

    @Test
    void engineGamesNeedNoFlag() throws Exception {
        Path folder = Shared.path("corpus/gomocup");
        Map<String, JsonObject> games = new HashMap<>();
        for (JsonObject game : Cli.dolduk("run", "gomoku", folder, "--json").jsonLines()) {
            games.put(game.get("input").getAsString(), game);
        }
        Map<String, String> results = Map.of("black", "B+", "white", "W+", "draw", "0");
        for (String[] row : RecordedGame.table(Shared.path("corpus/gomocup.tsv"))) {
            JsonObject game =
                    Objects.requireNonNull(games.get(folder.resolve(row[0]).toString()));
            assertThat(game.get("recorded").getAsString()).as(row[0]).isEqualTo(results.get(row[4]));
            assertThat(game.get("result").getAsString()).as(row[0]).isEqualTo(results.get(row[4]));
            assertThat(game.get("moves").getAsString()).as(row[0]).isEqualTo(row[3]);
        }
    }

    @Test
    void aRenjuRecordThatStopsAtAForbiddenBlockIsWonByWhite() {
        // White's four in column 8 can be blocked only at 8,8, where Black would make two open threes.
        String trapped = "Piskvorky 15x15/8,3/8,4/6,8/8,5/7,8/8,6/9,9/1,1/10,10/8,7/".replace('/', '\n');
        String verdict = "a\nb\n-1\n2,Renju\n";
        assertThat(Cli.withInput(trapped + verdict).run("run", "gomoku").out()).contains("after 10 moves: white wins");

        String playedOut = trapped + "15,15\n8,8\n" + verdict;
        assertThat(Cli.withInput(playedOut).run("run", "gomoku").out()).contains("after 12 moves: white wins");

        String lostOnTime = trapped.replace("10,10", "15,1") + verdict;
        assertThat(Cli.withInput(lostOnTime).run("run", "gomoku").out()).contains("black to move");
        assertThat(Cli.withInput(trapped + verdict).run("run", "nogo").err()).isEmpty();
    }

    /** Returns the reasons for which Black is refused at the points where White would win. */
    private static List<String> reasonsAgainstBlocking(Game game) {
        List<String> reasons = new ArrayList<>();
        for (int i = 0; i < 225; i++) {
            Move move = Move.at(new Point(i / 15 + 1, i % 15 + 1));
            if (game.isLegal(move.by(Colour.WHITE))) {
                game.play(move.by(Colour.WHITE));
                boolean wins = game.isOver();
                game.undo();
                if (wins) {
                    reasons.add(game.play(move).orElseThrow().reason());
                }
            }
        }
        return reasons;
    }
}
