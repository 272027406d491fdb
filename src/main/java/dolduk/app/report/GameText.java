package dolduk.app.report;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Colour;
import dolduk.board.Diagram;
import dolduk.board.Move;
import dolduk.diagnostic.Plural;
import dolduk.diagnostic.TextStyle;
import dolduk.game.Counting;
import dolduk.game.Game;
import dolduk.game.Result;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** This class describes how a game stands: whose turn it is, who won, and what the board looks like. */
public final class GameText {
    private GameText() {}

    /** Returns, for example, {@code black to move after 8 moves} or {@code over after 9 moves: black wins (B+)}. */
    public static String standing(Game game) {
        boolean atStart = game.moves() == 0;
        String moves = Plural.of(game.moves(), "move");
        if (!game.isOver()) {
            return atStart ? toMove(game) : tr("{0} to move after {1}", name(game, game.next()), moves);
        }
        Result result = game.result().orElse(null);
        if (game.counting() == Counting.UNKNOWN) {
            return tr("over after {0}, and not counted", moves);
        }
        if (result == null) {
            return atStart ? tr("over, with no result") : tr("over after {0}, with no result", moves);
        }
        return atStart
                ? tr("over: {0}", withNotation(result, game.program().look()::name))
                : tr(
                        "over after {0}: {1}",
                        moves, withNotation(result, game.program().look()::name));
    }

    /** Returns the result in words and in notation, such as {@code white wins by 3.5 (W+3.5)}. */
    static String withNotation(Result result, Function<Colour, String> names) {
        return result(result, names) + (result.winner() == null && !result.isVoid() ? "" : " (" + result + ")");
    }

    /** Says that the game {@linkplain Game#isStuck is stuck}: it is not over, but no move is legal. */
    public static String stuck(Game game) {
        String name = name(game, game.next());
        return isOwnName(name, game.next())
                ? tr("there is no legal move for {0}, and the program gives no result", name)
                : tr("{0} has no legal move, and the program gives no result", name);
    }

    /**
     * Returns the side to move or the result as a heading, such as {@code White to move} or {@code Black wins by 3.5}.
     */
    public static String headline(Game game) {
        Result result = game.result().orElse(null);
        if (result == null) {
            if (game.counting() == Counting.UNKNOWN) {
                return tr("Not counted: the record does not mark the dead stones");
            }
            return game.isOver() ? tr("The program has ended") : capitalised(toMove(game));
        }
        return capitalised(result(result, game.program().look()::name));
    }

    public static String toMove(Game game) {
        return tr("{0} to move", name(game, game.next()));
    }

    /** Returns what the game's program calls a side. */
    public static String name(Game game, Colour side) {
        return game.program().look().name(side);
    }

    /** Returns the result in words, such as {@code white wins by 3.5}, {@code black wins} or {@code a draw}. */
    public static String result(Result result, Function<Colour, String> names) {
        Colour winner = result.winner();
        if (winner == null) {
            return result.isVoid() ? tr("void, {0}", result.whyVoid()) : tr("a draw");
        }
        String name = names.apply(winner);
        if (result.margin() == null) {
            return isOwnName(name, winner) ? tr("a win for {0}", name) : tr("{0} wins", name);
        }
        String margin = result.margin().toPlainString();
        return isOwnName(name, winner) ? tr("a win for {0} by {1}", name, margin) : tr("{0} wins by {1}", name, margin);
    }

    /**
     * Whether the program chose this name for the side. Such a name may be plural, like "Defenders", so no verb in the
     * present tense can follow it.
     */
    static boolean isOwnName(String name, Colour side) {
        return !name.equals(side.worded());
    }

    /** Returns the result as a whole sentence, such as {@code White wins by 3.5.} */
    public static String announcement(Result result, Function<Colour, String> names) {
        return result.winner() == null && !result.isVoid()
                ? tr("The game is a draw.")
                : capitalised(result(result, names)) + ".";
    }

    /** Returns a whole sentence that says why the game has no result. */
    public static String whyNoResult(Game game) {
        if (game.isOver()) {
            return tr("The game ended with no result.");
        }
        if (!game.isStuck()) {
            return tr("The game is not over.");
        }
        String name = name(game, game.next());
        return isOwnName(name, game.next())
                ? tr("There is no legal move for {0}.", name)
                : tr("{0} has no legal move.", capitalised(name));
    }

    /** Says after how many moves a run-time error stopped the game. */
    public static String stoppedByError(Game game) {
        return tr("stopped by an error after {0}", Plural.of(game.moves(), "move"));
    }

    /** Returns the side's name with a capital letter. */
    public static String side(Colour colour) {
        return capitalised(colour.worded());
    }

    /**
     * Returns the diagram of the board, including the characters that the program shows on points, such as a ko mark.
     * The points of {@code marked}, or else the points that the players agreed on at the end (such as dead stones), are
     * put in brackets.
     */
    public static List<String> board(Game game, @Nullable Move marked) {
        return board(game, marked, TextStyle.PLAIN);
    }

    public static List<String> board(Game game, @Nullable Move marked, TextStyle style) {
        return Diagram.lines(
                game.position(),
                game.setup().coords(),
                marked == null ? game.agreed() : marked.points(),
                Map.of(),
                style);
    }

    private static String capitalised(String text) {
        return Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }
}
