package dolduk.search;

import dolduk.board.Coords;
import dolduk.board.Move;
import dolduk.board.Size;
import dolduk.game.Program;
import dolduk.game.Setup;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;

/** These helpers build the starting points of searches in tests. */
public final class Starts {
    private Starts() {}

    /** Returns the empty board under a shipped program or a file, with options written as {@code NAME=VALUE}. */
    public static StartingPoint of(String name, int rows, int columns, String... options) {
        try {
            Program program = Program.load(name);
            for (String option : options) {
                String[] parts = option.split("=", 2);
                program = program.with(parts[0], parts[1]);
            }
            return StartingPoint.of(program, Setup.of(new Size(rows, columns)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static StartingPoint written(String text) {
        Program program = Program.parse("test.rule", text);
        return StartingPoint.of(program, Setup.of(program.size()));
    }

    public static StartingPoint after(StartingPoint start, String moves) {
        Size size = start.setup().position().size();
        return start.then(Arrays.stream(moves.split(" "))
                .map(word -> Coords.GTP.parse(word, size).map(Move::at).orElse(Move.PASS))
                .toList());
    }

    public static String spell(StartingPoint start, List<Move> moves) {
        Size size = start.setup().position().size();
        return String.join(
                " ", moves.stream().map(move -> Coords.GTP.format(move, size)).toList());
    }

    public static SearchControl unlimited() {
        return new SearchControl(2, Long.MAX_VALUE);
    }
}
