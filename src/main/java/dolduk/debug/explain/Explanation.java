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
import java.util.Map;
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
 * @param path the labels of the main statements that the turn reached
 * @param reasons the reasons in the order they were tested; those of a call that gave the verdict follow its caller's
 * @param wanted if a part of the move did not fit its {@code get}, the points that would have fitted
 * @param board the board at the moment of the verdict
 * @param shown the points of each of the program's marks at that moment
 * @param changed whether the turn had changed the board by then
 * @param recorded what an accepted turn changed in the registers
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
        Map<String, List<Point>> shown,
        boolean changed,
        List<Change> recorded,
        Setup setup,
        Source source) {

    /**
     * Returns the values whose points are worth marking on the board: those of the deciding conditions in the last
     * section that has any. A set with many empty points is left out, since it would cover the board. If there are
     * wanted points, the list is empty.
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
     * Returns the last condition that could have changed the turn's course, or null. A condition that tests an option
     * is chosen only if there is no other, since the option may switch it off.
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
     * Returns the points to mark, in reading order: the wanted points if there are any, and otherwise those of the move
     * and of {@link #marks}.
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
