package dolduk.programs;

import static org.assertj.core.api.Assertions.assertThat;

import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.board.Size;
import dolduk.game.Game;
import dolduk.game.Program;
import dolduk.game.Refusal;
import dolduk.game.Result;
import dolduk.game.Setup;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** Helps tests to give programs, positions and moves as text. */
public final class Plays {
    private Plays() {}

    /** Loads a shipped program or a file, with options such as {@code KO=simple}. */
    public static Program program(String name, String... settings) {
        try {
            Program program = Program.load(name);
            for (String setting : settings) {
                String[] parts = setting.split("=", 2);
                program = program.with(parts[0], parts[1]);
            }
            return program;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Position position(List<String> rows) {
        Position position = Position.empty(new Size(rows.size(), rows.get(0).length()));
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < rows.get(row).length(); column++) {
                char cell = rows.get(row).charAt(column);
                if (cell != '.') {
                    Colour colour = cell == 'X' ? Colour.BLACK : Colour.WHITE;
                    position = position.with(colour, List.of(new Point(row + 1, column + 1)));
                }
            }
        }
        return position;
    }

    public static Game start(Program program, String... rows) {
        return program.start(Setup.of(position(List.of(rows))));
    }

    public static Move move(Game game, String word) {
        return game.setup().coords().parseMove(word, game.position().size()).orElseThrow();
    }

    /** Plays moves that must all be accepted. */
    public static Game play(Game game, String moves) {
        for (String word : moves.split(" ", -1)) {
            if (!word.isEmpty()) {
                assertThat(game.play(move(game, word))).as(moves).isEmpty();
            }
        }
        return game;
    }

    public static Refusal refusal(Game game, String word) {
        return game.play(move(game, word)).orElseThrow(() -> new AssertionError(word + " was accepted"));
    }

    public static List<String> legal(Game game) {
        return game.legalMoves().stream()
                .map(move -> game.setup().coords().format(move, game.position().size()))
                .toList();
    }

    /** Returns the result as SGF writes it, or {@code none}. */
    public static String result(Game game) {
        return game.result().map(Result::toString).orElse("none");
    }

    /** Counts the move sequences of that length. A game that ends sooner counts once. */
    static long count(Game game, int depth) {
        if (depth == 0 || game.isOver()) {
            return 1;
        }
        long games = 0;
        for (Move move : game.legalMoves()) {
            game.play(move);
            games += count(game, depth - 1);
            game.undo();
        }
        return games;
    }
}
