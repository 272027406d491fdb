package dolduk.app.report;

import static dolduk.diagnostic.TerminalText.printable;
import static dolduk.diagnostic.text.Messages.tr;
import static dolduk.diagnostic.text.Messages.trc;

import dolduk.board.Move;
import dolduk.diagnostic.Digits;
import dolduk.diagnostic.Plural;
import dolduk.diagnostic.WordList;
import dolduk.game.Setup;
import dolduk.lang.optimise.Liveness.AtGet;
import dolduk.search.DiffFilter;
import dolduk.search.Outcome;
import dolduk.search.StartingPoint;
import dolduk.search.StopReason;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** This class describes what a search found, what it treated as a state, and why it stopped. */
public final class SearchText {
    private SearchText() {}

    /** Lists the moves that led a search to a run-time error. */
    public static List<String> failedOn(Outcome.Failed<?> failure, Setup setup) {
        return TextLayout.moves(tr("on the last move of:"), failure.moves(), setup);
    }

    /** Says why a search was stopped, and how many states it had visited. */
    public static String stopped(Outcome.Stopped<?> stopped) {
        return stopped(stopped.reason(), Plural.grouped(stopped.cost().count(), "state"));
    }

    public static String endingUnknown() {
        return tr("it is not known whether every game ends");
    }

    public static String games(BigInteger count) {
        return Plural.grouped(count, "game");
    }

    public static String sequences(BigInteger count, int length) {
        return trc("sequences", "{0} of {1}", Plural.grouped(count, "sequence"), Plural.grouped(length, "move"));
    }

    public static String positions(BigInteger count) {
        return Plural.grouped(count, "position");
    }

    /** Says how many positions a stopped count had found. The starting position always counts. */
    public static String positionsSoFar(long count) {
        return tr("play reaches at least {0}", Plural.grouped(Math.max(1, count), "position"));
    }

    public static String noEndlessGame(long states) {
        return tr(
                "no endless game: play reaches {0}, and no game comes to the same one twice",
                Plural.grouped(states, "state"));
    }

    /** Says that these moves lead to a position with no legal move and no result. */
    public static List<String> stuck(StartingPoint start, List<Move> moves) {
        List<String> lines = new ArrayList<>(
                List.of(tr("note: {0}", GameText.stuck(start.then(moves).game()))));
        if (!moves.isEmpty()) {
            lines.addAll(TextLayout.moves(tr("after:"), moves, start.setup()));
        }
        return lines;
    }

    /** Says that a finished search found no difference between two programs, of the kinds that the filter asks for. */
    public static String noDifference(long states, DiffFilter filter) {
        String reached = Plural.grouped(states, "state");
        return filter.equals(DiffFilter.ALL)
                ? tr("no difference: play reaches {0}, and they agree on every move in each", reached)
                : tr("no difference of the kind asked for: play on which they agree reaches {0}", reached);
    }

    public static String agreeOnRandom(long boards, long seed) {
        return tr("no difference on {0} from seed {1}; that is no proof", Plural.grouped(boards, "random board"), seed);
    }

    public static String differOnBoards(long differing, long boards) {
        String all = Plural.grouped(boards, "board");
        return differing == 0
                ? tr("they differ on none of {0}", all)
                : tr("they differ on {0} of {1}", Digits.grouped(differing), all);
    }

    public static String smallestBoard(int stones) {
        return tr("the smallest board found has {0}", Plural.grouped(stones, "stone"));
    }

    /** Says that a stopped search found no difference in games of up to that many moves. */
    public static String agreeUpTo(long moves, DiffFilter filter) {
        String length = Plural.grouped(moves, "move");
        return filter.equals(DiffFilter.ALL)
                ? tr("they agree on every game of up to {0}; longer ones are not known", length)
                : tr("no game of up to {0} has a difference of the kind asked for; longer ones are not known", length);
    }

    /** Says what a state consists of, such as {@code a state of go.rule is the board, the side to move and PASSED}. */
    public static String state(StartingPoint start) {
        List<AtGet> gets = start.liveness().gets();
        Set<String> parts = new LinkedHashSet<>(List.of(tr("the board"), tr("the side to move")));
        if (gets.size() > 1) {
            parts.add(tr("the waiting get"));
        }
        for (AtGet get : gets) {
            get.registers().forEach(kept -> parts.add(kept.register().name()));
            get.globals().forEach(global -> parts.add(global.name()));
            if (get.lastMove()) {
                parts.add(tr("the last move"));
            }
        }
        boolean anyTurn = gets.stream().anyMatch(AtGet::turn);
        if (anyTurn) {
            parts.add("TURN");
        }
        String name = start.program().name();
        String all = WordList.and(List.copyOf(parts));
        return printable(
                anyTurn && gets.stream().allMatch(AtGet::turn)
                        ? tr("a state of {0} is {1}, so no state ever comes back", name, all)
                        : tr("a state of {0} is {1}", name, all));
    }

    /** Returns a phrase such as {@code stopped by --timeout after 12 games}. */
    public static String stopped(StopReason stop, String reached) {
        return switch (stop) {
            case STATES -> tr("stopped by --max-states after {0}", reached);
            case TIME -> tr("stopped by --timeout after {0}", reached);
            case MEMORY -> tr("stopped before memory ran out, after {0}", reached);
            case INTERRUPT -> tr("stopped by Ctrl-C after {0}", reached);
        };
    }
}
