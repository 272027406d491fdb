package dolduk.debug.explain;

import dolduk.board.Colour;
import dolduk.board.Move;
import dolduk.board.Point;
import dolduk.board.Position;
import dolduk.debug.trace.Reason;
import dolduk.debug.trace.Section;
import dolduk.debug.trace.Value;
import dolduk.debug.value.Change;
import dolduk.diagnostic.Source;
import dolduk.game.Refusal;
import dolduk.game.Setup;
import dolduk.lang.ir.Op;
import dolduk.runtime.engine.RunError;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Why a move is accepted or refused. It is a snapshot, which later changes to the game do not affect.
 *
 * @param move the move, or null for turn 0 (the program's start)
 * @param refusal the refusal, or null if the move is accepted or fails with an error
 * @param error the run-time error that ended the turn, or null
 * @param path the labels that the turn reached outside any procedure
 * @param reasons the conditions and statements in the order in which they ran; if a procedure accepted or refused the
 *     move, its reasons come after its caller's
 * @param wanted if a {@code get} (the statement that reads a move) rejected a point, the points that it would have
 *     accepted
 * @param board the board at the moment when the move was accepted or refused
 * @param changed whether the turn had changed the board before that moment
 * @param recorded what an accepted turn changed in the registers (the program's stored lists)
 * @param source the program's own text
 */
public record Explanation(
        int number,
        Colour colour,
        @Nullable Move move,
        @Nullable Refusal refusal,
        @Nullable RunError error,
        List<String> path,
        List<Reason> reasons,
        List<Point> wanted,
        Position board,
        boolean changed,
        List<Change> recorded,
        Setup setup,
        Source source) {

    /**
     * Returns the values whose points should be highlighted on the board. They come from the conditions that decided
     * the verdict, and only from the last labelled section or procedure call in which such a condition has points to
     * show. A set with many empty points is left out, since it would cover the board. The list is empty if
     * {@link #wanted} is not.
     */
    public List<Value> marks() {
        if (!wanted.isEmpty()) {
            return List.of();
        }
        List<Value> marks = List.of();
        Section section = null;
        for (Reason reason : reasons) {
            List<Value> own =
                    reason.values().stream().filter(this::isWorthMarking).toList();
            if (reason.weight() == Reason.Weight.DECIDING && !own.isEmpty()) {
                marks = reason.section().equals(section)
                        ? Stream.concat(marks.stream(), own.stream()).toList()
                        : own;
                section = reason.section();
            }
        }
        return marks;
    }

    /**
     * Returns the last condition that could have changed the turn's course, or null. A condition that tests one of the
     * program's options is chosen only if there is no other, since it may belong to a rule that is switched off.
     */
    public @Nullable Reason lastCheck() {
        Reason last = null;
        for (Reason reason : reasons) {
            if (reason.step().action().branches()
                    && reason.weight() != Reason.Weight.INCIDENTAL
                    && (last == null || testsOption(last) || !testsOption(reason))) {
                last = reason;
            }
        }
        return last;
    }

    private static boolean testsOption(Reason reason) {
        return reason.step().term(0).has(term -> term.op() == Op.OPTION);
    }

    private boolean isWorthMarking(Value value) {
        List<Point> points = value.points(board.geometry());
        long empty = points.stream().filter(point -> board.at(point) == null).count();
        return !points.isEmpty() && empty <= Math.max(4, board.size().points() / 4);
    }

    /**
     * Returns the points to highlight, in reading order: those in {@link #wanted} if there are any, and otherwise those
     * of the move and of {@link #marks}.
     */
    public List<Point> marked() {
        Set<Point> points = new TreeSet<>(wanted);
        if (move != null && wanted.isEmpty()) {
            move.points().stream().filter(board::contains).forEach(points::add);
        }
        marks().forEach(value -> points.addAll(value.points(board.geometry())));
        return List.copyOf(points);
    }
}
