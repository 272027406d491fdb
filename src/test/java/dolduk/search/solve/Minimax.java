package dolduk.search.solve;

import dolduk.board.Colour;
import dolduk.board.Coords;
import dolduk.board.Move;
import dolduk.board.NumberText;
import dolduk.board.Position;
import dolduk.game.Game;
import dolduk.game.Result;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** This is textbook minimax. A value is Black's lead, and a win is infinite. */
final class Minimax {
    private record State(boolean blackMoves, double atEnd, List<String> children) {}

    private Minimax() {}

    static double worth(Result result) {
        if (result.winner() == null) {
            return 0;
        }
        double lead = result.margin() == null
                ? Double.POSITIVE_INFINITY
                : result.margin().doubleValue();
        return result.winner() == Colour.BLACK ? lead : -lead;
    }

    static double atEnd(Game game) {
        return game.result().map(Minimax::worth).orElse(0.0);
    }

    /** Returns the value of a game that must end. It caches nothing. */
    static double ofTree(Game game) {
        List<Double> values = new ArrayList<>();
        for (Move move : game.legalMoves()) {
            game.play(move);
            values.add(ofTree(game));
            game.undo();
        }
        return best(game.next() == Colour.BLACK, values, atEnd(game));
    }

    /**
     * Computes the value of any state that a {@link SmallGames#cyclic} game can reach. Play is cut off as a draw after
     * as many moves as there are states, since what cannot be forced by then cannot be forced at all.
     */
    static ToDoubleFunction<Game> ofGraph(Game game) {
        Map<String, State> states = new HashMap<>();
        explore(game, states);
        Map<String, Double> values = Map.of();
        for (int depth = 0; depth <= states.size(); depth++) {
            Map<String, Double> shallower = values;
            Map<String, Double> deeper = new HashMap<>();
            states.forEach((name, state) -> deeper.put(
                    name,
                    best(
                            state.blackMoves,
                            state.children.stream()
                                    .map(child -> shallower.getOrDefault(child, 0.0))
                                    .toList(),
                            state.atEnd)));
            if (deeper.equals(shallower)) {
                break;
            }
            values = deeper;
        }
        Map<String, Double> settled = values;
        return reached -> settled.get(name(reached));
    }

    private static String explore(Game game, Map<String, State> states) {
        String name = name(game);
        State state = new State(game.next() == Colour.BLACK, atEnd(game), new ArrayList<>());
        if (states.putIfAbsent(name, state) == null) {
            for (Move move : game.legalMoves()) {
                game.play(move);
                state.children.add(explore(game, states));
                game.undo();
            }
        }
        return name;
    }

    private static String name(Game game) {
        List<String> output = game.output();
        return game.isOver()
                ? "over " + atEnd(game)
                : spelled(game.position()) + " " + game.next() + output.get(output.size() - 1);
    }

    /** Spells out the stones, each piece and mark, the numbers and the counters. */
    static String spelled(Position position) {
        StringBuilder text = new StringBuilder(position + " " + NumberText.lines(position, Coords.GTP));
        for (int layer = 0; layer < position.layers().setCount(); layer++) {
            text.append(Arrays.toString(position.layers().set(layer)));
        }
        return text.toString();
    }

    private static double best(boolean blackMoves, List<Double> values, double ifNone) {
        return values.stream().reduce(blackMoves ? Math::max : Math::min).orElse(ifNone);
    }
}
