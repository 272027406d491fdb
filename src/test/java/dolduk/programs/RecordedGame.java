package dolduk.programs;

import dolduk.board.Coords;
import dolduk.board.Size;
import dolduk.game.Game;
import dolduk.game.Program;
import dolduk.game.Refusal;
import dolduk.game.Setup;
import dolduk.record.GameRecord;
import dolduk.record.RecordEntry;
import dolduk.record.read.ReadOptions;
import dolduk.record.read.RecordReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A record played to its end or its first refused move. */
record RecordedGame(Game game, Optional<Refusal> refusal) {
    private static final ReadOptions OPTIONS = ReadOptions.of(Size.square(19), Coords.GTP);

    static RecordedGame of(Program program, Path file) {
        return of(program, RecordReader.open(file, OPTIONS).next());
    }

    static RecordedGame ofSgf(Program program, String sgf) {
        return of(
                program,
                RecordReader.open("test.sgf", sgf.getBytes(StandardCharsets.UTF_8), OPTIONS)
                        .next());
    }

    private static RecordedGame of(Program program, GameRecord record) {
        Game game = program.start(Setup.of(record.start()).withFirst(record.firstSide()));
        Optional<Refusal> refusal = Optional.empty();
        for (RecordEntry step : record.steps()) {
            if (game.isOver() || refusal.isPresent()) {
                break;
            } else if (step instanceof RecordEntry.Play play) {
                refusal = game.play(play.move());
            } else if (step instanceof RecordEntry.Setup setup) {
                game.setPosition(setup.applyTo(game.position()));
            }
        }
        return new RecordedGame(game, refusal);
    }

    /** Returns the rows of a tab-separated file, without its header. */
    static List<String[]> table(Path file) throws IOException {
        return Files.readAllLines(file).stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .toList();
    }

    String status() {
        return refusal.isPresent() ? "refused" : game.isOver() ? "over" : "open";
    }

    /** Returns the status, the number of accepted moves and any reason, as in {@code refused 8 ko: …}. */
    String verdict() {
        return status() + " " + game.moves()
                + refusal.map(it -> " " + it.reason()).orElse("");
    }
}
