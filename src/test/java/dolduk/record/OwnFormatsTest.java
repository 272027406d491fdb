package dolduk.record;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dolduk.app.cli.Cli;
import dolduk.board.Move;
import dolduk.board.Size;
import dolduk.game.Game;
import dolduk.game.GameSaver;
import dolduk.game.Program;
import dolduk.game.Setup;
import dolduk.programs.Plays;
import dolduk.record.read.Format;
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

/** Tests that Hex is saved as SGF, and draughts as PDN. */
class OwnFormatsTest {
    @TempDir
    Path folder;

    /** Plays a random game to its end, and saves it. */
    private static Game save(Program program, int side, Random random, Path file, Format expected) {
        Setup setup = Setup.of(Size.square(side)).on(program);
        Game game = program.start(setup);
        List<Move> moves = new ArrayList<>();
        while (!game.isOver()) {
            List<Move> legal = game.legalMoves();
            Move move = legal.get(random.nextInt(legal.size())).by(game.next());
            game.play(move);
            moves.add(move);
        }
        GameRecord record = GameRecord.of(setup.position(), null, 0, moves);
        GameInfo info = GameInfo.ofComment("a {tricky} ]\n[Event \"comment\"]");
        assertThat(GameSaver.save(
                        new TargetFile(file, false),
                        program,
                        program.coords(),
                        List.of(new GameSaver.Described(record, info))))
                .isEqualTo(expected);
        return game;
    }

    @ParameterizedTest
    @CsvSource({
        "hex, SWAP=true, 2, game, SGF",
        "hex, SWAP=false, 11, game.sgf, SGF",
        "draughts, DRAW_AFTER=40, 8, game, PDN",
        "draughts, DRAW_AFTER=1, 6, game.pdn, PDN",
        "draughts, DRAW_AFTER=40, 8, game.moves, MOVES",
        "draughts, DRAW_AFTER=40, 7, game.pdn, MOVES"
    })
    void aSavedGameReadsBackWhole(String name, String option, int side, String file, Format format) {
        Random random = new Random(side);
        for (int i = 0; i < 10; i++) {
            Game game = save(Plays.program(name, option), side, random, folder.resolve(file), format);
            JsonObject read =
                    Cli.dolduk("run", name, folder.resolve(file), "--json").json();
            assertThat(read.get("moves").getAsInt()).isEqualTo(game.moves());
            assertThat(read.get("result").getAsString()).isEqualTo(Plays.result(game));
            assertThat(read.getAsJsonArray("board").asList())
                    .map(row -> row.getAsString())
                    .isEqualTo(game.position().rows());
        }
    }

    @Test
    void theFilesAreAsOtherProgramsExpect() throws IOException {
        Path out = folder.resolve("out");
        Cli.withInput("play C1 swap B2\nsave " + out).run("debug", "hex", "--size", "3");
        assertThat(Files.readString(out).replaceFirst("XC\\[.*?]", ""))
                .isEqualToIgnoringNewLines("(;FF[4]GM[11]CA[UTF-8]SZ[3]\n;B[c1];W[swap-pieces];B[b2])");

        Path in = Files.writeString(
                folder.resolve("in.pdn"), "[FEN \"W:WK1:B10,18\"]\n1... 1-6 2. 10-15 6-10 3. 18-23 10x26");
        out = folder.resolve("other");
        Cli.withInput("continue\nsave " + out).run("debug", "draughts", in);
        assertThat(Files.readString(out).replaceFirst("\\[Generator .*\n", "")).isEqualTo("""
                [Event "?"]
                [Site "?"]
                [Date "????.??.??"]
                [Round "?"]
                [White "?"]
                [Black "?"]
                [Result "0-1"]
                [GameType "21"]
                [FEN "W:WK1:B10,18"]

                1... 1-6 2. 10-15 6-10 3. 18-23 10x19x26 *
                """);
    }

    /** Whatever the damage, each game gets a verdict or a placed error, and nothing is thrown. */
    @ParameterizedTest
    @CsvSource({"hex, 5, SGF", "draughts, 6, PDN"})
    void damagedFilesAreJudgedOrRefused(String name, int side, Format format) throws IOException {
        Random random = new Random(side);
        save(Plays.program(name), side, random, folder.resolve("sound"), format);
        String sound = Files.readString(folder.resolve("sound"))
                + (format == Format.PDN
                        ? "[Event \"x\"]\n[FEN \"B:W6,7,14-15:BK2\"]\n1. 2x2 (1. 2x9) 1-0"
                        : "(;EV[hex.1]SZ[3];W[ab];B[swap];W[cc];B[resign])(;GM[11]AB[a1:b2];W[swap-sides])");
        Path damaged = Files.createDirectory(folder.resolve("damaged"));
        int files = Integer.getInteger("mutants", 400);
        for (int i = 0; i < files; i++) {
            StringBuilder text = new StringBuilder(sound);
            for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
                int at = random.nextInt(text.length());
                int from = random.nextInt(sound.length() - 8);
                text.replace(
                        at,
                        at + random.nextInt(3),
                        sound.substring(from, from + random.nextInt(random.nextBoolean() ? 2 : 8)));
            }
            Files.writeString(damaged.resolve(i + "." + format), text);
        }
        List<JsonObject> games = Cli.dolduk("run", name, damaged, "--json").jsonLines();
        assertThat(games.stream().map(game -> game.get("input")).distinct()).hasSize(files);
        assertThat(games.stream().map(game -> game.get("status").getAsString()).distinct())
                .contains("over", "refused", "error");
        assertThat(games)
                .filteredOn(game -> game.get("status").getAsString().equals("error"))
                .allSatisfy(game -> assertThat(game.get("error").toString()).contains("damaged"));
    }

    @Test
    void kingsAreReadAndSavedUnderAnyLetter() throws IOException {
        Path program = Files.writeString(
                folder.resolve("dame.rule"),
                Files.readString(Path.of("programs/draughts.rule")).replace("\"K\"", "\"D\""));
        Path in = Files.writeString(folder.resolve("in.pdn"), "[FEN \"W:WK18:B5\"]\n1... 18-23");
        Path out = folder.resolve("out");
        Cli.withInput("save " + out).run("repl", program, in);
        assertThat(out).content().contains("[FEN \"W:WK18:B5\"]", "1... 18-23");
    }
}
