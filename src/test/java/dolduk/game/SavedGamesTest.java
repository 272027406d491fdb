package dolduk.game;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dolduk.app.cli.Cli;
import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.board.Size;
import dolduk.lang.ir.Option;
import dolduk.lang.ir.RecordFormat;
import dolduk.record.GameInfo;
import dolduk.record.GameRecord;
import dolduk.record.TargetFile;
import dolduk.record.input.InputGame;
import dolduk.record.input.InputGames;
import dolduk.record.read.Format;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks that a saved game reads back the same with no flags, for every shipped program, option and format. */
class SavedGamesTest {
    private static final List<String> FILES = List.of("game", "game.sgf", "game.moves", "game.pdn", "game.pgn");
    private static final int MOST_MOVES = 150;
    private static final int FEW_MOVES = 40;
    private static final String BLACK = "gtp:./it [\"x\"] # (;B[aa]) \\";
    private static final String WHITE = "이세돌 {9p} 100%";

    @TempDir
    Path folder;

    /** Lists each shipped game with its defaults, and then with each other value of each of its options. */
    static List<Arguments> gamesAndOptions() throws IOException {
        List<Arguments> all = new ArrayList<>();
        for (String name : Program.shipped()) {
            Program program = Program.load(name);
            if (program.takesMoves()) {
                all.add(Arguments.of(name, Map.of()));
                for (Option option : program.rules().checked().symbols().options()) {
                    otherValues(option, requireNonNull(program.options().get(option.name())))
                            .forEach(value -> all.add(Arguments.of(name, Map.of(option.name(), value))));
                }
            }
        }
        return all;
    }

    private static List<String> otherValues(Option option, String usual) {
        if (!option.choices().isEmpty()) {
            return option.choices().stream()
                    .filter(choice -> !choice.equals(usual))
                    .toList();
        }
        return List.of(
                switch (option.type()) {
                    case TRUTH -> String.valueOf(usual.equals("false"));
                    case TEXT -> usual;
                    default -> String.valueOf(Long.parseLong(usual) + 1);
                });
    }

    @ParameterizedTest
    @MethodSource("gamesAndOptions")
    void everyShippedGameReadsBack(String name, Map<String, String> options) throws IOException {
        Program program = Program.load(name);
        // A small board lets a game of Go or gomoku reach its result.
        Settings settings =
                Settings.NONE.withOptions(options).withSize(program.size().rows() > 10 ? Size.square(5) : null);
        assertReadsBack(program, played(program, settings, options.isEmpty() ? MOST_MOVES : FEW_MOVES));
        if (options.isEmpty()) {
            assertReadsBack(program, played(program, settings.withKomi(2.5).withFirst(Colour.WHITE), 5));
            assertReadsBack(program, played(program, settings.withFirst(Colour.BLACK), 0));
            assertReadsBack(program, played(program, Settings.NONE.withHandicap(2), 2));
        }
    }

    static List<String> games() throws IOException {
        return gamesAndOptions().stream()
                .map(each -> (String) each.get()[0])
                .distinct()
                .toList();
    }

    @ParameterizedTest
    @MethodSource("games")
    void aPositionOfAnyGameReadsBackAsAStartAndAsADiagram(String name) throws IOException {
        Program program = Program.load(name);
        for (int moves : List.of(1, 12, 41, 90)) {
            Game reached = played(program, Settings.NONE, moves).game();
            if (reached.legalMoves().isEmpty()) {
                return;
            }
            GameRecord start = GameRecord.of(reached.position(), reached.next(), program.komi(), List.of());
            Session begun = Session.open(program, InputGame.of("start", start), Settings.NONE);
            assertReadsBack(program, begun);

            Path file = folder.resolve("reached.moves");
            begun.save(new TargetFile(file, false), begun.played());
            Path diagram = Files.writeString(
                    folder.resolve("diagram.txt"), Cli.dolduk("run", name, file).out());
            Game drawn = open(program, diagram).game();
            assertSameState("the diagram after " + moves, drawn, begun.game());
            assertThat(drawn.position().isIdenticalTo(reached.position()))
                    .as("all of the position after %d", moves)
                    .isTrue();

            assertThat(begun.play(begun.game().legalMoves().get(0))).isEmpty();
            assertReadsBack(program, begun);
        }
    }

    @ParameterizedTest
    @MethodSource("games")
    void aStoneThatIsAddedBeforeTheFirstMoveReadsBackWithTheProgramsOwnStart(String name) throws IOException {
        Program program = Program.load(name);
        Session session = Session.open(program, Settings.NONE);
        Position start = session.game().position();
        Point empty = start.geometry().points(start.holding(Position.EMPTY)).get(0);
        session.game().setPosition(start.with(Colour.BLACK, List.of(empty)));
        assertReadsBack(program, session);
    }

    @ParameterizedTest
    @MethodSource("games")
    void aGameFromItsUsualStartIsSavedInTheDeclaredFormat(String name) throws IOException {
        Program program = Program.load(name);
        RecordFormat declared = program.rules().checked().record();
        if (declared != null && Format.named(declared.name()) != null) {
            Session game = played(program, Settings.NONE, 6);
            assertThat(GameSaver.text(null, program, program.coords(), List.of(game.describe(game.played())))
                            .format())
                    .hasToString(declared.name());
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a # b",
                "(;B[aa])",
                "two\nlines\r\n@next",
                "\u001b[31mred",
                "",
                " ",
                "\"]\\",
                "100%=+",
                "ａ\u200b｝\u2028",
                "둑😀",
                "(;GM[Othello]BO[8",
                "[%move draw]"
            })
    void anyTextInAnOptionOrAProgramsNameReadsBack(String text) throws IOException {
        for (String game : games().stream()
                .filter(List.of("tictactoe", "draughts", "chess")::contains)
                .toList()) {
            Program program = Program.parse("d" + text + ".rule", "use " + game + "\noption NOTE = \"x\"\n");
            assertReadsBack(program, played(program, Settings.NONE.withOption("NOTE", text), 4));
        }
    }

    @Test
    void aNameThatIsTooLongForATagIsKeptWhole() throws IOException {
        Program program = Program.load("chess");
        String command = "gtp:engine" + " --flag".repeat(200);
        GameInfo info = new GameInfo(command, WHITE, "", "", "", Map.of());
        Path file = folder.resolve("game.pgn");
        GameRecord game = played(program, Settings.NONE, 2).played();
        GameSaver.save(
                new TargetFile(file, false), program, program.coords(), List.of(new GameSaver.Described(game, info)));
        assertThat(open(program, file).record().info().black()).isEqualTo(command);
    }

    @Test
    void anEmptyGameIsNotSavedAsAnotherGamesRecord() throws IOException {
        Program program = Program.load("go");
        assertReadsBack(program, played(program, Settings.NONE.withSize(Size.square(8)), 0));
    }

    private static Session played(Program program, Settings settings, int mostMoves) {
        Session session = Session.open(program, settings);
        Random random = new Random(1);
        for (int i = 0; i < mostMoves && !session.game().legalMoves().isEmpty(); i++) {
            List<Move> legal = session.game().legalMoves();
            assertThat(session.play(legal.get(random.nextInt(legal.size())))).isEmpty();
        }
        return session;
    }

    private void assertReadsBack(Program program, Session saved) {
        GameInfo info = new GameInfo(BLACK, WHITE, "", "", "", Map.of(0, "A game of " + program.name()));
        for (String name : FILES) {
            Path file = folder.resolve(name);
            GameSaver.save(
                    new TargetFile(file, false),
                    saved.program(),
                    saved.setup().coords(),
                    List.of(new GameSaver.Described(saved.played(), info)));
            Session read = open(program, file);

            assertThat(read.warnings()).as(name).isEmpty();
            assertThat(read.program().options())
                    .as(name)
                    .isEqualTo(saved.program().options());
            assertThat(read.setup().komi()).as(name).isEqualTo(saved.setup().komi());
            assertThat(read.setup().handicap()).as(name).isEqualTo(saved.setup().handicap());
            assertThat(read.played().moves()).as(name).isEqualTo(saved.played().moves());
            assertSameState(name, read.game(), saved.game());
            GameInfo readInfo = read.record().info();
            assertThat(List.of(readInfo.black(), readInfo.white())).as(name).containsExactly(BLACK, WHITE);
            assertThat(readInfo.result().isEmpty())
                    .as(name)
                    .isEqualTo(saved.game().result().isEmpty());
        }
    }

    private static void assertSameState(String name, Game read, Game saved) {
        assertThat(read.position()).as(name).isEqualTo(saved.position());
        assertThat(read.position().isIdenticalTo(saved.position()))
                .as("the counters in " + name)
                .isTrue();
        assertThat(read.result()).as(name).isEqualTo(saved.result());
        if (!saved.isOver()) {
            assertThat(read.next()).as("the side to move in " + name).isEqualTo(saved.next());
        }
        assertThat(read.legalMoves()).as(name).isEqualTo(saved.legalMoves());
    }

    private static Session open(Program program, Path file) {
        InputGames games = new InputGames(
                List.of(file.toString()), InputStream.nullInputStream(), Settings.NONE.readOptions(program));
        return Session.open(program, games.first(), Settings.NONE);
    }
}
