package dolduk.programs;

import static dolduk.programs.Plays.play;
import static dolduk.programs.Plays.program;
import static dolduk.programs.Plays.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import dolduk.Shared;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.board.Size;
import dolduk.diagnostic.Diagnostic;
import dolduk.game.Game;
import dolduk.game.Program;
import dolduk.game.Refusal;
import dolduk.game.Setup;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests the blog's listing as posted, the listing with its mistakes corrected, and our program, which must behave like the corrected listing. */
class YeoulTest {
    private static final String PUBLISHED = "sources/baduk-listing.txt";
    private static final String MENDED = "sources/baduk-listing-mended.txt";

    record Case(String size, String moves, List<String> board, List<String> legal, Map<String, List<String>> refused) {}

    private static Program load(String name) {
        return program(name.equals("yeoul") ? name : Shared.path(name).toString());
    }

    @ParameterizedTest
    @CsvSource({PUBLISHED + ", published", MENDED + ", mended", "yeoul, mended"})
    void givesEveryBoardLegalSetAndPath(String name, String cases) throws Exception {
        Program program = load(name);
        List<String> lines = Files.readAllLines(Shared.path("cases/listing-" + cases + ".jsonl"));
        assertThat(lines).hasSize(400);
        Gson gson = new Gson();
        for (String line : lines) {
            Case expected = gson.fromJson(line, Case.class);
            Game game =
                    play(program.start(Setup.of(Plays.position(expected.board).size())), expected.moves);
            assertThat(game.position().rows()).as(line).isEqualTo(expected.board);
            assertThat(Plays.legal(game)).as(line).isEqualTo(expected.legal);
            expected.refused.forEach((point, path) ->
                    assertThat(refusal(game, point).path()).as(line).isEqualTo(path));
        }
    }

    /** The listing is slower, so it replays the unusual games and the small boards only. */
    @ParameterizedTest
    @CsvSource({"yeoul, .*, 1195", MENDED + ", (cycles|small)/.*, 195"})
    void stopsRealGamesWhereExpected(String name, String files, int games) throws Exception {
        Program program = load(name);
        List<String[]> rows = RecordedGame.table(Shared.path("cases/yeoul-records.tsv")).stream()
                .filter(row -> row[0].matches(files))
                .toList();
        assertThat(rows).hasSize(games);
        for (String[] row : rows) {
            RecordedGame replay = RecordedGame.of(program, Shared.path("corpus/" + row[0]));
            String where = replay.refusal().map(YeoulTest::refusedIn).orElse("-");
            assertThat(List.of(row[0], replay.status(), "" + replay.game().moves(), where))
                    .isEqualTo(List.of(row));
        }
    }

    private static String refusedIn(Refusal refusal) {
        if (refusal.path().isEmpty()) {
            return refusal.move().point() == null ? "pass" : "occupied";
        }
        return refusal.path().get(refusal.path().size() - 2);
    }

    @Test
    void equalsTheMendedListingInRandomGames() {
        Program ours = load("yeoul");
        Program listing = load(MENDED);
        Random random = new Random(2008);
        for (int i = 0; i < 120; i++) {
            Setup setup = Setup.of(new Size(1 + random.nextInt(4), 2 + random.nextInt(4)));
            Game game = ours.start(setup);
            Game model = listing.start(setup);
            while (game.moves() < 60 && !model.legalMoves().isEmpty()) {
                List<Move> legal = model.legalMoves();
                assertThat(game.legalMoves()).as("%s", model.output()).isEqualTo(legal);
                Move move = legal.get(random.nextInt(legal.size()));
                game.play(move);
                model.play(move);
                assertThat(game.position()).isEqualTo(model.position());
            }
            assertThat(game.legalMoves()).isEqualTo(model.legalMoves());
            assertThat(game.output()).isEqualTo(model.output());
        }
    }

    /** The listing is its author's work, so our program must copy no long line of it, even with other spaces or braces. */
    @ParameterizedTest
    @CsvSource({PUBLISHED, MENDED})
    void repeatsNoLongLineOfTheListing(String listing) throws Exception {
        String ours = bare(load("yeoul").rules().checked().source().text());
        List<String> longLines = Files.readAllLines(Shared.path(listing)).stream()
                .filter(line -> line.replaceAll("^\\s+|[\\s{}]+$", "").length() > 25)
                .toList();
        assertThat(longLines).hasSizeGreaterThan(30).noneMatch(line -> ours.contains(bare(line)));
    }

    private static String bare(String text) {
        return text.replaceAll("[\\s{}]", "");
    }

    @Test
    void checkPointsAtTheSlipsOfThePublishedListing() {
        assertThat(warnedLines(load(PUBLISHED))).containsExactly(19, 28, 55, 59, 77, 79);
        assertThat(warnedLines(load(MENDED))).isEmpty();
    }

    private static List<Integer> warnedLines(Program program) {
        return program.warnings().stream()
                .filter(warning -> warning.severity() == Diagnostic.Severity.WARNING)
                .map(warning -> warning.span().line())
                .toList();
    }

    @ParameterizedTest
    @CsvSource({
        "A2 G7 B2 G3 B1 C7, A1, binool, BINOOL STOP",
        "A2 G7 B1, A1, hanool, BINOOL HANOOL STOP",
        "D5 F6 E6 F4 E4 G5 F5 E5, F5, duool, BINOOL HANOOL DUOOL COMP STOP"
    })
    void namesEachOfItsThreeProhibitions(String moves, String point, String rule, String path) {
        Refusal refusal = refusal(play(load("yeoul").start(Setup.of(Size.square(9))), moves), point);
        assertThat(refusal.reason()).startsWith(rule);
        assertThat(String.join(" ", refusal.path())).isEqualTo(path);
    }

    @Test
    void allowsAConnectionAndAKoAfterAThreatButNoPass() {
        Program yeoul = load("yeoul");
        assertThat(Plays.start(yeoul, ".X.", "XO.", "...").isLegal(Move.at(new Point(1, 1))))
                .isTrue();
        Game game = play(yeoul.start(Setup.of(Size.square(9))), "D5 F6 E6 F4 E4 G5 F5 E5 B2 B8 F5");
        assertThat(game.position().rows().get(4)).isEqualTo("...X.XO..");
        assertThat(game.isLegal(Move.PASS)).isFalse();
    }
}
