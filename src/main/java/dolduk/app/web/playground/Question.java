package dolduk.app.web.playground;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.report.ChoiceText;
import dolduk.app.report.EndlessGameText;
import dolduk.app.report.Json;
import dolduk.app.report.MatchText;
import dolduk.app.report.SearchText;
import dolduk.app.report.SolutionText;
import dolduk.app.report.TallyText;
import dolduk.app.web.page.BoardShape;
import dolduk.board.Move;
import dolduk.board.Size;
import dolduk.diagnostic.Problem;
import dolduk.diagnostic.TextStyle;
import dolduk.diagnostic.UserError;
import dolduk.game.Game;
import dolduk.search.SearchControl;
import dolduk.search.SearchStopped;
import dolduk.search.StartingPoint;
import dolduk.search.StopReason;
import dolduk.search.TurnFailed;
import dolduk.search.count.Cycle;
import dolduk.search.count.Lasso;
import dolduk.search.match.Match;
import dolduk.search.match.Standings;
import dolduk.search.mcts.Mcts;
import dolduk.search.play.Player;
import dolduk.search.play.PlayerSpec;
import dolduk.search.playout.Playout;
import dolduk.search.playout.Tally;
import dolduk.search.solve.Solution;
import dolduk.search.solve.Solver;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * One search from one place. Nothing can reach a busy worker, so the page stops a search by ending its worker. The search therefore
 * reports what it knows as it goes, and the last report is the answer of a stopped one.
 */
final class Question {
    private static final long REPORT_NANOS = 250_000_000;
    private static final int CHECKS_A_LOOK = 256;

    /** A browser does not say how much memory is left, and ends a tab that takes too much. */
    private static final long MOST_STATES = 4_000_000;

    private static final long MOST_BYTES = 512L << 20;

    private final StartingPoint start;
    private final Consumer<Json> progress;
    private final SearchControl control = new SearchControl(1, MOST_STATES, this::look);
    private final long began = System.nanoTime();
    private long reported = began;
    private int checks;
    private Supplier<List<String>> soFar = List::of;

    Question(StartingPoint start, Consumer<Json> progress) {
        if (!start.program().takesMoves()) {
            throw new UserError(
                    tr(
                            "{0} judges a position, and takes no moves",
                            start.program().name()),
                    "");
        }
        this.start = start;
        this.progress = progress;
    }

    private void look() {
        if (++checks % CHECKS_A_LOOK != 0) {
            return;
        }
        if (control.bytes() > MOST_BYTES) {
            control.stop(StopReason.MEMORY);
        }
        if (System.nanoTime() - reported > REPORT_NANOS) {
            reported = System.nanoTime();
            progress.accept(answer(soFar.get(), List.of()));
        }
    }

    /** @param line moves from here that show the answer */
    private Json answer(List<String> lines, List<Move> line) {
        return new Json()
                .put("lines", lines)
                .put("done", control.done())
                .put(
                        "record",
                        line.isEmpty() ? null : Work.text(start.then(line).record(), start.program()));
    }

    private Json run(Supplier<Json> search) {
        try {
            return control.run(search);
        } catch (SearchStopped stopped) {
            List<String> lines = new ArrayList<>(List.of(SearchText.stopped(stopped.reason(), control)));
            lines.addAll(soFar.get());
            return answer(lines, List.of());
        } catch (TurnFailed failure) {
            List<String> lines =
                    new ArrayList<>(List.of(Problem.of(failure.diagnostic()).summary()));
            lines.addAll(SearchText.failedOn(failure, start.setup()));
            return answer(lines, failure.moves());
        }
    }

    Json solve() {
        Solver solver = new Solver(start, control);
        soFar = () -> List.of(SolutionText.headline(solver.known()));
        return run(() -> {
            Solution solution = solver.solve(false);
            return answer(SolutionText.lines(solution, start.game(), control.done(), TextStyle.PLAIN), solution.line());
        });
    }

    Json cycle() {
        soFar = () -> List.of(SearchText.endingUnknown());
        return run(() -> {
            Cycle.Answer found = Cycle.find(start, control);
            Lasso lasso = found.lasso();
            if (lasso != null) {
                return answer(EndlessGameText.inFull(lasso, start, TextStyle.PLAIN), lasso.unrolled(1));
            }
            List<String> lines = new ArrayList<>(List.of(SearchText.noEndlessGame(control.done())));
            List<Move> stuck = found.stuck();
            if (stuck != null) {
                lines.addAll(SearchText.stuck(start, stuck));
            }
            return answer(lines, stuck == null ? List.of() : stuck);
        });
    }

    Json match(PlayerSpec a, PlayerSpec b, long games, long seed) {
        MatchText.requireOpen(start.game());
        Match match = new Match(start, a, b, games, seed, Mcts.longGame(size()), false);
        Standings standings = new Standings(false);
        soFar = () -> standings.tally().games() == 0 ? List.of() : MatchText.lines(match, standings, TextStyle.PLAIN);
        return run(() -> {
            match.play(PlayerSpec::builtIn, control, standings);
            control.check();
            return answer(soFar.get(), List.of());
        });
    }

    Json playout(long games, long seed) {
        return run(() -> {
            int limit = Playout.usualLimit(size());
            Tally tally = Playout.play(start, games, seed, limit, control);
            Duration took = Duration.ofNanos(System.nanoTime() - began);
            return answer(TallyText.lines(tally, seed, limit, took), List.of()).put("moves", tally.moves());
        });
    }

    private Size size() {
        return start.setup().position().size();
    }

    /** The player's {@code move}. Without one, the lines say why. */
    Json best(PlayerSpec spec, long seed) {
        return run(() -> {
            Game game = start.game();
            try (Player player = spec.builtIn(control)) {
                player.newGame(seed);
                return player.choose(start, game.next())
                        .map(choice -> answer(List.of(), List.of())
                                .put(
                                        "move",
                                        BoardShape.parts(
                                                choice.move(), game.position().size())))
                        .orElseGet(() -> answer(List.of(ChoiceText.noMove(game)), List.of()));
            }
        });
    }
}
