package dolduk.search.count;

import dolduk.board.Move;
import dolduk.search.BreadthFirst;
import dolduk.search.Outcome;
import dolduk.search.SearchControl;
import dolduk.search.StartingPoint;
import dolduk.search.StateTable;
import dolduk.search.Walker;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** These searches count the games, move sequences or positions that play can reach from a starting point. */
public final class Count {
    /** An answer is either a count, or an endless game that shows that there is no finite count. */
    public sealed interface Answer {}

    /**
     * A finite count.
     *
     * @param stuck a game that is not over but has no legal move, or null if the search met none
     */
    public record Finite(BigInteger count, @Nullable List<Move> stuck) implements Answer {}

    public record Endless(Lasso lasso) implements Answer {}

    private Count() {}

    /** Counts all complete games. A game is complete when the program ends or no move is legal. */
    public static Outcome<Answer> games(StartingPoint start, SearchControl control) {
        return control.run(() -> Cycle.search(Walker.factory(List.of(start), control), true, control));
    }

    /**
     * Counts the move sequences of the given length.
     *
     * @param withShorter whether a game that ends sooner counts as one sequence; if not, it is left out
     */
    public static Outcome<Finite> sequences(
            StartingPoint start, int length, boolean withShorter, SearchControl control) {
        return sequences(start, length, withShorter, false, control);
    }

    /**
     * Counts the move sequences of the given length.
     *
     * @param distinct whether the moves of one turn that reach the same state count as one
     */
    public static Outcome<Finite> sequences(
            StartingPoint start, int length, boolean withShorter, boolean distinct, SearchControl control) {
        return control.run(
                () -> Sequences.count(Walker.factory(List.of(start), control), length, withShorter, distinct, control));
    }

    /**
     * Counts the distinct boards that play can reach, including the first and the final ones. Marks on the points, such
     * as a ko mark, are part of a board. If the search is stopped, it reports the number found so far through
     * {@link SearchControl#establish}.
     */
    public static Outcome<Finite> positions(StartingPoint start, SearchControl control) {
        return control.run(() -> {
            Supplier<Walker> walkers = Walker.factory(List.of(start), control);
            Boards boards = new Boards(walkers.get().positionBits(), control);
            BreadthFirst search = new BreadthFirst(walkers, control, boards);
            search.run(Long.MAX_VALUE);
            return new Finite(BigInteger.valueOf(boards.table.size()), search.stuck());
        });
    }

    /** This listener collects the distinct boards, which it takes from the leading bits of each state's key. */
    private static final class Boards implements BreadthFirst.Listener {
        private final SearchControl control;
        private final StateTable table;
        private final int bits;
        private final long[] board;

        Boards(int bits, SearchControl control) {
            this.control = control;
            this.table = new StateTable(control);
            this.bits = bits;
            this.board = new long[(bits + 63) / 64];
        }

        @Override
        public void state(long[] key) {
            System.arraycopy(key, 0, board, 0, board.length);
            board[board.length - 1] &= -1L >>> -bits;
            if (table.find(board, board.length) == StateTable.ABSENT) {
                table.add(board, board.length);
                control.establish(table.size());
            }
        }
    }
}
