package dolduk.record.pdn;

import static dolduk.diagnostic.text.Messages.tr;

import dolduk.board.Colour;
import dolduk.diagnostic.Problem;
import dolduk.record.GameRecord;
import dolduk.record.RecordEntry;
import dolduk.record.notation.Route;
import java.util.Optional;

/**
 * Detects a draughts record that does not name its rules, and whose first move is made by the side that moves second
 * under the program's rules.
 */
public final class PdnOpener {
    private PdnOpener() {}

    /**
     * Returns a warning if the record names no rules and no starting position, but its first move comes from the half
     * of the board of the side that should move second.
     */
    public static Optional<Problem> mismatch(GameRecord record, Colour first) {
        if (record.facts().rules() != null
                || !record.start().isIdenticalTo(record.start().blank())
                || record.steps().isEmpty()
                || !(record.steps().get(0) instanceof RecordEntry.Play play)
                || !(play.shorthand() instanceof Route route)) {
            return Optional.empty();
        }
        // PDN has White at the bottom.
        boolean fromTheBottom =
                2 * route.literal().points().get(0).row() > record.size().rows();
        return fromTheBottom == (first == Colour.WHITE)
                ? Optional.empty()
                : Optional.of(Problem.warning(
                        route.text(),
                        tr("{0} opens this game, but no GameType tag names its rules", first.opposite()),
                        tr("add a tag such as [GameType \"20\"], or choose the rules with --set")));
    }
}
