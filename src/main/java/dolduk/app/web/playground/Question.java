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
import dolduk.runtime.engine.RandomMoves.Draw;
import dolduk.search.Outcome;
import dolduk.search.SearchControl;
import dolduk.search.StartingPoint;
import dolduk.search.StopReason;
import dolduk.search.count.Cycle;
import dolduk.search.count.Lasso;
import dolduk.search.match.Match;
import dolduk.search.match.Standings;
import dolduk.search.play.Player;
import dolduk.search.play.PlayerSpec;
import dolduk.search.playout.Playout;
import dolduk.search.playout.Tally;
import dolduk.search.solve.Solution;
import dolduk.search.solve.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A question is one search that the playground runs. A busy worker receives no messages, so the page stops a search by
 * ending its worker. The search therefore reports what it knows as it goes, and its last report serves as the answer.
 */
final class Question {
    private static final long REPORT_NANOS = 250_000_000;
    private static final int CHECKS_PER_POLL = 256;

    /** These limits are fixed because a browser does not say how much memory is left, and ends a tab that takes too much. */
    private static final long MOST_STATES = 4_000_000;

    private static final long MOST_BYTES = 512L << 20;

    private final StartingPoint start;
    private final Consumer<Json> progress;
    private final SearchControl control = new SearchControl(1, MOST_STATES, this::poll);
    private long reported = System.nanoTime();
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

    private void poll() {
        if (++checks % CHECKS_PER_POLL != 0) {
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

    /** Returns a reply with lines of text, and a record of the moves in {@code line} that demonstrate the answer. */
    private Json answer(List<String> lines, List<Move> line) {
        return new Json()
                .put("lines", lines)
                .put("done", control.done())
                .put(
                        "record",
                        line.isEmpty() ? null : Work.text(start.then(line).record(), start.program()));
    }

    /** Returns the reply for an outcome. The function formats the answer of a search that is done. */
    private <T> Json reply(Outcome<T> outcome, Function<T, Json> ifDone) {
        return outcome.match(
                ifDone,
                stopped -> answer(joined(SearchText.stopped(stopped), soFar.get()), List.of()),
                failed -> answer(
                        joined(Problem.of(failed.error()).summary(), SearchText.failedOn(failed, start.setup())),
                        failed.moves()));
    }

    private static List<String> joined(String first, List<String> rest) {
        List<String> lines = new ArrayList<>(List.of(first));
        lines.addAll(rest);
        return lines;
    }

    Json solve() {
        soFar = () -> List.of(
                SolutionText.headline(Solver.NOTHING_KNOWN, start.program().look()::name));
        Outcome<Solution> outcome = Solver.solve(start, false, control);
        soFar = () -> List.of(SolutionText.headline(
                Objects.requireNonNull(outcome.best()), start.program().look()::name));
        return reply(
                outcome,
                solution -> answer(
                        SolutionText.lines(solution, start.game(), control.done(), TextStyle.PLAIN), solution.line()));
    }

    Json cycle() {
        soFar = () -> List.of(SearchText.endingUnknown());
        return reply(Cycle.find(start, control), found -> {
            Lasso lasso = found.lasso();
            if (lasso != null) {
                return answer(EndlessGameText.inFull(lasso, start, TextStyle.PLAIN), lasso.unrolled(1));
            }
            String proof = SearchText.noEndlessGame(control.done());
            List<Move> stuck = found.stuck();
            return stuck == null
                    ? answer(List.of(proof), List.of())
                    : answer(joined(proof, SearchText.stuck(start, stuck)), stuck);
        });
    }

    Json match(PlayerSpec a, PlayerSpec b, long games, long seed) {
        MatchText.requireOpen(start.game());
        Match match = new Match(start, a, b, games, seed, Playout.usualLimit(size()), false);
        Standings standings = new Standings(false);
        soFar = () -> MatchText.lines(match, standings, TextStyle.PLAIN);
        return reply(match.play(PlayerSpec::builtIn, control, standings), all -> answer(soFar.get(), List.of()));
    }

    Json playout(long games, long seed) {
        int limit = Playout.usualLimit(size());
        Outcome<Tally> outcome = Playout.play(start, games, seed, limit, Draw.EVEN, control);
        return reply(
                outcome,
                tally -> answer(
                                TallyText.lines(
                                        start.program().look(),
                                        tally,
                                        seed,
                                        limit,
                                        outcome.cost().time()),
                                List.of())
                        .put("moves", tally.moves()));
    }

    private Size size() {
        return start.setup().position().size();
    }

    /**
     * Returns a reply that has the computer player's move in the field {@code move}, or else lines of text that say why
     * there is no move.
     */
    Json best(PlayerSpec spec, long seed) {
        Game game = start.game();
        try (Player player = spec.builtIn(control)) {
            player.newGame(seed);
            return reply(
                    control.run(() -> player.choose(start, game.next())),
                    chosen -> chosen.isEmpty()
                            ? answer(List.of(ChoiceText.noMove(game)), List.of())
                            : answer(List.of(), List.of())
                                    .put("move", BoardShape.parts(chosen.get().move(), size()))
                                    .put("resigns", chosen.get().resigns()));
        }
    }
}
