package dolduk.bench;

import dolduk.board.Colour;
import dolduk.board.Coords;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.board.Size;
import dolduk.record.GameRecord;
import dolduk.record.read.ReadOptions;
import dolduk.record.read.RecordReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Measures GNU Go as it replays a folder of games over GTP. The commands are written out first, so that only GNU Go is
 * timed.
 */
record Yardstick(long moves, double seconds) {
    static Yardstick measure(Path gnuGo, Path folder) throws IOException, InterruptedException {
        List<String> commands = new ArrayList<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.sorted().toList()) {
                add(
                        RecordReader.open(file, ReadOptions.of(Size.square(19), Coords.GTP))
                                .next(),
                        commands);
            }
        }
        Path script = Files.write(Files.createTempFile("yardstick", ".gtp"), commands);
        try {
            long moves =
                    commands.stream().filter(line -> line.startsWith("play")).count();
            return new Yardstick(moves, Stopwatch.median(5, script, gnuGo.toString(), "--mode", "gtp"));
        } finally {
            Files.delete(script);
        }
    }

    private static void add(GameRecord game, List<String> commands) {
        commands.add("boardsize " + game.size().rows());
        commands.add("clear_board");
        for (Colour colour : Colour.values()) {
            for (Point stone : game.start().stones(colour)) {
                commands.add("play " + colour + " " + Coords.GTP.format(stone, game.size()));
            }
        }
        for (Move move : game.moves()) {
            commands.add("play " + move.colour() + " " + Coords.GTP.format(move, game.size()));
        }
    }

    double movesASecond() {
        return moves / seconds;
    }
}
