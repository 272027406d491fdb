package dolduk.lang.optimise;

import static org.assertj.core.api.Assertions.assertThat;

import dolduk.Shared;
import dolduk.board.Bits;
import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.board.RandomShapes;
import dolduk.board.Shape;
import dolduk.board.Size;
import dolduk.game.Program;
import dolduk.game.ProgramException;
import dolduk.game.Setup;
import dolduk.runtime.engine.DeepThread;
import dolduk.runtime.engine.Engine;
import dolduk.runtime.engine.Observer;
import dolduk.runtime.engine.RunError;
import dolduk.runtime.engine.Verdict;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Compares the optimised plan with the literal one, turn by turn. {@code -Dprograms=N} tries more generated programs.
 */
class PlansAgreeTest {
    private static final int PROGRAMS = Integer.getInteger("programs", 300);
    private static final String TOO_LONG = "too many steps";

    @ParameterizedTest
    @CsvSource({
        "go, KO=simple, 9",
        "go, KO=positional SUICIDE=allowed, 3",
        "go, KO=situational, 4",
        "gomoku, RULE=exact, 9",
        "gomoku, RULE=freestyle, 7",
        "gomoku, RULE=renju, 9",
        "othello, , 8",
        "tictactoe, , 3",
        "yeoul, , 4",
        "yeoul, , 9"
    })
    void onShippedPrograms(String name, String settings, int side) throws IOException {
        Program program = Program.load(name);
        for (String setting : settings == null ? new String[0] : settings.split(" ", -1)) {
            program = program.with(setting.replaceAll("=.*", ""), setting.replaceAll(".*=", ""));
        }
        assertThat(playGames(program, Size.square(side))).isPositive();
    }

    @ParameterizedTest
    @ValueSource(strings = {"3 by 3 torus", "4 by 3 hex torus", "4 by 4 diagonal", "hexagon 3", "triangle 5"})
    void onOtherBoards(String board) throws IOException {
        for (String name : List.of("go", "yeoul", "nogo")) {
            Program program = Program.load(name).withBoard(board);
            assertThat(playGames(program, program.size())).isPositive();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"baduk-listing.txt", "baduk-listing-mended.txt"})
    void onTheListings(String name) throws IOException {
        Program program = Program.load(Shared.path("sources/" + name));
        assertThat(playGames(program, new Size(4, 5)) + playGames(program, Size.square(8)))
                .isPositive();
    }

    @Test
    void onOmokBoards() throws IOException {
        Program omok = Program.load("omok");
        for (int seed = 0; seed < 30; seed++) {
            Random random = new Random(seed);
            compare(
                    omok,
                    RandomShapes.position(Shape.square(Size.square(12)), random),
                    random,
                    0,
                    "omok, seed " + seed);
        }
    }

    @Test
    void onGeneratedPrograms() {
        int checked = 0;
        for (int seed = 0; seed < PROGRAMS; seed++) {
            String text = new RandomPrograms(seed).program();
            Program program;
            try {
                program = Program.parse("generated", text);
            } catch (ProgramException letterOutOfPlace) {
                continue;
            }
            checked++;
            Random random = new Random(seed);
            // A set on the 2 by 33 board takes two 64-bit words.
            Size size = seed % 8 == 0 ? new Size(2, 33) : new Size(2 + random.nextInt(3), 2 + random.nextInt(3));
            for (Shape shape : List.of(Shape.square(size), RandomShapes.shape(size, random))) {
                String name = "seed " + seed + " on " + shape + "\n" + text;
                compare(program.withShape(shape), RandomShapes.position(shape, random), random, 14, name);
            }
        }
        assertThat(checked).as("programs that pass the checker").isGreaterThan(PROGRAMS / 2);
    }

    private static int playGames(Program program, Size size) {
        int accepted = 0;
        for (int seed = 0; seed < 600 / size.points(); seed++) {
            String name = program.name() + ", seed " + seed;
            accepted += compare(program, Position.empty(size), new Random(seed), 4 * size.points(), name);
        }
        return accepted;
    }

    /** Tries random moves on both plans, and returns the number that were accepted. */
    private static int compare(Program program, Position start, Random random, int tries, String name) {
        return DeepThread.call(() -> {
            Setup setup = Setup.of(start).withMaxSteps(200_000);
            Engine optimised = setup.newEngine(program);
            Engine literal = setup.newEngine(program);
            assertThat(outcome(optimised, optimised.start(Colour.BLACK, null), 0))
                    .as(name)
                    .isEqualTo(outcome(literal, literal.start(Colour.BLACK, Observer.NONE), 0));
            for (int i = 0; i < tries && literal.isWaiting(); i++) {
                long[] empty = literal.position().holding(Position.EMPTY);
                int point = Bits.next(empty, random.nextInt(literal.geometry().indexLimit()));
                Move move = point >= 0
                        ? Move.at(literal.geometry().point(point))
                        : random.nextInt(4) == 0 ? Move.PASS : Move.at(new Point(0, 0));
                String expected = play(literal, move, Observer.NONE);
                if (expected.equals(TOO_LONG)) {
                    break;
                }
                assertThat(play(optimised, move, null)).as(name).isEqualTo(expected);
            }
            return literal.turn();
        });
    }

    private static String play(Engine engine, Move move, Observer observer) {
        int displayed = engine.outputLength();
        try {
            return outcome(engine, engine.play(move, observer), displayed);
        } catch (RunError error) {
            return error.kind() == RunError.Kind.OUT_OF_STEPS
                    ? TOO_LONG
                    : error.diagnostic().toString();
        }
    }

    private static String outcome(Engine engine, Verdict verdict, int displayed) {
        return verdict + " " + engine.side() + " " + engine.ending() + "\n" + engine.position() + "\n"
                + String.join("\n", engine.output(displayed));
    }
}
