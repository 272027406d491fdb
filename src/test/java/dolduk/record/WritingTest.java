package dolduk.record;

import static dolduk.record.GridTest.somePoints;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dolduk.board.Colour;
import dolduk.board.Coords;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.board.Size;
import dolduk.record.sgf.SgfWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class WritingTest {
    @TempDir
    Path folder;

    @Test
    void writesStandardSgf() {
        Position start = Position.empty(new Size(2, 3)).with(Colour.BLACK, List.of(new Point(1, 3)));
        GameRecord game = GameRecord.of(start, Colour.WHITE, 6.5, List.of(Move.at(new Point(2, 1)), Move.PASS));
        assertThat(SgfWriter.write(game, GameInfo.ofComment("a [ko] \\\n\u001b둑"), 1, Coords.GTP))
                .isEqualTo("""
                (;FF[4]GM[1]CA[UTF-8]SZ[3:2]KM[6.5]AB[ca]PL[W]
                C[a [ko\\] \\\\
                \uFFFD둑]
                ;W[ab];B[])
                """);
    }

    @Test
    void whatIsWrittenReadsBack() {
        Random random = new Random(2);
        String[] pieces = {"]", "[", "\\", ";B[aa]", "(;GM[1]", ")", "\n", "둑", " "};
        for (int trial = 0; trial < 200; trial++) {
            Size size = new Size(1 + random.nextInt(Size.MAX), 1 + random.nextInt(Size.MAX));
            Position start = Position.empty(size)
                    .with(Colour.BLACK, somePoints(size, random))
                    .with(Colour.WHITE, somePoints(size, random));
            List<RecordEntry> steps = new ArrayList<>(List.of(new RecordEntry.Play(Move.PASS.by(Colour.WHITE))));
            for (Point point : somePoints(size, random)) {
                steps.add(
                        random.nextInt(9) == 0
                                ? new RecordEntry.Setup(List.of(), List.of(point), List.of(new Point(1, 1)))
                                : new RecordEntry.Play(
                                        Move.at(point).by(random.nextBoolean() ? Colour.BLACK : Colour.WHITE)));
            }
            StringBuilder comment = new StringBuilder();
            random.ints(6, 0, pieces.length).forEach(i -> comment.append(pieces[i]));
            GameRecord game = new GameRecord(start, Colour.BLACK, random.nextInt(40) / 4.0 - 5, steps, List.of());
            assertThat(Records.read(SgfWriter.write(game, GameInfo.ofComment(comment.toString()), 1, Coords.GTP)))
                    .isEqualTo(game);
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void replacesAFileThroughItsLinkAndLeavesNothingElse() throws IOException {
        Path file = Files.writeString(folder.resolve("game.sgf"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
        Path link = Files.createSymbolicLink(folder.resolve("link.sgf"), file);
        AtomicFile.write(link, "둑");
        assertThat(Files.readString(file)).isEqualTo("둑");
        assertThat(link).isSymbolicLink();
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-r-----");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("game.sgf", "link.sgf");
    }

    @Test
    void saysWhyItCannotWrite() {
        assertThatThrownBy(() -> AtomicFile.write(folder.resolve("missing/game.sgf"), ""))
                .hasMessageEndingWith("game.sgf: cannot write it: no such file or folder");
        assertThatThrownBy(() -> AtomicFile.write(folder, "")).hasMessageEndingWith("it is a folder");
    }
}
