package dolduk.search.shrink;

import dolduk.board.Size;
import dolduk.game.Program;
import dolduk.record.RecordEntry;
import dolduk.search.Outcome;
import dolduk.search.SearchControl;
import dolduk.search.StartingPoint;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A shrinker removes moves, stones, rows and columns from a game for as long as it keeps the same {@link Symptom}.
 * Every candidate is played, so the answer is a real example. It is a local minimum: no single move or stone can be
 * removed.
 */
public final class Shrinker {
    /**
     * The shrinker tries removing pairs of items (moves and setup stones) only from a game with at most this many
     * items.
     */
    private static final int MOST_FOR_PAIRS = 40;

    /**
     * A removal may make later moves illegal. Up to this many such moves are removed too; if that is not enough, the
     * removal is abandoned.
     */
    private static final int MOST_REPAIRS = 4;

    private final @Nullable Program other;
    private final @Nullable Symptom symptom;
    private final SearchControl control;
    private boolean inTurn;
    private StartingPoint best;

    /** Creates a shrinker for a diagnosis that has a symptom, and was made with the same {@code other} program. */
    public Shrinker(Diagnosis original, @Nullable Program other, SearchControl control) {
        this.other = other;
        this.symptom = original.symptom();
        this.control = control;
        this.best = original.game();
    }

    /**
     * Shrinks the game. The partial answer of a stopped search is the smallest game found so far.
     *
     * @param keepTurns whether the sides must move in turn, with no setup stones added
     * @param keepBoard whether the board must keep its size, even if a smaller one needs fewer moves
     */
    public Outcome<StartingPoint> shrink(boolean keepTurns, boolean keepBoard) {
        return control.run(() -> smallest(keepTurns, keepBoard), () -> best);
    }

    private StartingPoint smallest(boolean keepTurns, boolean keepBoard) {
        StartingPoint original = best;
        StartingPoint split = confirmed(Edits.withSplitSetups(original)).orElse(original);
        inTurn = true;
        StartingPoint orderly = reduced(split, keepBoard);
        if (keepTurns || split.steps().isEmpty()) {
            return orderly;
        }
        inTurn = false;
        StartingPoint free = smaller(reduced(split, keepBoard), reduced(orderly, keepBoard));
        for (StartingPoint from : List.of(split, orderly)) {
            free = smaller(free, reduced(latestSetUp(from), keepBoard));
        }
        return smaller(orderly, tidied(free));
    }

    /** Returns the smaller game, or the first if they are the same size. */
    private static StartingPoint smaller(StartingPoint first, StartingPoint second) {
        return Edits.size(second) < Edits.size(first) ? second : first;
    }

    private StartingPoint reduced(StartingPoint game, boolean keepBoard) {
        StartingPoint least = thinned(game);
        if (keepBoard || !least.setup().position().geometry().shape().isFull()) {
            return least;
        }
        StartingPoint small = least;
        for (StartingPoint before = null; !small.equals(before); ) {
            before = small;
            small = thinned(cropped(cropped(small, true), false));
        }
        return smaller(least, small);
    }

    /**
     * Removes ever shorter runs of consecutive items (moves and setup stones), and then pairs of items, until nothing
     * more can be removed.
     */
    private StartingPoint thinned(StartingPoint from) {
        StartingPoint game = from;
        for (int before = -1; before != Edits.items(game); ) {
            before = Edits.items(game);
            for (int run = Integer.highestOneBit(before); run > 0; run /= 2) {
                game = withoutRuns(game, run);
            }
            game = before == Edits.items(game) && before <= MOST_FOR_PAIRS ? withoutPair(game) : game;
        }
        return game;
    }

    private StartingPoint withoutRuns(StartingPoint from, int run) {
        StartingPoint game = from;
        for (int at = 0; at + run <= Edits.items(game); ) {
            Optional<StartingPoint> less = confirmed(Edits.without(game, at, at + run));
            game = less.orElse(game);
            at += less.isPresent() ? 0 : Math.max(1, run / 2);
        }
        return game;
    }

    private StartingPoint withoutPair(StartingPoint game) {
        for (int second = 1; second < Edits.items(game); second++) {
            StartingPoint half = Edits.without(game, second, second + 1);
            for (int first = 0; first < second; first++) {
                Optional<StartingPoint> less = confirmed(Edits.without(half, first, first + 1));
                if (less.isPresent()) {
                    return less.get();
                }
            }
        }
        return game;
    }

    /** Removes each row, or each column, that the symptom does not need. */
    private StartingPoint cropped(StartingPoint from, boolean rows) {
        StartingPoint game = from;
        for (int line = lines(game, rows); line >= 1 && lines(game, rows) > 1; line--) {
            game = confirmed(Edits.withoutLine(game, rows, line)).orElse(game);
        }
        return game;
    }

    private static int lines(StartingPoint game, boolean rows) {
        Size size = game.setup().position().size();
        return rows ? size.rows() : size.columns();
    }

    /** Replaces as many opening moves as it can with setup stones, because a stone is easier to remove than a move. */
    private StartingPoint latestSetUp(StartingPoint game) {
        for (int kept = 1; kept < game.steps().size(); kept += 1 + kept / 8) {
            Optional<StartingPoint> later =
                    confirmed(Edits.setUpAfter(game, game.steps().size() - kept));
            if (later.isPresent()) {
                return later.get();
            }
        }
        return game;
    }

    /**
     * Tries to get rid of moves out of turn without enlarging the game, by reordering moves or making them setup
     * stones.
     */
    private StartingPoint tidied(StartingPoint game) {
        for (StartingPoint order : List.of(confirmed(Edits.alternating(game)).orElse(game), game)) {
            for (int laid = 0; laid < order.steps().size(); laid++) {
                Optional<StartingPoint> tidy = confirmed(laid == 0 ? order : Edits.setUpAfter(order, laid))
                        .filter(each -> Edits.size(each) <= Edits.size(game)
                                && each.replay().finish().outOfTurn() == null);
                if (tidy.isPresent()) {
                    return tidy.get();
                }
            }
        }
        return game;
    }

    /** Plays the candidate, and returns the part that was played if it has the symptom, or empty if it does not. */
    private Optional<StartingPoint> confirmed(StartingPoint candidate) {
        StartingPoint game = inTurn ? Edits.inTurn(candidate) : Edits.begunByFirstMover(candidate);
        for (int repairs = 0; repairs <= MOST_REPAIRS; repairs++) {
            control.countState();
            Diagnosis diagnosis = Diagnosis.of(game, other);
            int played = diagnosis.game().steps().size();
            if (Objects.equals(diagnosis.symptom(), symptom)) {
                best = smaller(best, diagnosis.game());
                return Optional.of(diagnosis.game());
            } else if (!diagnosis.stopped()
                    || played == 0
                    || played >= game.steps().size()) {
                break;
            }
            List<RecordEntry> steps = new ArrayList<>(game.steps());
            steps.remove(played - 1);
            game = Edits.withSteps(game, steps);
        }
        return Optional.empty();
    }
}
