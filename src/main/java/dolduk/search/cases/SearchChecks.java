package dolduk.search.cases;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.diagnostic.Numerals;
import dolduk.diagnostic.Problem;
import dolduk.game.Result;
import dolduk.record.cases.CaseLine;
import dolduk.search.Outcome;
import dolduk.search.SearchControl;
import dolduk.search.StartingPoint;
import dolduk.search.count.Count;
import dolduk.search.count.Cycle;
import dolduk.search.count.Lasso;
import dolduk.search.solve.Solution;
import dolduk.search.solve.Solver;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Runs the lines of a test case that need a search from the current position. If the search reaches a limit, the case
 * fails.
 */
record SearchChecks(CaseGame played, CaseContext.SearchLimits limits) {
    private static final Pattern COUNT =
            Pattern.compile("(\\S+) (?:(games?)|(positions?)|sequences? of (\\d{1,5})(?: moves?)?)");

    private StartingPoint start() {
        return StartingPoint.of(played.game());
    }

    void count(CaseLine line) {
        Matcher form = COUNT.matcher(line.words());
        if (!form.matches()) {
            throw line.wrong(tr("a count is of N games, N positions or N sequences of D moves"));
        }
        BigInteger expected = number(line, form.group(1));
        if (form.group(2) != null) {
            Count.Answer answer = search(control -> Count.games(start(), control));
            if (answer instanceof Count.Endless endless) {
                throw endless(endless.lasso());
            }
            compare(expected, (Count.Finite) answer, Finding.Games::new);
        } else if (form.group(3) != null) {
            compare(expected, search(control -> Count.positions(start(), control)), Finding.Positions::new);
        } else {
            sequences(expected, Integer.parseInt(form.group(4)), true);
        }
    }

    void perft(CaseLine line) {
        List<BigInteger> counts = Stream.of(line.words().split(" ", -1))
                .map(count -> number(line, count))
                .toList();
        for (int depth = 1; depth <= counts.size(); depth++) {
            sequences(counts.get(depth - 1), depth, false);
        }
    }

    private void sequences(BigInteger expected, int depth, boolean withShorter) {
        compare(
                expected,
                search(control -> Count.sequences(start(), depth, withShorter, control)),
                count -> new Finding.Sequences(count, depth));
    }

    private static BigInteger number(CaseLine line, String text) {
        BigInteger count = Numerals.count(text);
        if (count == null) {
            throw line.wrong(tr("{0} is not a count", Problem.quote(text)));
        }
        return count;
    }

    private void compare(BigInteger expected, Count.Finite found, Function<BigInteger, Finding> finding) {
        if (!found.count().equals(expected)) {
            throw played.searchFailure(finding.apply(found.count()));
        }
    }

    void endless(CaseLine line) {
        if (!line.words().matches("yes|no")) {
            throw line.wrong(tr("endless is followed by yes or no"));
        }
        Lasso lasso = search(control -> Cycle.find(start(), control)).lasso();
        if (lasso != null && line.words().equals("no")) {
            throw endless(lasso);
        } else if (lasso == null && line.words().equals("yes")) {
            throw played.searchFailure(Finding.Plain.EVERY_GAME_ENDS);
        }
    }

    private CaseFailed endless(Lasso lasso) {
        return played.searchFailure(new Finding.Endless(lasso));
    }

    void solved(CaseLine line) {
        String expected = GameChecks.spelledResult(line);
        Solution solution = search(control -> Solver.solve(start(), false, control));
        if (!solution.result().map(Result::toString).orElse("").equals(expected)) {
            throw played.searchFailure(new Finding.Solved(solution));
        }
    }

    private <T> T search(Function<SearchControl, Outcome<T>> question) {
        SearchControl control = new SearchControl(limits.threads(), limits.maxStates());
        Outcome<T> outcome = control.within(limits.timeout(), () -> question.apply(control));
        if (outcome instanceof Outcome.Stopped<T> stopped) {
            throw played.searchFailure(new Finding.SearchCutShort(stopped));
        } else if (outcome instanceof Outcome.Failed<T> failed) {
            throw played.searchFailure(new Finding.SearchFailed(failed));
        }
        return outcome.orThrow();
    }
}
