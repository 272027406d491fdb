package dolduk.game;

import static org.assertj.core.api.Assertions.assertThat;

import dolduk.board.Bits;
import dolduk.board.Colour;
import dolduk.board.Diagram;
import dolduk.board.Equipment;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.board.RandomShapes;
import dolduk.record.GameRecord;
import dolduk.record.TargetFile;
import dolduk.record.input.InputGame;
import dolduk.record.input.InputGames;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Declares pieces, marks and numbers at random, with characters that a diagram also uses for other things. Any position
 * must read back from its diagram and from a saved game. {@code -Dprograms=N} tries more.
 */
class RandomEquipmentTest {
    private static final int PROGRAMS = Integer.getInteger("programs", 300);

    @TempDir
    Path folder;

    @Test
    void everyPositionReadsBack() throws IOException {
        int tried = 0;
        for (int seed = 0; seed < PROGRAMS; seed++) {
            Random random = new Random(seed * 7919L);
            String text = declarations(random) + "L:\nget at(a, b)\ngoto L\n";
            Program program;
            try {
                program = Program.parse("generated", text);
            } catch (ProgramException sharedCharacter) {
                continue;
            }
            tried++;
            Position position = position(program, random);
            String diagram = String.join("\n", Diagram.lines(position, program.coords())) + "\n";
            Path saved = folder.resolve("saved");
            Session begun = Session.open(
                    program, InputGame.of("start", GameRecord.of(position, Colour.BLACK, 0, List.of())), Settings.NONE);
            begun.save(new TargetFile(saved, false), begun.played());
            for (Path file : List.of(Files.writeString(folder.resolve("diagram.txt"), diagram), saved)) {
                try {
                    InputGames games = new InputGames(
                            List.of(file.toString()),
                            InputStream.nullInputStream(),
                            Settings.NONE.readOptions(program));
                    Position read = Session.open(program, games.first(), Settings.NONE)
                            .game()
                            .position();
                    assertThat(read.isIdenticalTo(position))
                            .as("it reads as%n%s", String.join("\n", Diagram.lines(read, program.coords())))
                            .isTrue();
                } catch (AssertionError | RuntimeException failure) {
                    throw new AssertionError("seed " + seed + "\n" + text + Files.readString(file), failure);
                }
            }
        }
        assertThat(tried).isGreaterThan(PROGRAMS / 2);
    }

    private static String pick(Random random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private static String declarations(Random random) {
        List<String> letters = new ArrayList<>(List.of("K", "P", "X", "O", "A", "B", "+", "~", "'", "="));
        List<String> glyphs =
                new ArrayList<>(List.of("楚", "♔", "k", "x", "o", "1", "0", "#", "*", "●", "○", ":", "@", "C", "😀"));
        Collections.shuffle(letters, random);
        Collections.shuffle(glyphs, random);
        StringBuilder text = new StringBuilder("board "
                + pick(
                        random,
                        "3 by 3",
                        "4 by 4",
                        "2 by 6",
                        "1 by 4",
                        "3 by 4 lines",
                        "3 by 3 hex",
                        "hexagon 2",
                        "triangle 3",
                        "3 by 3 without {B2}")
                + "\ncoords " + pick(random, "gtp", "gtp", "top", "rowcol") + "\n");
        for (int i = random.nextInt(4); i > 0; i--) {
            text.append("piece PIECE%d \"%s\"".formatted(i, letters.remove(0)));
            for (int side = 0, sides = random.nextInt(3); side < sides; side++) {
                text.append(side == 0 ? " as" : "").append(" \"" + glyphs.remove(0) + "\"");
            }
            text.append('\n');
        }
        text.append(pick(random, "", "", "number SEEDS\n", "number SEEDS, HEIGHT\n"))
                .append(pick(random, "", "", "number WALLS(p/q)\n", "number HAND(p/q) of piece\n", "counter CLOCK\n"));
        for (int i = random.nextInt(3); i > 0; i--) {
            text.append("show MARK%d as \"%s\"\nif < false > { move {} to MARK%1$d }\n"
                    .formatted(i, (random.nextInt(4) == 0 ? letters : glyphs).remove(0)));
        }
        if (random.nextInt(3) == 0) {
            text.append("region THRONE = {A1..B2}\nshow THRONE as \"%s\"\n".formatted(glyphs.remove(0)));
        }
        return text.toString();
    }

    private static Position position(Program program, Random random) {
        Equipment equipment = program.rules().checked().symbols().equipment();
        Position position = RandomShapes.position(program.shape(), random).equipped(equipment);
        List<Point> points = program.shape().points();
        for (int layer = 0; layer < equipment.layers().size(); layer++) {
            List<Point> some =
                    points.stream().filter(point -> random.nextInt(3) == 0).toList();
            position = position.withLayer(layer, position.geometry().setOf(some));
        }
        for (int number = 0; number < equipment.numbers().size(); number++) {
            for (int cell = 0; cell < position.layers().cells(number).length; cell++) {
                boolean exists = switch (equipment.numbers().get(number).form()) {
                    case POINTS -> Bits.has(position.geometry().all(), cell);
                    case HAND -> equipment.layers().get(cell / 2).isKind();
                    case SIDES, COUNTER -> true;
                };
                position = exists && random.nextBoolean()
                        ? position.withCell(number, cell, random.nextInt(14) - 1)
                        : position;
            }
        }
        return position;
    }
}
