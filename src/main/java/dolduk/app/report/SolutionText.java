package dolduk.app.report;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Colour;
import dolduk.board.Diagram;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.diagnostic.Plural;
import dolduk.diagnostic.TextStyle;
import dolduk.game.Game;
import dolduk.game.Result;
import dolduk.lang.ir.Step;
import dolduk.search.solve.Bounds;
import dolduk.search.solve.Solution;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** This class shows the result of best play, in words and on the board. */
public final class SolutionText {
    private SolutionText() {}

    /** Returns the report on a finished proof, which visited that many states. */
    public static List<String> lines(Solution solution, Game game, long states, TextStyle style) {
        return lines(solution, null, game, states, style);
    }

    /**
     * Returns the report on a finished proof. Throughout this class, {@code seeker} is the side that is trying to reach
     * a goal that the user set, or null if the game is solved for its ordinary result.
     */
    public static List<String> lines(
            Solution solution, @Nullable Colour seeker, Game game, long states, TextStyle style) {
        List<String> lines = new ArrayList<>(
                List.of(style.bold(headline(solution, seeker, game.program().look()::name))));
        for (Solution.Convention convention : solution.conventions()) {
            lines.add(
                    switch (convention) {
                        case NO_RESULT ->
                            seeker != null
                                    ? tr("this counts a game with no legal move as a failure")
                                    : game.program().rules().checked().actions().contains(Step.Action.VOID)
                                            ? tr("this counts a game that is void, or stops with no result, as a draw")
                                            : tr("this counts a game that stops with no result as a draw");
                        case ENDLESS_PLAY ->
                            seeker != null
                                    ? tr("this counts endless play as a failure")
                                    : tr("this counts endless play as a draw");
                    });
        }
        if (seeker != null
                && solution.line().isEmpty()
                && solution.bounds().least().winner() == seeker) {
            lines.add(tr("the goal holds already, before any move"));
        }
        if (!solution.line().isEmpty()) {
            lines.addAll(TextLayout.moves(
                    solution.lineIsEndless() ? tr("best play, until it repeats:") : tr("best play:"),
                    solution.line(),
                    game.setup()));
        }
        lines.addAll(eachMove(solution, seeker, game));
        lines.add(style.faint(tr("proved in {0}", Plural.grouped(states, "state"))));
        return lines;
    }

    /**
     * Returns a line such as {@code with best play: black wins by 3 (B+3)}, or the bounds if those are all that is
     * known.
     */
    public static String headline(Solution solution, Function<Colour, String> names) {
        return headline(solution, null, names);
    }

    public static String headline(Solution solution, @Nullable Colour seeker, Function<Colour, String> names) {
        return solution.bounds().equals(Bounds.UNKNOWN)
                ? tr("it is not known who wins")
                : tr("with best play: {0}", value(solution.bounds(), seeker, names));
    }

    private static String value(Bounds bounds, @Nullable Colour seeker, Function<Colour, String> names) {
        if (seeker != null && bounds.exact().isPresent()) {
            String name = names.apply(seeker);
            boolean succeeds = bounds.least().winner() == seeker;
            if (GameText.isOwnName(name, seeker)) {
                return succeeds ? tr("success for {0}", name) : tr("failure for {0}", name);
            }
            return succeeds ? tr("{0} succeeds", name) : tr("{0} fails", name);
        } else if (bounds.exact().isPresent()) {
            return GameText.withNotation(bounds.least(), names);
        }
        return bounds.equals(Bounds.UNKNOWN)
                ? tr("not known")
                : tr("between {0} and {1}", bounds.least(), bounds.most());
    }

    /**
     * Returns the board with each move's value on its first point, and then the moves grouped by value. The list is
     * empty unless the solution has a value for each move.
     */
    public static List<String> eachMove(Solution solution, @Nullable Colour seeker, Game game) {
        Colour side = game.next();
        Function<Colour, String> names = game.program().look()::name;
        List<Map.Entry<Move, Bounds>> bestFirst =
                new ArrayList<>(solution.moves().entrySet());
        bestFirst.sort(Comparator.<Map.Entry<Move, Bounds>>comparingDouble(
                        move -> -move.getValue().leastLead(side))
                .thenComparingDouble(move -> move.getValue().leastLead(side.opposite())));
        Map<Bounds, List<Move>> byValue = new LinkedHashMap<>();
        Map<Point, Bounds> byPoint = new HashMap<>();
        for (Map.Entry<Move, Bounds> entry : bestFirst) {
            byValue.computeIfAbsent(entry.getValue(), unused -> new ArrayList<>())
                    .add(entry.getKey());
            if (entry.getKey().parts().get(0) instanceof Point first) {
                byPoint.merge(first, entry.getValue(), (best, next) -> best.or(next, side));
            }
        }
        List<String> lines = new ArrayList<>();
        if (!byPoint.isEmpty()) {
            Map<String, List<Point>> marks = new LinkedHashMap<>();
            byPoint.forEach((point, bounds) -> marks.merge(sign(bounds, side), List.of(point), SolutionText::joined));
            lines.add("");
            lines.addAll(Diagram.lines(game.position(), game.setup().coords(), List.of(), marks));
            boolean allKnown =
                    byPoint.values().stream().allMatch(bounds -> bounds.exact().isPresent());
            lines.add(
                    allKnown
                            ? tr("for {0}: + wins, = draws, - loses", names.apply(side))
                            : tr("for {0}: + wins, = draws, - loses, ? is not known", names.apply(side)));
            lines.add("");
        }
        byValue.forEach((bounds, moves) ->
                lines.addAll(TextLayout.moves(value(bounds, seeker, names) + ":", moves, game.setup())));
        return lines;
    }

    private static List<Point> joined(List<Point> first, List<Point> second) {
        List<Point> both = new ArrayList<>(first);
        both.addAll(second);
        return both;
    }

    private static String sign(Bounds bounds, Colour side) {
        Result result = bounds.exact().orElse(null);
        if (result == null || result.winner() == null) {
            return result == null ? "?" : "=";
        }
        return (result.winner() == side ? "+" : "-")
                + (result.margin() == null ? "" : result.margin().toPlainString());
    }
}
