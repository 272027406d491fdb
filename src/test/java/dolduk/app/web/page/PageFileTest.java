package dolduk.app.web.page;

import static dolduk.app.cli.Cli.dolduk;
import static org.assertj.core.api.Assertions.assertThat;

import dolduk.Shared;
import dolduk.app.cli.Cli;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.board.Size;
import dolduk.game.Game;
import dolduk.game.Program;
import dolduk.game.Setup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the file that {@code --html} writes, and the files that it must leave alone. */
class PageFileTest {
    private static final String GAME = "(;SZ[9];B[ee])";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "go, 19, KO=simple",
        "go, 52, KO=situational",
        "yeoul, 19,",
        "gomoku, 52, RULE=renju",
        "othello, 18,",
        "tictactoe, 19,",
        "omok, 19,"
    })
    void threeHundredMovesTakeLessThanTwoMegabytes(String program, int side, String option) throws IOException {
        checkSize(program, side, option);
    }

    @ParameterizedTest
    @ValueSource(strings = {"baduk-listing.txt", "baduk-listing-mended.txt"})
    void soDoTheyUnderTheListing(String name) throws IOException {
        checkSize(Shared.path("sources/" + name).toString(), 19, null);
    }

    @ParameterizedTest
    @ValueSource(strings = {"hex", "nogo", "amazons", "breakthrough", "draughts", "morris", "connect-four", "chess"})
    void soDoesARandomGameOfTheOthers(String name) throws IOException {
        Random random = new Random(1);
        Game game = Program.load(name).start();
        List<String> moves = new ArrayList<>();
        while (moves.size() < 300 && !game.isOver()) {
            List<Move> legal = game.legalMoves();
            Move move = legal.get(random.nextInt(legal.size()));
            moves.add(game.setup().coords().format(move, game.position().size()));
            game.play(move);
        }
        Path page = folder.resolve("game.html");
        assertThat(dolduk("run", name, "--moves", String.join(" ", moves), "--html", page)
                        .exitCode())
                .isZero();
        assertThat(Files.size(page)).isLessThan(2_000_000);
        assertThat(page).content().contains("\"number\":" + moves.size() + ",");
    }

    private void checkSize(String name, int side, String option) throws IOException {
        Program program = Program.load(name);
        List<Object> command = new ArrayList<>(List.of("run", name, "--size", side, "--json"));
        if (option != null) {
            program = program.with(option.split("=", 2)[0], option.split("=", 2)[1]);
            command.addAll(List.of("--set", option));
        }
        Path page = folder.resolve("game.html");
        String moves = randomMoves(program.takesMoves() ? program : Program.load("go"), side);
        command.addAll(List.of("--moves", moves, "--html", page));
        assertThat(dolduk(command.toArray()).exitCode()).isZero();
        assertThat(Files.size(page)).isLessThan(2_000_000);
        assertThat(Files.readString(page)).contains(program.takesMoves() ? "\"number\":300," : "\"kind\":\"position\"");
    }

    private static String randomMoves(Program program, int side) {
        Random random = new Random(1);
        Game game = program.start(Setup.of(Size.square(side)));
        List<String> moves = new ArrayList<>();
        for (int tries = 1; moves.size() < 300 && !game.isOver(); tries++) {
            Point point = new Point(1 + random.nextInt(side), 1 + random.nextInt(side));
            Move move = tries % 5000 == 0 ? Move.PASS : Move.at(point);
            if (game.isLegal(move) && game.play(move).isEmpty()) {
                moves.add(move.point() == null ? "pass" : point.row() + "," + point.column());
                tries = 0;
            }
        }
        return String.join(" ", moves);
    }

    @Test
    void thePageChangesNeitherTheOutputNorTheExitCode() throws IOException {
        Path page = folder.resolve("ko.html");
        dolduk("run", "go", "--moves", "D4", "--html", page);
        assertThat(dolduk("run", "go", "examples/ko.sgf", "--html", page))
                .isEqualTo(dolduk("run", "go", "examples/ko.sgf"));
        assertThat(page).content().startsWith("<!DOCTYPE html>");
    }

    @Test
    void anInputIsNeverOverwrittenUnderAnyName() throws IOException {
        Path record = Files.writeString(folder.resolve("game.html"), GAME);
        Path link = Files.createSymbolicLink(folder.resolve("link.html"), record);
        Path program = Files.writeString(folder.resolve("rule.html"), "display 1");
        for (Path page : List.of(record, link, program)) {
            Cli.Result result = dolduk("run", program, record, "--html", page);
            assertThat(result.exitCode()).isEqualTo(2);
            assertThat(result.err()).contains("would overwrite");
        }
        assertThat(record).hasContent(GAME);
        assertThat(program).hasContent("display 1");
    }

    @Test
    void aSearchWritesAPageOnlyForAGameThatItFinds() {
        Path page = folder.resolve("found.html");
        assertThat(dolduk("cycle", "tictactoe", "--html", page).exitCode()).isZero();
        assertThat(dolduk("cycle", "yeoul", "--size", 2, "--html", page, "--save", page)
                        .err())
                .contains("would overwrite");
        assertThat(page).doesNotExist();
        dolduk("diff", "go", "yeoul", "--records", "examples/eye-fill.sgf", "--html", page);
        assertThat(page).content().contains("binool");
    }

    @Test
    void aRecordGivenInPlaceOfThePagesNameIsKept() throws IOException {
        Path record = Files.writeString(folder.resolve("game.sgf"), GAME);
        assertThat(dolduk("run", "go", "--html", record).err()).contains("does not end in .html");
        assertThat(record).hasContent(GAME);
    }

    @ParameterizedTest
    @CsvSource({
        "(;B[aa])(;B[bb]), page.html, several",
        "(;B[aa, page.html, game.sgf",
        "(;B[aa]), missing/page.html, there is no folder",
        "(;B[aa]), ., needs a file's name"
    })
    void noPageIsWrittenWhenThereIsNoOneGameOrNoPlace(String text, String page, String message) throws IOException {
        Path record = Files.writeString(folder.resolve("game.sgf"), text);
        Cli.Result result = dolduk("run", "go", record, "--html", folder.resolve(page));
        assertThat(result.exitCode()).isEqualTo(page.startsWith("missing") ? 3 : 2);
        assertThat(result.err()).contains(message);
        assertThat(folder.toFile().list()).containsExactly("game.sgf");
    }
}
