package dolduk.app.report.debug;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.app.report.MoveText;
import dolduk.app.report.RefusalText;
import dolduk.debug.explain.Explanation;
import dolduk.debug.trace.Reason;
import dolduk.debug.value.Change;
import dolduk.debug.value.Difference;
import dolduk.diagnostic.TerminalText;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Explains why the moves of an endless game are accepted. */
public final class LoopText {
    private LoopText() {}

    /**
     * Explains on one line why a move is accepted: the labels that it passed, the last condition that it tested, and
     * what it changed in the program's registers (its stored lists).
     */
    public static String why(Explanation move) {
        List<String> parts = new ArrayList<>();
        if (!move.path().isEmpty()) {
            parts.add(RefusalText.path(move.path()));
        }
        Reason check = move.lastCheck();
        parts.add(
                check == null
                        ? tr("no condition could refuse it")
                        : check.step().span().lineSeenFrom(move.source()) + ", "
                                + TraceText.truth(check.step(), Objects.requireNonNull(check.holds())));
        Set<String> grown = new LinkedHashSet<>();
        Set<String> cut = new LinkedHashSet<>();
        for (Change change : move.recorded()) {
            if (change.difference() instanceof Difference.Members members) {
                (members.lost().isEmpty() ? grown : cut).add(change.expression());
            }
        }
        if (!grown.isEmpty()) {
            parts.add(tr("adds to {0}", String.join(", ", grown)));
        }
        if (!cut.isEmpty()) {
            parts.add(tr("deletes from {0}", String.join(", ", cut)));
        }
        String point = MoveText.point(Objects.requireNonNull(move.move()), move.setup());
        return TerminalText.printable(
                move.number() + ". " + move.colour().worded() + " " + point + ": " + String.join("; ", parts));
    }
}
